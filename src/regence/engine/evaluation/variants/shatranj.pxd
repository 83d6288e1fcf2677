from regence.board.core.types cimport PositionRef

cdef int evaluate_shatranj(PositionRef pos) noexcept nogil
cdef int _side(PositionRef pos, int us) noexcept nogil
