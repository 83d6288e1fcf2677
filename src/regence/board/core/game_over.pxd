from regence.board.core.types cimport PositionRef

cdef bint is_checkmate(PositionRef pos) noexcept nogil
cdef bint is_stalemate(PositionRef pos) noexcept nogil
cdef int variant_verdict(PositionRef pos) noexcept nogil
cdef bint has_idled(PositionRef pos, int plies) noexcept nogil
cdef bint _is_stuck_for_good(PositionRef pos) noexcept nogil
