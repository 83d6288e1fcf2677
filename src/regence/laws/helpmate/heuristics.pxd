from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

cdef int by_force(PositionRef pos, int winner, int flights) noexcept nogil
cdef int by_smothering(PositionRef pos, int winner, int flights) noexcept nogil
cdef int flight_squares(PositionRef pos, int winner) noexcept nogil
cdef int moves_to_promote(PositionRef pos, int color) noexcept nogil
cdef int nearest(Bitboard squares, int square) noexcept nogil
