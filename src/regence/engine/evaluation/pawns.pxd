from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.engine.evaluation.weights cimport Trace, Tapered

cdef enum:
    PAWN_TABLE_BITS = 14
    PAWN_TABLE_SIZE = 1 << PAWN_TABLE_BITS

# An entry of the pawn hash table: all that follows from the pawns and the kings alone.
cdef struct PawnEntry:
    Bitboard pawns_and_king[2]  # by colour
    Bitboard kings
    Bitboard passed
    Tapered value    # for White

ctypedef PawnEntry* PawnEntryPtr

cdef void trace_pawns(PositionRef pos, PawnEntryPtr pawn_entry, Trace trace) noexcept nogil
cdef PawnEntryPtr probe_pawn_table(PositionRef pos, PawnEntryPtr pawn_table) noexcept nogil
