"""Guesses how far a variant's position is from a win. The guesses only order the search."""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import Bitboard, bit, forward, lsb, popcount
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    PAWN,
    PositionRef,
    men_of,
    occupied,
    officers_of,
    pocketed,
    type_at,
)
from cython.cimports.regence.laws.helpmate.heuristics import (
    by_force,
    by_smothering,
    flight_squares,
    moves_to_promote,
    nearest,
)
from cython.cimports.regence.laws.helpmate.regions import steps_in


def first_guess(pos: PositionRef, winner: cython.int) -> cython.int:
    if not rules_of(pos).pockets:
        return _by_captures(pos, _victim(pos, winner))
    # A man in the loser's pocket can block a check, so he should drop it.
    guess: cython.int = by_force(pos, winner, flight_squares(pos, winner))
    guess += 3 * pocketed(pos, winner ^ 1)
    if not pos.colors[winner] & ~pos.types[KING] and not pocketed(pos, winner):
        guess += nearest(pos.colors[winner ^ 1] & ~pos.types[KING], king_of(pos, winner))
    return guess


def second_guess(pos: PositionRef, winner: cython.int) -> cython.int:
    if not rules_of(pos).pockets:
        return _by_stalemate(pos, _victim(pos, winner))
    guess: cython.int = by_smothering(pos, winner, flight_squares(pos, winner))
    return guess + 2 * pocketed(pos, winner ^ 1) + (0 if officers_of(pos, winner) else 12)


def _victim(pos: PositionRef, winner: cython.int) -> cython.int:
    """The side that must lose its men or its moves: the winner himself, except in shatranj."""
    return winner if rules_of(pos).compulsory else winner ^ 1


def _by_captures(pos: PositionRef, victim: cython.int) -> cython.int:
    """Take the victim's men one by one, and keep a piece that can reach them all."""
    prey: Bitboard = pos.colors[victim]
    if rules_of(pos).royal:
        prey &= ~pos.types[KING]
    takers: Bitboard = pos.colors[victim ^ 1]
    free_movers: Bitboard = takers & ~pos.types[PAWN] & ~pos.types[BISHOP]
    distance: cython.int = 4
    men: Bitboard = free_movers if free_movers else takers
    while men:
        distance = min(distance, nearest(prey, lsb(men)) - 1)
        men &= men - 1
    guess: cython.int = 6 * popcount(prey) + distance
    if pos.must_capture:
        guess += 2 if pos.turn == victim else -distance
    if not free_movers:
        guess += 6 + moves_to_promote(pos, victim ^ 1)
    return guess


def _by_stalemate(pos: PositionRef, victim: cython.int) -> cython.int:
    """Give up the victim's pieces, and shut in or block what is left."""
    own: Bitboard = pos.colors[victim]
    guess: cython.int = 0
    men: Bitboard = own & ~pos.types[PAWN]
    while men:
        kind: cython.int = type_at(pos, lsb(men))
        free: Bitboard = steps_in(pos, kind, bit(lsb(men))) & ~own
        guess += 2 + 3 * min(4, popcount(free))
        if kind == BISHOP and not rules_of(pos).royal:
            # Only pawns of his own can shut a bishop in for good.
            guess += nearest(men_of(pos, victim, PAWN), lsb(men))
        men &= men - 1
    pawns: Bitboard = men_of(pos, victim, PAWN)
    return guess + popcount(pawns) + 2 * popcount(forward(victim, pawns) & ~occupied(pos))
