from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef

# A bound on all that can ever happen from a position.
cdef struct Regions:
    Bitboard of[64]           # where each piece can ever stand, by the square that it is on now
    Bitboard walls            # pieces that never move and are never taken
    Bitboard survivors        # pieces that are never taken
    Bitboard capturing_pawns  # pawns that may capture, and so leave their files
    Bitboard promoters        # pawns that may promote. Their regions are where they stand as pawns
    int work                  # steps taken so far, which count against the search's budget

ctypedef Regions* RegionsPtr

cdef bint find_regions(PositionRef pos, RegionsPtr regions, Bitboard may_promote) noexcept nogil
cdef Bitboard step_from(int piece_type, Bitboard squares) noexcept nogil
cdef Bitboard variant_step_from(PositionRef pos, int piece_type, Bitboard squares) noexcept nogil
cdef Bitboard reach_of(RegionsPtr regions, Bitboard pieces) noexcept nogil

cdef bint _grow_regions(PositionRef pos, RegionsPtr regions, int us) noexcept nogil
cdef Bitboard _guarded_by_walls(PositionRef pos, Bitboard walls, int color) noexcept nogil
cdef Bitboard _pawn_region(
    PositionRef pos, RegionsPtr regions, int home, Bitboard targets) noexcept nogil
cdef void _allow_castling(PositionRef pos, RegionsPtr regions) noexcept nogil
