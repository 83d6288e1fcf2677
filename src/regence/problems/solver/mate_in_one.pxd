from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

cdef bint mates_in_one(PositionRef pos) noexcept nogil
cdef Bitboard helpful_squares(PositionRef pos) noexcept nogil

cdef bint _mates(PositionRef pos, int move) noexcept nogil
cdef bint _any_mates(PositionRef pos, Bitboard movers) noexcept nogil
cdef Bitboard _slider_attacks(PositionRef pos, int color, Bitboard occupancy) noexcept nogil
