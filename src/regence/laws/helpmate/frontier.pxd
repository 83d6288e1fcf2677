from libc.stdint cimport uint32_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.visited cimport VisitPtr

cdef enum:
    GUESSES = 128  # a larger guess counts as the last of these

# Positions that wait to be expanded, in lists by rank that are linked through the visits.
cdef struct Queue:
    int which                   # of each visit's links is ours
    int lowest                  # no list below this one holds anything
    uint32_t heads[2 * GUESSES]
    Bitboard seen[GUESSES][2][6]  # where each kind of man has stood, in positions with this guess

ctypedef Queue* QueuePtr

cdef void enqueue(
    QueuePtr queue, VisitPtr visits, uint32_t number, PositionRef pos, int guess) noexcept nogil
cdef uint32_t dequeue(QueuePtr queue, VisitPtr visits) noexcept nogil
