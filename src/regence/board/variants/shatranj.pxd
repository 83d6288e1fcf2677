from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport MovePtr, PositionPtr, PositionRef

cdef Bitboard LEAPER_ATTACKS[7][64]  # by piece type, for all but pawns and rooks

cdef Bitboard _piece_attacks(int piece_type, int square, Bitboard occupancy) noexcept nogil
cdef int _generate(PositionRef pos, MovePtr moves, int wanted) noexcept nogil
cdef int _count(PositionRef pos) noexcept nogil
cdef void _make_move(PositionRef before, PositionPtr pos, int move) noexcept nogil
cdef void _set_check_info(PositionPtr pos) noexcept nogil
cdef int _result(PositionRef pos, bint stuck) noexcept nogil
cdef bint _cannot_win(PositionRef pos, int color) noexcept nogil
