from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

cdef Bitboard LOST[2][64][64]  # [White is to move][pawn][white king]: where the black king loses

cdef bint probe_kpk(PositionRef pos, int strong) noexcept nogil

cdef void _solve(int pawn) noexcept nogil
