from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport Position, PositionPtr, PositionRef

cdef Position START  # the standard starting position

cdef class BaseBoard:
    cdef PositionPtr pos
    cdef bint is_chess960

cdef PositionRef _position_of(object board) except NULL
cdef tuple _pocket(PositionRef pos, int color)
cdef Bitboard _pinned(PositionRef pos, int color) noexcept nogil
