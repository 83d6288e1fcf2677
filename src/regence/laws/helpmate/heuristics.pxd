from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

cdef int estimate_heavy_mate(PositionRef pos, int winner, int flights) noexcept nogil
cdef int estimate_corner_mate(PositionRef pos, int winner, int flights) noexcept nogil
cdef int count_flights(PositionRef pos, int winner) noexcept nogil
cdef int moves_to_promote(PositionRef pos, int color) noexcept nogil
cdef int distance_to_nearest(Bitboard squares, int square) noexcept nogil
