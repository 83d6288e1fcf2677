from libc.stdint cimport int16_t, uint8_t, uint64_t

from regence.board.core.bits cimport Bitboard
from regence.board.core.types cimport PositionRef
from regence.tablebase.syzygy.layout cimport MAX_PIECES, SubtablePtr, SubtableRef, TableRef

cdef struct Numbering:
    uint64_t choose[MAX_PIECES][65]       # [k][n]: the ways to choose k of n
    uint8_t below_diagonal[64]            # 0 to 27, for the squares below a1-h8
    uint8_t triangle[64]                  # 0 to 5 for b1-d1-d3, and then 6 to 9 for a1-d4
    int16_t kings[10][64]                 # [the first one's place in the triangle][the second]
    uint8_t pawn_order[64]                # 47 for a2, 46 for h2, 45 for a3, down to 0 for e7
    uint64_t pawn_start[MAX_PIECES][64]   # [leading pawns][the square of the first]
    uint64_t pawn_placements[MAX_PIECES][4]  # [leading pawns][the file of the first]

cdef Numbering NUMBERING

cdef bint arrange_groups(
    TableRef table, SubtablePtr subtable, int file, int leaders_place, int pawns_place
) noexcept nogil
cdef int leading_pawn(Bitboard pawns) noexcept nogil
cdef uint64_t index_of(
    TableRef table, SubtableRef subtable, PositionRef pos, bint swapped
) noexcept nogil

cdef int _leading_group_size(TableRef table, SubtableRef subtable) noexcept nogil
cdef uint64_t _number_pawns(int* squares, int count, int leader) noexcept nogil
cdef void _normalize(int* squares, int count, int leaders) noexcept nogil
cdef uint64_t _number_three(int first, int second, int third) noexcept nogil
cdef void _fill_squares() noexcept nogil
cdef void _fill_kings() noexcept nogil
cdef void _fill_pawns() noexcept nogil


cdef inline int height_above_diagonal(int square) noexcept nogil:
    return (square >> 3) - (square & 7)

cdef inline int distance_from_edge(int square) noexcept nogil:
    return min(square & 7, 7 - (square & 7))
