from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.engine.evaluation.weights cimport Tally, Tapered

cdef enum:
    STRUCTURE_BITS = 14
    STRUCTURES = 1 << STRUCTURE_BITS

# All that follows from the pawns and the kings alone.
cdef struct Structure:
    Bitboard men[2]  # pawns and king, by colour
    Bitboard kings
    Bitboard passed
    Tapered value    # for White

ctypedef Structure* StructurePtr

cdef void study_structure(PositionRef pos, StructurePtr structure, Tally tally) noexcept nogil
cdef StructurePtr cached_structure(PositionRef pos, StructurePtr cache) noexcept nogil
