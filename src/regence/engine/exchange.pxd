from regence.board.core cimport PositionRef

cdef int WORTH[8]  # by piece type

cdef bint gains_at_least(PositionRef pos, int move, int threshold) noexcept nogil
