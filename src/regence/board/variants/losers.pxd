from regence.board.core.types cimport MovePtr, PositionPtr, PositionRef

cdef int _generate(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
cdef int _count(PositionRef pos) noexcept nogil
cdef bint _is_legal(PositionRef pos, int move) noexcept nogil
cdef void _play(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void _survey(PositionPtr pos) noexcept nogil
cdef int _captures(PositionRef pos, MovePtr moves) noexcept nogil
cdef int _verdict(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
