from regence.board.core.types cimport PositionRef

cdef int check_directions(PositionRef pos) noexcept nogil
cdef int pawn_captures(PositionRef pos) noexcept nogil
