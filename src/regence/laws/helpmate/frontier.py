"""The queue of positions to expand: the best estimate first, with a preference for novelty.

An estimate alone stalls on a plateau, trying every arrangement of pieces that do not matter. So
a position goes first if it has a piece on a square where no such piece has stood at that
estimate.
"""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.regence.board.core.bits import Bitboard
from cython.cimports.regence.board.core.types import PositionRef, pieces_of
from cython.cimports.regence.laws.helpmate.frontier import ESTIMATES, QueuePtr
from cython.cimports.regence.laws.helpmate.visited import NO_NODE, NodePtr


def enqueue(
    queue: QueuePtr, nodes: NodePtr, number: uint32_t, pos: PositionRef, estimate: cython.int
) -> cython.void:
    priority: cython.int = min(estimate, ESTIMATES - 1)
    unseen: Bitboard = 0
    color: cython.int
    row: cython.int
    for color in range(2):
        for row in range(6):
            unseen |= pieces_of(pos, color, row + 1) & ~queue.seen[priority][color][row]
            queue.seen[priority][color][row] |= pieces_of(pos, color, row + 1)
    if not unseen:
        priority += ESTIMATES
    nodes[number].next[queue.link] = queue.heads[priority]
    queue.heads[priority] = number
    queue.lowest = min(queue.lowest, priority)


def dequeue(queue: QueuePtr, nodes: NodePtr) -> uint32_t:
    """The best node that has not been expanded, or NO_NODE if there is none."""
    while queue.lowest < 2 * ESTIMATES:
        number: uint32_t = queue.heads[queue.lowest]
        if not number:
            queue.lowest += 1
            continue
        queue.heads[queue.lowest] = nodes[number].next[queue.link]
        if not nodes[number].expanded:
            return number
    return NO_NODE
