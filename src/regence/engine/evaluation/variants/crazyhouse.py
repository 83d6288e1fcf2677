"""Crazyhouse and bughouse. Pieces come back, so there is no endgame, and king safety decides."""

import cython
from cython.cimports.regence.board.core.attacks import ATTACKS, king_of, piece_attacks
from cython.cimports.regence.board.core.bits import (
    Bitboard,
    lsb,
    pawn_attacks_bb,
    popcount,
    relative_square,
)
from cython.cimports.regence.board.core.types import KING, PAWN, PositionRef, occupied, pieces_of
from cython.cimports.regence.engine.evaluation.variants.crazyhouse import AttackInfo

# By piece type. A capture counts twice, since the piece changes sides, so these are low.
_ON_BOARD = cython.declare(cython.int[7], [0, 70, 150, 150, 190, 330, 0])
_IN_POCKET = cython.declare(cython.int[7], [0, 70, 175, 155, 195, 345, 0])
_MOBILITY = cython.declare(cython.int[7], [0, 0, 4, 3, 2, 1, 0])
_PAWN_BY_RANK = cython.declare(cython.int[8], [0, 0, 2, 6, 14, 30, 50, 0])
_KING_BY_RANK = cython.declare(cython.int[8], [0, -35, -110, -170, -200, -200, -180, -160])
_KING_BY_FILE = cython.declare(cython.int[8], [15, 25, 10, -10, -10, 0, 30, 15])
# The rest add up to the danger to a king, and the penalty grows with the square of that.
_THREAT_IN_POCKET = cython.declare(cython.int[7], [0, 5, 12, 7, 10, 20, 0])
_DROP_CHECK = cython.declare(cython.int[7], [0, 10, 24, 12, 24, 30, 0])
_ZONE_ATTACK = cython.declare(cython.int, 7)
_WEAK_SQUARE = cython.declare(cython.int, 16)  # beside it, attacked, and guarded by it alone
_HOLE = cython.declare(cython.int, 6)  # beside it, empty, and guarded by it alone
_SHIELD = cython.declare(cython.int, 5)  # a piece of its own beside it
_TEMPO = cython.declare(cython.int, 30)


def evaluate_crazyhouse(pos: PositionRef) -> cython.int:
    ours = cython.declare(AttackInfo)
    theirs = cython.declare(AttackInfo)
    us: cython.int = pos.turn
    score: cython.int = _TEMPO
    score += _evaluate_pieces(pos, us, cython.address(ours))
    score -= _evaluate_pieces(pos, us ^ 1, cython.address(theirs))
    score += _evaluate_attack(pos, us, cython.address(ours), cython.address(theirs))
    score -= _evaluate_attack(pos, us ^ 1, cython.address(theirs), cython.address(ours))
    return score


def _evaluate_pieces(
    pos: PositionRef, us: cython.int, info: cython.pointer[AttackInfo]
) -> cython.int:
    """Material, placement and mobility. It also fills in `info`."""
    king: cython.int = relative_square(us, king_of(pos, us))
    zone: Bitboard = ATTACKS.king[king_of(pos, us ^ 1)]
    mobility_area: Bitboard = ~pos.colors[us] & ~pawn_attacks_bb(
        us ^ 1, pieces_of(pos, us ^ 1, PAWN)
    )
    score: cython.int = _KING_BY_RANK[king >> 3] + _KING_BY_FILE[king & 7]
    pieces: Bitboard = pieces_of(pos, us, PAWN)
    info.by_pawns = info.squares = pawn_attacks_bb(us, pieces)
    info.zone_attacks = popcount(info.squares & zone)
    while pieces:
        score += _PAWN_BY_RANK[relative_square(us, lsb(pieces)) >> 3]
        pieces &= pieces - 1
    piece_type: cython.int
    for piece_type in range(PAWN, KING):
        pieces = pieces_of(pos, us, piece_type)
        score += (
            _ON_BOARD[piece_type] * popcount(pieces)
            + _IN_POCKET[piece_type] * pos.pockets[us][piece_type]
        )
        while pieces and piece_type != PAWN:
            attacks: Bitboard = piece_attacks(piece_type, lsb(pieces), occupied(pos))
            score += _MOBILITY[piece_type] * popcount(attacks & mobility_area)
            info.squares |= attacks
            info.zone_attacks += popcount(attacks & zone)
            pieces &= pieces - 1
    return score


def _evaluate_attack(
    pos: PositionRef,
    us: cython.int,
    ours: cython.pointer[AttackInfo],
    theirs: cython.pointer[AttackInfo],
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
        - _SHIELD * popcount(zone & pos.colors[us ^ 1])
    )
    piece_type: cython.int
    for piece_type in range(PAWN, KING):
        in_pocket: cython.int = pos.pockets[us][piece_type]
        checks: Bitboard = (
            ATTACKS.pawn[us ^ 1][king]
            if piece_type == PAWN
            else piece_attacks(piece_type, king, occupied(pos))
        )
        danger += _THREAT_IN_POCKET[piece_type] * min(in_pocket, 3)
        # A piece that is not in the pocket yet may be there after one exchange.
        if checks & safe:
            danger += _DROP_CHECK[piece_type] if in_pocket else _DROP_CHECK[piece_type] // 4
    non_pawns: Bitboard = pos.colors[us ^ 1] & ~pos.types[PAWN] & ~pos.types[KING]
    threats: cython.int = 25 * popcount(non_pawns & ours.by_pawns)
    threats += 12 * popcount(pos.colors[us ^ 1] & ours.squares & ~theirs.squares & ~zone)
    danger = max(0, danger)
    return threats + min(1200, danger // 2 + danger * danger // 64)
