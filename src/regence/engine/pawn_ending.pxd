from regence.board.core cimport PositionRef

cdef bint pawn_wins(PositionRef pos, int strong) noexcept nogil

cdef void _solve(int pawn) noexcept nogil
