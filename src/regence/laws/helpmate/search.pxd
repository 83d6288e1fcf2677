from libc.stdint cimport int64_t, uint32_t

from regence.board.board cimport Board
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.frontier cimport Queue
from regence.laws.helpmate.visited cimport QUEUES, Visited

cdef enum Finding:
    UNDECIDED
    MATE
    NO_MATE
    NO_MEMORY

cdef struct Hunt:
    int winner
    int turn        # which queue chooses next
    int64_t work
    uint32_t mate   # the visit, once it is found
    Visited visited
    Queue queues[QUEUES]

ctypedef Hunt* HuntPtr

cdef Finding _pursue(HuntPtr hunt, int64_t budget) noexcept nogil
cdef Finding _expand(HuntPtr hunt, uint32_t number) noexcept nogil
cdef bint _is_hopeless(HuntPtr hunt, PositionRef pos) noexcept nogil
cdef Finding _admit(
    HuntPtr hunt, PositionRef pos, uint32_t parent, bint unexamined) noexcept nogil
cdef list _line_to_mate(HuntPtr hunt, Board start)
