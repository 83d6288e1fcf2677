from regence.board.core.types cimport MovePtr, PositionPtr, PositionRef

cdef int _generate(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
cdef int _count(PositionRef pos) noexcept nogil
cdef void _make_move(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void _set_check_info(PositionPtr pos) noexcept nogil
cdef int _stuck_side_wins(PositionRef pos, bint stuck) noexcept nogil
cdef int _fewer_pieces_win(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
