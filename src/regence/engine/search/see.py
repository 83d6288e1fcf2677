"""Static exchange evaluation: what a move wins if both sides keep capturing on its square."""

import cython
from cython.cimports.regence.board.core.attacks import attackers_to, bishop_attacks, rook_attacks
from cython.cimports.regence.board.core.bits import Bitboard, bit, lsb, more_than_one, pawn_step
from cython.cimports.regence.board.core.rule_set import rules_of, variant_attackers_to
from cython.cimports.regence.board.core.types import (
    CASTLING,
    EN_PASSANT,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    PositionRef,
    captured_type,
    diagonal_sliders,
    kind_of,
    moved_type,
    occupied,
    origin_of,
    promotion_of,
    straight_sliders,
    target_of,
)
from cython.cimports.regence.engine.search.see import PIECE_VALUES, SHATRANJ_VALUES

PIECE_VALUES[:] = [0, 100, 330, 330, 520, 1000, 0, 0]
SHATRANJ_VALUES[:] = [0, 100, 400, 140, 640, 200, 0, 0]


def see_ge(pos: PositionRef, move: cython.int, threshold: cython.int) -> cython.bint:
    """Whether the move wins at least `threshold`. Pins and later promotions are ignored."""
    if kind_of(move) == CASTLING:
        return threshold <= 0
    if pos.variant:
        if rules_of(pos).forced_captures:
            return True  # Losing material is no harm there.
        if rules_of(pos).leapers:
            return _shatranj_exchange(pos, move) >= threshold
    target: cython.int = target_of(move)
    next_victim: cython.int = moved_type(pos, move)
    # How far the side that has just captured is above the result that it needs.
    surplus: cython.int = PIECE_VALUES[captured_type(pos, move)] - threshold
    if promotion_of(move):
        next_victim = promotion_of(move)
        surplus += PIECE_VALUES[next_victim] - PIECE_VALUES[PAWN]
    if surplus < 0:
        return False
    if surplus >= PIECE_VALUES[next_victim]:
        return True

    occupancy: Bitboard = occupied(pos) ^ bit(origin_of(move))
    if kind_of(move) == EN_PASSANT:
        occupancy ^= bit(target - pawn_step(pos.turn))
    attackers: Bitboard = attackers_to(pos, target, occupancy) & occupancy
    last_to_capture: cython.int = pos.turn
    while attackers & pos.colors[last_to_capture ^ 1]:
        own_attackers: Bitboard = attackers & pos.colors[last_to_capture ^ 1]
        attacker: cython.int = PAWN
        while not own_attackers & pos.types[attacker]:
            attacker += 1
        if attacker == KING and attackers & pos.colors[last_to_capture]:
            break
        last_to_capture ^= 1
        surplus = PIECE_VALUES[next_victim] - surplus - 1
        if surplus >= PIECE_VALUES[attacker]:
            break
        next_victim = attacker
        occupancy ^= bit(lsb(own_attackers & pos.types[attacker]))
        # The capture may uncover a slider behind the attacker.
        if attacker != KNIGHT and attacker != ROOK:
            attackers |= bishop_attacks(target, occupancy) & diagonal_sliders(pos)
        if attacker >= ROOK:
            attackers |= rook_attacks(target, occupancy) & straight_sliders(pos)
        attackers &= occupancy
    return last_to_capture == pos.turn


def _shatranj_exchange(pos: PositionRef, move: cython.int) -> cython.int:
    """In shatranj few pieces meet on one square, so one recapture is enough to look at."""
    gain: cython.int = SHATRANJ_VALUES[captured_type(pos, move)]
    if variant_attackers_to(pos, target_of(move)) & pos.colors[pos.turn ^ 1]:
        gain -= SHATRANJ_VALUES[moved_type(pos, move)]
        if more_than_one(variant_attackers_to(pos, target_of(move)) & pos.colors[pos.turn]):
            gain += PIECE_VALUES[PAWN]  # the least that taking back can win
    return gain
