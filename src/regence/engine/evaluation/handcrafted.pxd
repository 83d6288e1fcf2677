from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.engine.evaluation.pawns cimport PawnEntryPtr

cdef enum:
    MAX_PHASE = 20  # with all the pieces on; 0 with a rook each, or less

# What one side attacks.
cdef struct AttackInfo:
    Bitboard attacked_by[7]  # by piece type; index 0 is for any piece
    Bitboard attacked_twice
    int king_attackers

ctypedef AttackInfo* AttackInfoPtr

cdef int evaluate_handcrafted(PositionRef pos, PawnEntryPtr pawn_table) noexcept nogil

cdef int _game_phase(PositionRef pos) noexcept nogil
