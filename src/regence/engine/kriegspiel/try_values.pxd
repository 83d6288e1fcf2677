from regence.board.core.types cimport PositionRef

cdef double _move_value(PositionRef pos, int move) noexcept nogil
cdef double _expected_loss(PositionRef pos, int us, int announced) noexcept nogil
cdef double _confinement(PositionRef pos, int them) noexcept nogil
