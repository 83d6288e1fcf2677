from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.laws.helpmate.regions cimport RegionsPtr

# What stays the same while the men are placed.
cdef struct Puzzle:
    PositionRef pos
    RegionsPtr regions
    int side
    bint with_fewer_men
    Bitboard enemy_reach
    int tries_left

# A part of a stalemate.
cdef struct Arrangement:
    Bitboard unplaced    # the side's men, by the squares that they stand on now
    Bitboard own         # the squares that its men fill
    Bitboard blockers    # the squares that enemy men fill
    Bitboard beside      # where its pieces could step, so that its own men must stand there
    Bitboard ahead       # where its pawns could step, so that some man must stand there
    Bitboard attacked    # by its pawns, so that no enemy may stand there
    int enemies          # left, after the captures that brought its pawns to their files

ctypedef Puzzle* PuzzlePtr

cdef bint can_be_stalemated(
    PositionRef pos, RegionsPtr regions, int side, bint with_fewer_men) noexcept nogil

cdef bint _complete(PuzzlePtr puzzle, Arrangement part) noexcept nogil
cdef bint _is_possible(PuzzlePtr puzzle, Arrangement part) noexcept nogil
cdef bint _place_anywhere(PuzzlePtr puzzle, Arrangement part, int home) noexcept nogil
cdef bint _fill(PuzzlePtr puzzle, Arrangement part, int square) noexcept nogil
cdef bint _place(PuzzlePtr puzzle, Arrangement part, int home, int square) noexcept nogil
cdef bint _place_piece(PuzzlePtr puzzle, Arrangement part, int kind, int square) noexcept nogil
cdef Bitboard _twins(PuzzlePtr puzzle, Bitboard men, int home) noexcept nogil
