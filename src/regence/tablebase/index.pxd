from libc.stdint cimport uint8_t

from regence.board.core.bits cimport Bitboard, flip_ranks
from regence.board.core.types cimport PositionPtr, PositionRef

cdef enum:
    MAX_EXTRAS = 3      # the pieces other than kings
    ENDING_COUNT = 146  # The first is the two bare kings.
    ROW_BYTES = 64
    BLOCK_SHIFT = 9     # A block has 512 rows.
    TRIANGLE_SIZE = 10  # a1-d1-d4

    # A symmetry of the board is any of these, done in this order.
    MIRROR_FILES = 1
    MIRROR_RANKS = 2
    TRANSPOSE = 4

cdef struct Placement:
    int count
    int pieces[MAX_EXTRAS]  # as `make_piece` gives them, in any order
    int squares[MAX_EXTRAS]
    int kings[2]
    int turn

cdef struct Layout:
    int count
    int pieces[MAX_EXTRAS]  # The pawns come first, and White's before Black's.
    int pawns
    int parts
    int rows                # in each part, for each side to move
    int blocks_per_side

cdef struct Material:
    uint8_t ending
    uint8_t is_swapped          # whether the table has the colours the other way round
    uint8_t order[MAX_EXTRAS]   # which of a placement's pieces each piece of the layout is

cdef struct Address:
    int ending
    int part
    int turn
    int row
    int square      # the place in the row
    int symmetry    # what took the placement to the row
    bint is_swapped

cdef struct IndexTables:
    Layout layouts[ENDING_COUNT]
    Material materials[4096]    # by the pieces of a placement, with four bits for each
    uint8_t symmetric[8][64]
    uint8_t into_triangle[64]   # the symmetry that takes a square there
    uint8_t triangle_place[64]
    uint8_t triangle[TRIANGLE_SIZE]

cdef IndexTables INDEX

ctypedef Placement* PlacementPtr
ctypedef const Placement* PlacementRef
ctypedef const Layout* LayoutRef
ctypedef Address* AddressPtr

cdef bint read_placement(PositionRef pos, PlacementPtr placement) noexcept nogil
cdef void write_position(PlacementRef placement, PositionPtr pos) noexcept nogil
cdef void locate(PlacementRef placement, AddressPtr address) noexcept nogil
cdef void place_row(int ending, int part, int row, PlacementPtr placement) noexcept nogil
cdef bint is_stored(PlacementRef placement, int part, int row) noexcept nogil
cdef Bitboard legal_squares(PlacementRef placement) noexcept nogil

cdef int _number_row(LayoutRef layout, const int* squares, int king, int symmetry) noexcept nogil
cdef void _fill_symmetries() noexcept


cdef inline int material_key(PlacementRef placement) noexcept nogil:
    cdef int key = 0, i
    for i in range(placement.count):
        key |= placement.pieces[i] << 4 * i
    return key

cdef inline int ending_of(PlacementRef placement) noexcept nogil:
    return INDEX.materials[material_key(placement)].ending

cdef inline Bitboard extras_of(PlacementRef placement) noexcept nogil:
    cdef Bitboard squares = 0
    cdef int i
    for i in range(placement.count):
        squares |= (<Bitboard>1) << placement.squares[i]
    return squares

cdef inline Bitboard mirror_files(Bitboard bits) noexcept nogil:
    bits = (bits >> 1 & 0x5555555555555555ULL) | (bits & 0x5555555555555555ULL) << 1
    bits = (bits >> 2 & 0x3333333333333333ULL) | (bits & 0x3333333333333333ULL) << 2
    return (bits >> 4 & 0x0F0F0F0F0F0F0F0FULL) | (bits & 0x0F0F0F0F0F0F0F0FULL) << 4

cdef inline Bitboard transpose(Bitboard bits) noexcept nogil:
    """Exchange files and ranks, by swapping ever smaller squares of the board."""
    cdef Bitboard change = (bits ^ bits >> 28) & 0x00000000F0F0F0F0ULL
    bits ^= change | change << 28
    change = (bits ^ bits >> 14) & 0x0000CCCC0000CCCCULL
    bits ^= change | change << 14
    change = (bits ^ bits >> 7) & 0x00AA00AA00AA00AAULL
    return bits ^ (change | change << 7)

cdef inline Bitboard apply_symmetry(int symmetry, Bitboard bits) noexcept nogil:
    if symmetry & MIRROR_FILES:
        bits = mirror_files(bits)
    if symmetry & MIRROR_RANKS:
        bits = flip_ranks(bits)
    return transpose(bits) if symmetry & TRANSPOSE else bits

cdef inline Bitboard undo_symmetry(int symmetry, Bitboard bits) noexcept nogil:
    return apply_symmetry(symmetry & ~TRANSPOSE, transpose(bits) if symmetry & TRANSPOSE else bits)
