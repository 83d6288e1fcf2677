from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

# What one side attacks, without its king.
cdef struct Reach:
    Bitboard squares
    Bitboard by_pawns
    int zone_attacks  # on the squares around the enemy king

cdef int evaluate_crazyhouse(PositionRef pos) noexcept nogil
cdef int _army(PositionRef pos, int us, Reach* reach) noexcept nogil
cdef int _attack(PositionRef pos, int us, Reach* ours, Reach* theirs) noexcept nogil
