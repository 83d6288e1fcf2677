from libc.stdint cimport int64_t, uint32_t

from regence.board.board cimport Board
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.frontier cimport Queue
from regence.laws.helpmate.visited cimport QUEUES, Visited

cdef enum SearchResult:
    UNDECIDED
    MATE
    NO_MATE
    NO_MEMORY

cdef struct Search:
    int winner
    int turn       # which queue chooses next
    int64_t work
    uint32_t mate  # the node of the mate, once it is found
    Visited visited
    Queue queues[QUEUES]

ctypedef Search* SearchPtr

cdef SearchResult _search_until(SearchPtr search, int64_t budget) noexcept nogil
cdef SearchResult _expand(SearchPtr search, uint32_t number) noexcept nogil
cdef bint _is_hopeless(SearchPtr search, PositionRef pos) noexcept nogil
cdef SearchResult _add_position(
    SearchPtr search, PositionRef pos, uint32_t parent, bint unexamined) noexcept nogil
cdef list _line_to_mate(SearchPtr search, Board start)
