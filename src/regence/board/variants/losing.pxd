from regence.board.core.types cimport MovePtr, PositionPtr, PositionRef

cdef int _generate(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
cdef int _count(PositionRef pos) noexcept nogil
cdef void _play(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void _survey(PositionPtr pos) noexcept nogil
cdef int _stuck_side_wins(PositionRef pos, bint stuck) noexcept nogil
cdef int _fewer_men_win(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
