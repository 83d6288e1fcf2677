"""Crazyhouse and bughouse. Men never leave, so there is no endgame, and the king's cover is all."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of, piece_attacks
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    lsb,
    pawn_cover,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.types import KING, PAWN, PositionRef, men_of, occupied
from cython.cimports.regence.engine.evaluation.variants.crazyhouse import Reach

# By piece type. A capture counts twice, since the man changes sides, so these are low.
_ON_BOARD = cython.declare(cython.int[7], [0, 70, 150, 150, 190, 330, 0])
_IN_POCKET = cython.declare(cython.int[7], [0, 70, 175, 155, 195, 345, 0])
_FOR_EACH_MOVE = cython.declare(cython.int[7], [0, 0, 4, 3, 2, 1, 0])
_PAWN_BY_RANK = cython.declare(cython.int[8], [0, 0, 2, 6, 14, 30, 50, 0])
_KING_BY_RANK = cython.declare(cython.int[8], [0, -35, -110, -170, -200, -200, -180, -160])
_KING_BY_FILE = cython.declare(cython.int[8], [15, 25, 10, -10, -10, 0, 30, 15])
# Danger to a king, which counts by its square.
_THREAT_IN_POCKET = cython.declare(cython.int[7], [0, 5, 12, 7, 10, 20, 0])
_DROP_CHECK = cython.declare(cython.int[7], [0, 10, 24, 12, 24, 30, 0])
_ZONE_ATTACK = cython.declare(cython.int, 7)
_WEAK_SQUARE = cython.declare(cython.int, 16)  # beside it, attacked, and guarded by it alone
_HOLE = cython.declare(cython.int, 6)  # beside it, empty, and guarded by it alone
_GUARD = cython.declare(cython.int, 5)  # a man of its own beside it
_TEMPO = cython.declare(cython.int, 30)


def evaluate_crazyhouse(pos: PositionRef) -> cython.int:
    ours = cython.declare(Reach)
    theirs = cython.declare(Reach)
    us: cython.int = pos.turn
    score: cython.int = _army(pos, us, cython.address(ours)) - _army(
        pos, us ^ 1, cython.address(theirs)
    )
    score += _attack(pos, us, cython.address(ours), cython.address(theirs))
    return _TEMPO + score - _attack(pos, us ^ 1, cython.address(theirs), cython.address(ours))


def _army(pos: PositionRef, us: cython.int, reach: cython.pointer[Reach]) -> cython.int:
    """Also fills in `reach`."""
    king: cython.int = relative_square(us, king_of(pos, us))
    zone: Bitboard = ATTACKS.king[king_of(pos, us ^ 1)]
    room: Bitboard = ~pos.colors[us] & ~pawn_cover(us ^ 1, men_of(pos, us ^ 1, PAWN))
    score: cython.int = _KING_BY_RANK[king >> 3] + _KING_BY_FILE[king & 7]
    men: Bitboard = men_of(pos, us, PAWN)
    reach.by_pawns = reach.squares = pawn_cover(us, men)
    reach.zone_attacks = popcount(reach.squares & zone)
    while men:
        score += _PAWN_BY_RANK[relative_square(us, lsb(men)) >> 3]
        men &= men - 1
    piece_type: cython.int
    for piece_type in range(PAWN, KING):
        men = men_of(pos, us, piece_type)
        score += (
            _ON_BOARD[piece_type] * popcount(men)
            + _IN_POCKET[piece_type] * pos.pockets[us][piece_type]
        )
        while men and piece_type != PAWN:
            attacks: Bitboard = piece_attacks(piece_type, lsb(men), occupied(pos))
            score += _FOR_EACH_MOVE[piece_type] * popcount(attacks & room)
            reach.squares |= attacks
            reach.zone_attacks += popcount(attacks & zone)
            men &= men - 1
    return score


def _attack(
    pos: PositionRef, us: cython.int, ours: cython.pointer[Reach], theirs: cython.pointer[Reach]
) -> cython.int:
    """What our threats to their king, and to their pieces, are worth."""
    king: cython.int = king_of(pos, us ^ 1)
    zone: Bitboard = ATTACKS.king[king]
    unguarded: Bitboard = ~occupied(pos) & ~theirs.squares
    safe: Bitboard = unguarded & (~zone | ours.squares)
    danger: cython.int = (
        _ZONE_ATTACK * ours.zone_attacks
        + _WEAK_SQUARE * popcount(zone & ours.squares & ~theirs.squares)
        + _HOLE * popcount(zone & unguarded)
        - _GUARD * popcount(zone & pos.colors[us ^ 1])
    )
    piece_type: cython.int
    for piece_type in range(PAWN, KING):
        held: cython.int = pos.pockets[us][piece_type]
        checks: Bitboard = (
            ATTACKS.pawn[us ^ 1][king]
            if piece_type == PAWN
            else piece_attacks(piece_type, king, occupied(pos))
        )
        danger += _THREAT_IN_POCKET[piece_type] * min(held, 3)
        # A man that is not in the pocket yet may be there after one exchange.
        if checks & safe:
            danger += _DROP_CHECK[piece_type] if held else _DROP_CHECK[piece_type] // 4
    officers: Bitboard = pos.colors[us ^ 1] & ~pos.types[PAWN] & ~pos.types[KING]
    threats: cython.int = 25 * popcount(officers & ours.by_pawns)
    threats += 12 * popcount(pos.colors[us ^ 1] & ours.squares & ~theirs.squares & ~zone)
    danger = max(0, danger)
    return threats + min(1200, danger // 2 + danger * danger // 64)
