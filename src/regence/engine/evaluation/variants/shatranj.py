"""Shatranj. The pieces are slow, so it pays to bring them forward. Any extra piece may win."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    lsb,
    pawn_attacks_bb,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.rule_set import attacks_from
from cython.cimports.regence.board.core.types import (
    KING,
    PAWN,
    ROOK,
    PositionRef,
    occupied,
    pieces_of,
    type_at,
)
from cython.cimports.regence.engine.search.see import SHATRANJ_VALUES

# By piece type.
_MOBILITY = cython.declare(cython.int[7], [0, 0, 6, 4, 4, 3, 0])
_CENTRE_BONUS = cython.declare(cython.int[7], [0, 2, 6, 3, 0, 7, 0])
_CENTRALITY = cython.declare(cython.int[8], [0, 1, 2, 3, 3, 2, 1, 0])  # by file or rank
_PAWN_BY_RANK = cython.declare(cython.int[8], [0, 0, 6, 14, 24, 38, 56, 0])
_TEMPO = cython.declare(cython.int, 8)
_ENDGAME_PIECES = cython.declare(cython.int, 14)


def evaluate_shatranj(pos: PositionRef) -> cython.int:
    score: cython.int = _evaluate_side(pos, pos.turn) - _evaluate_side(pos, pos.turn ^ 1)
    # A lead grows with each exchange, since baring the king wins.
    return _TEMPO + score * (48 - min(32, popcount(occupied(pos)))) // 24


def _evaluate_side(pos: PositionRef, us: cython.int) -> cython.int:
    mobility_area: Bitboard = ~pos.colors[us] & ~pawn_attacks_bb(
        us ^ 1, pieces_of(pos, us ^ 1, PAWN)
    )
    is_endgame: cython.bint = popcount(occupied(pos)) <= _ENDGAME_PIECES or not pos.types[ROOK]
    score: cython.int = 0
    pieces: Bitboard = pos.colors[us]
    while pieces:
        square: cython.int = lsb(pieces)
        piece_type: cython.int = type_at(pos, square)
        rank: cython.int = relative_square(us, square) >> 3
        centrality: cython.int = _CENTRALITY[rank] + _CENTRALITY[square & 7]
        score += SHATRANJ_VALUES[piece_type] + _CENTRE_BONUS[piece_type] * centrality
        if piece_type == PAWN:
            score += _PAWN_BY_RANK[rank]
        elif piece_type == KING:
            score += 9 * centrality if is_endgame else -10 * rank
        else:
            score += _MOBILITY[piece_type] * popcount(attacks_from(pos, square) & mobility_area)
            score -= 2 * ATTACKS.distance[square][king_of(pos, us ^ 1)]
        pieces &= pieces - 1
    return score
