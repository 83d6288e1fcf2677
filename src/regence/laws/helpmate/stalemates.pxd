from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.regions cimport RegionsPtr

# What stays the same while the pieces are placed.
cdef struct StalemateSearch:
    PositionRef pos
    RegionsPtr regions
    int side
    bint with_fewer_pieces
    Bitboard enemy_reach
    int tries_left

# A part of a stalemate.
cdef struct Arrangement:
    Bitboard unplaced  # the side's pieces, by the squares that they stand on now
    Bitboard own       # the squares that its pieces fill
    Bitboard blockers  # the squares that enemy pieces fill
    Bitboard beside    # where its pieces could step, so that its own pieces must stand there
    Bitboard ahead     # where its pawns could step, so that some piece must stand there
    Bitboard attacked  # by its pawns, so that no enemy may stand there
    int enemies        # left, after the captures that brought its pawns to their files

ctypedef StalemateSearch* StalemateSearchPtr

cdef bint can_be_stalemated(
    PositionRef pos, RegionsPtr regions, int side, bint with_fewer_pieces) noexcept nogil

cdef bint _can_complete(StalemateSearchPtr search, Arrangement part) noexcept nogil
cdef bint _is_possible(StalemateSearchPtr search, Arrangement part) noexcept nogil
cdef bint _place_anywhere(StalemateSearchPtr search, Arrangement part, int home) noexcept nogil
cdef bint _fill_square(StalemateSearchPtr search, Arrangement part, int square) noexcept nogil
cdef bint _place(StalemateSearchPtr search, Arrangement part, int home, int square) noexcept nogil
cdef bint _place_piece(
    StalemateSearchPtr search, Arrangement part, int piece_type, int square) noexcept nogil
cdef Bitboard _interchangeable_pieces(
    StalemateSearchPtr search, Bitboard pieces, int home) noexcept nogil
