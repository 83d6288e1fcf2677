from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport Position, PositionPtr, PositionRef

cdef Position START

cdef class Placement:
    cdef PositionPtr pos

cdef tuple _pocket(PositionRef pos, int color)
cdef Bitboard _pinned(PositionRef pos, int color) noexcept nogil
