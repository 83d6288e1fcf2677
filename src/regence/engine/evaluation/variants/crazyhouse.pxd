from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

# What one side attacks, without its king.
cdef struct AttackInfo:
    Bitboard squares
    Bitboard by_pawns
    int zone_attacks  # on the squares around the enemy king

cdef int evaluate_crazyhouse(PositionRef pos) noexcept nogil
cdef int _evaluate_pieces(PositionRef pos, int us, AttackInfo* info) noexcept nogil
cdef int _evaluate_attack(
    PositionRef pos, int us, AttackInfo* ours, AttackInfo* theirs) noexcept nogil
