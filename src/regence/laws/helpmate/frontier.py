"""Chooses the next position to expand: the best guess, among those that show something new.

A guess alone stalls on a plateau, trying every arrangement of men that do not matter. So a
position in which some man stands where none like it has stood, at that guess, goes first.
"""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.regence.board.core.bits import Bitboard
from cython.cimports.regence.board.core.types import PositionRef, men_of
from cython.cimports.regence.laws.helpmate.frontier import GUESSES, QueuePtr
from cython.cimports.regence.laws.helpmate.visited import NOWHERE, VisitPtr


def enqueue(
    queue: QueuePtr, visits: VisitPtr, number: uint32_t, pos: PositionRef, guess: cython.int
) -> cython.void:
    rank: cython.int = min(guess, GUESSES - 1)
    news: Bitboard = 0
    color: cython.int
    row: cython.int
    for color in range(2):
        for row in range(6):
            news |= men_of(pos, color, row + 1) & ~queue.seen[rank][color][row]
            queue.seen[rank][color][row] |= men_of(pos, color, row + 1)
    rank += 0 if news else GUESSES
    visits[number].next[queue.which] = queue.heads[rank]
    queue.heads[rank] = number
    queue.lowest = min(queue.lowest, rank)


def dequeue(queue: QueuePtr, visits: VisitPtr) -> uint32_t:
    """The best visit that has not been expanded, or NOWHERE if all have."""
    while queue.lowest < 2 * GUESSES:
        number: uint32_t = queue.heads[queue.lowest]
        if not number:
            queue.lowest += 1
            continue
        queue.heads[queue.lowest] = visits[number].next[queue.which]
        if not visits[number].expanded:
            return number
    return NOWHERE
