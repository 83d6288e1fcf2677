"""Shatranj. The men are slow, so it pays to bring them forward; and any extra man may win."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    lsb,
    pawn_cover,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.rule_set import attacks_from
from cython.cimports.regence.board.core.types import (
    KING,
    PAWN,
    ROOK,
    PositionRef,
    men_of,
    occupied,
    type_at,
)
from cython.cimports.regence.engine.search.see import SHATRANJ_WORTH

# By piece type.
_FOR_EACH_MOVE = cython.declare(cython.int[7], [0, 0, 6, 4, 4, 3, 0])
_FOR_THE_CENTRE = cython.declare(cython.int[7], [0, 2, 6, 3, 0, 7, 0])
_CENTRALITY = cython.declare(cython.int[8], [0, 1, 2, 3, 3, 2, 1, 0])  # by file or rank
_ADVANCE = cython.declare(cython.int[8], [0, 0, 6, 14, 24, 38, 56, 0])  # of a pawn
_FEW_MEN = cython.declare(cython.int, 14)


def evaluate_shatranj(pos: PositionRef) -> cython.int:
    score: cython.int = _side(pos, pos.turn) - _side(pos, pos.turn ^ 1)
    # The side that is ahead nears a bare king with each exchange.
    return 8 + score * (48 - min(32, popcount(occupied(pos)))) // 24


def _side(pos: PositionRef, us: cython.int) -> cython.int:
    room: Bitboard = ~pos.colors[us] & ~pawn_cover(us ^ 1, men_of(pos, us ^ 1, PAWN))
    is_late: cython.bint = popcount(occupied(pos)) <= _FEW_MEN or not pos.types[ROOK]
    score: cython.int = 0
    men: Bitboard = pos.colors[us]
    while men:
        square: cython.int = lsb(men)
        piece_type: cython.int = type_at(pos, square)
        rank: cython.int = relative_square(us, square) >> 3
        central: cython.int = _CENTRALITY[rank] + _CENTRALITY[square & 7]
        score += SHATRANJ_WORTH[piece_type] + _FOR_THE_CENTRE[piece_type] * central
        if piece_type == PAWN:
            score += _ADVANCE[rank]
        elif piece_type == KING:
            score += 9 * central if is_late else -10 * rank
        else:
            score += _FOR_EACH_MOVE[piece_type] * popcount(attacks_from(pos, square) & room)
            score -= 2 * ATTACKS.distance[square][king_of(pos, us ^ 1)]
        men &= men - 1
    return score
