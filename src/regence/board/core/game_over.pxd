from regence.board.core.types cimport PositionRef

cdef bint is_checkmate(PositionRef pos) noexcept nogil
cdef bint is_stalemate(PositionRef pos) noexcept nogil
cdef int variant_result(PositionRef pos) noexcept nogil
cdef bint halfmove_clock_reached(PositionRef pos, int plies) noexcept nogil
cdef bint _is_out_of_moves(PositionRef pos) noexcept nogil
