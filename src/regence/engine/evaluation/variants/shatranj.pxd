from regence.board.core.types cimport PositionRef

cdef int evaluate_shatranj(PositionRef pos) noexcept nogil
cdef int _evaluate_side(PositionRef pos, int us) noexcept nogil
