from regence.board.core.types cimport PositionRef

cdef double _worth(PositionRef pos, int move) noexcept nogil
cdef double _risk(PositionRef pos, int us, int announced) noexcept nogil
cdef double _net(PositionRef pos, int them) noexcept nogil
