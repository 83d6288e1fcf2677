from regence.board.core cimport PositionRef

cdef int by_force(PositionRef pos, int winner, int flights) noexcept nogil
cdef int by_smothering(PositionRef pos, int winner, int flights) noexcept nogil
cdef int flight_squares(PositionRef pos, int winner) noexcept nogil
