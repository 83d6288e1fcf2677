from libc.stdint cimport uint32_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.visited cimport NodePtr

cdef enum:
    ESTIMATES = 128  # a larger estimate counts as the last of these

# Positions that wait to be expanded, in one linked list for each priority.
cdef struct Queue:
    int link                        # which of each node's `next` links this queue uses
    int lowest                      # no list below this one holds anything
    uint32_t heads[2 * ESTIMATES]
    Bitboard seen[ESTIMATES][2][6]  # where each kind of piece has stood, at each estimate

ctypedef Queue* QueuePtr

cdef void enqueue(
    QueuePtr queue, NodePtr nodes, uint32_t number, PositionRef pos, int estimate) noexcept nogil
cdef uint32_t dequeue(QueuePtr queue, NodePtr nodes) noexcept nogil
