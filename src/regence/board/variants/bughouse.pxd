from regence.board.board cimport Board
from regence.board.core.types cimport PositionRef

cdef Board _checked(object board)
cdef int _verdict(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
