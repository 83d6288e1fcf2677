"""Estimates how far a variant's position is from a win. The estimates only order the search."""

import cython
from cython.cimports.regence.board.core.attacks import king_of
from cython.cimports.regence.board.core.bits import Bitboard, bit, forward, lsb, popcount
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import (
    BISHOP,
    KING,
    PAWN,
    PositionRef,
    non_pawn_pieces,
    occupied,
    pieces_of,
    pocket_size,
    type_at,
)
from cython.cimports.regence.laws.helpmate.heuristics import (
    count_flights,
    distance_to_nearest,
    estimate_corner_mate,
    estimate_heavy_mate,
    moves_to_promote,
)
from cython.cimports.regence.laws.helpmate.regions import variant_step_from


def first_estimate(pos: PositionRef, winner: cython.int) -> cython.int:
    if not rules_of(pos).pockets:
        return _estimate_captures(pos, _side_to_strip(pos, winner))
    # A piece in the loser's pocket can block a check, so it had better be dropped.
    estimate: cython.int = estimate_heavy_mate(pos, winner, count_flights(pos, winner))
    estimate += 3 * pocket_size(pos, winner ^ 1)
    if not pos.colors[winner] & ~pos.types[KING] and not pocket_size(pos, winner):
        estimate += distance_to_nearest(
            pos.colors[winner ^ 1] & ~pos.types[KING], king_of(pos, winner)
        )
    return estimate


def second_estimate(pos: PositionRef, winner: cython.int) -> cython.int:
    if not rules_of(pos).pockets:
        return _estimate_stalemate(pos, _side_to_strip(pos, winner))
    estimate: cython.int = estimate_corner_mate(pos, winner, count_flights(pos, winner))
    return estimate + 2 * pocket_size(pos, winner ^ 1) + (0 if non_pawn_pieces(pos, winner) else 12)


def _side_to_strip(pos: PositionRef, winner: cython.int) -> cython.int:
    """The side that must lose its pieces or its moves: the winner, except in shatranj."""
    return winner if rules_of(pos).forced_captures else winner ^ 1


def _estimate_captures(pos: PositionRef, victim: cython.int) -> cython.int:
    """Take the victim's pieces one by one, and keep a piece that can reach them all."""
    targets: Bitboard = pos.colors[victim]
    if rules_of(pos).royal:
        targets &= ~pos.types[KING]
    capturers: Bitboard = pos.colors[victim ^ 1]
    free_movers: Bitboard = capturers & ~pos.types[PAWN] & ~pos.types[BISHOP]
    distance: cython.int = 4
    remaining: Bitboard = free_movers if free_movers else capturers
    while remaining:
        distance = min(distance, distance_to_nearest(targets, lsb(remaining)) - 1)
        remaining &= remaining - 1
    estimate: cython.int = 6 * popcount(targets) + distance
    if pos.must_capture:
        estimate += 2 if pos.turn == victim else -distance
    if not free_movers:
        estimate += 6 + moves_to_promote(pos, victim ^ 1)
    return estimate


def _estimate_stalemate(pos: PositionRef, victim: cython.int) -> cython.int:
    """Give up the victim's pieces, and shut in or block what is left."""
    own: Bitboard = pos.colors[victim]
    estimate: cython.int = 0
    remaining: Bitboard = own & ~pos.types[PAWN]
    while remaining:
        piece_type: cython.int = type_at(pos, lsb(remaining))
        free: Bitboard = variant_step_from(pos, piece_type, bit(lsb(remaining))) & ~own
        estimate += 2 + 3 * min(4, popcount(free))
        if piece_type == BISHOP and not rules_of(pos).royal:
            # Only its own pawns can shut a bishop in for good.
            estimate += distance_to_nearest(pieces_of(pos, victim, PAWN), lsb(remaining))
        remaining &= remaining - 1
    pawns: Bitboard = pieces_of(pos, victim, PAWN)
    return estimate + popcount(pawns) + 2 * popcount(forward(victim, pawns) & ~occupied(pos))
