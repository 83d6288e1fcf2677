from regence.board.base_board cimport BaseBoard
from regence.board.core.types cimport PositionRef

cdef BaseBoard _as_bughouse(object board)
cdef int _result(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
