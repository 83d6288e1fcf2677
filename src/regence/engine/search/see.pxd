from regence.board.core.types cimport PositionRef

cdef int WORTH[8]  # by piece type
cdef int SHATRANJ_WORTH[8]

cdef bint gains_at_least(PositionRef pos, int move, int threshold) noexcept nogil
cdef int _among_leapers(PositionRef pos, int move) noexcept nogil
