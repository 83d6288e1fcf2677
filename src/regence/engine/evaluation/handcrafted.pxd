from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.engine.evaluation.pawns cimport StructurePtr

cdef enum:
    FULL_PHASE = 20  # with all the pieces on; 0 with a rook each, or less

# What one side attacks.
cdef struct Coverage:
    Bitboard by[7]  # by piece type; by[0] is by any man
    Bitboard twice
    int king_attackers

ctypedef Coverage* CoveragePtr

cdef int by_hand(PositionRef pos, StructurePtr cache) noexcept nogil

cdef int _phase(PositionRef pos) noexcept nogil
