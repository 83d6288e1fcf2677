from regence.board.core.types cimport PositionRef

cdef int first_guess(PositionRef pos, int winner) noexcept nogil
cdef int second_guess(PositionRef pos, int winner) noexcept nogil

cdef int _by_captures(PositionRef pos, int victim) noexcept nogil
cdef int _by_stalemate(PositionRef pos, int victim) noexcept nogil
cdef int _victim(PositionRef pos, int winner) noexcept nogil
