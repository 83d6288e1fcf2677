"""Static exchange evaluation: what a move wins if both sides keep capturing on its square."""

import cython
from cython.cimports.regence.board.core.attacks import attackers_of, bishop_attacks, rook_attacks
from cython.cimports.regence.board.core.bits import Bitboard, bit, lsb, pawn_step, several
from cython.cimports.regence.board.core.rule_set import attackers_by_rule, rules_of
from cython.cimports.regence.board.core.types import (
    CASTLING,
    EN_PASSANT,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    PositionRef,
    diagonal_sliders,
    kind_of,
    mover_of,
    occupied,
    origin_of,
    promotion_of,
    straight_sliders,
    target_of,
    victim_of,
)
from cython.cimports.regence.engine.search.see import SHATRANJ_WORTH, WORTH

WORTH[:] = [0, 100, 330, 330, 520, 1000, 0, 0]
SHATRANJ_WORTH[:] = [0, 100, 400, 140, 640, 200, 0, 0]


def gains_at_least(pos: PositionRef, move: cython.int, threshold: cython.int) -> cython.bint:
    """Pins are ignored, and so are promotions after the first move."""
    if kind_of(move) == CASTLING:
        return threshold <= 0
    if pos.variant and not rules_of(pos).pockets:
        return rules_of(pos).compulsory or _among_leapers(pos, move) >= threshold
    target: cython.int = target_of(move)
    exposed: cython.int = mover_of(pos, move)
    # What the side that has just captured holds above its need.
    surplus: cython.int = WORTH[victim_of(pos, move)] - threshold
    if promotion_of(move):
        exposed = promotion_of(move)
        surplus += WORTH[exposed] - WORTH[PAWN]
    if surplus < 0:
        return False
    if surplus >= WORTH[exposed]:
        return True

    men: Bitboard = occupied(pos) ^ bit(origin_of(move))
    if kind_of(move) == EN_PASSANT:
        men ^= bit(target - pawn_step(pos.turn))
    attackers: Bitboard = attackers_of(pos, target, men) & men
    ahead: cython.int = pos.turn
    while attackers & pos.colors[ahead ^ 1]:
        takers: Bitboard = attackers & pos.colors[ahead ^ 1]
        taker: cython.int = PAWN
        while not takers & pos.types[taker]:
            taker += 1
        if taker == KING and attackers & pos.colors[ahead]:
            break
        ahead ^= 1
        surplus = WORTH[exposed] - surplus - 1
        if surplus >= WORTH[taker]:
            break
        exposed = taker
        men ^= bit(lsb(takers & pos.types[taker]))
        if taker != KNIGHT and taker != ROOK:
            attackers |= bishop_attacks(target, men) & diagonal_sliders(pos)
        if taker >= ROOK:
            attackers |= rook_attacks(target, men) & straight_sliders(pos)
        attackers &= men
    return ahead == pos.turn


def _among_leapers(pos: PositionRef, move: cython.int) -> cython.int:
    """In shatranj few men meet on one square, so one recapture is enough to look at."""
    gain: cython.int = SHATRANJ_WORTH[victim_of(pos, move)]
    if attackers_by_rule(pos, target_of(move)) & pos.colors[pos.turn ^ 1]:
        gain -= SHATRANJ_WORTH[mover_of(pos, move)]
        if several(attackers_by_rule(pos, target_of(move)) & pos.colors[pos.turn]):
            gain += WORTH[PAWN]  # the least that taking back can win
    return gain
