# What we keep in memory about a Syzygy file, and how its numbers are read.
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from regence.board.core.bits cimport Bitboard, flip_ranks, lsb
from regence.board.core.types cimport BLACK, KING, WHITE, PositionRef, make_piece, occupied

cdef enum:
    MAX_PIECES = 7
    CHECKSUM_SIZE = 16
    MAX_CODE_BITS = 32
    PREFIX_BITS = 10  # Codes up to this length are skipped with one look-up.
    NO_SYMBOL = 0xFFF

    # The kinds of file.
    WDL = 0
    DTZ = 1

    # The flags of a subtable. All but the last concern DTZ.
    STORES_BLACK_TO_MOVE = 1
    HAS_VALUE_MAPS = 2
    WINS_IN_PLIES = 4
    LOSSES_IN_PLIES = 8
    HAS_WIDE_MAPS = 16
    IS_CONSTANT = 128

    # What is wrong with a file. `faults.py` words them, in this order.
    NO_FAULT = 0
    UNREADABLE = 1
    NO_MEMORY = 2
    WRONG_SIZE = 3
    WRONG_MAGIC = 4
    WRONG_ENDING = 5
    BAD_HEADER = 6
    BAD_CHECKSUM = 7
    BAD_DATA = 8
    CHANGED = 9

ctypedef const uint8_t* Bytes
# The count of each piece, in the four bits that its code in `Position.board` selects.
ctypedef uint64_t Material

# A symbol stands for one value, or for the values of two other symbols in a row.
cdef struct Symbol:
    uint16_t left   # or the value
    uint16_t right  # or NO_SYMBOL
    uint16_t run    # how many values it stands for

# The values for one side to move, and for one file of the leading pawn.
cdef struct Subtable:
    int flags
    int constant
    uint64_t size  # the number of indexes

    # The pieces are indexed in groups, and each group's number is a digit of the index.
    uint8_t pieces[MAX_PIECES]
    int group_count
    uint8_t group_sizes[MAX_PIECES]
    uint64_t group_weights[MAX_PIECES]

    # The values are in blocks of equal size, which hold differing numbers of them.
    int block_bits           # the logarithm of a block's size in bytes
    int stride_bits          # the logarithm of the number of indexes for each signpost
    uint64_t block_count
    uint64_t length_count    # A few lengths more let the last signpost point beyond the end.
    Bytes signposts          # the block, and the place in it, of the middle of each stride
    Bytes block_lengths      # the number of values in each block, less one
    Bytes blocks

    # A canonical Huffman code, in which longer codes have lower numbers.
    int shortest_code
    int longest_code
    uint64_t lowest_code[MAX_CODE_BITS + 1]  # by length, and aligned at the top bit
    uint16_t first_symbol[MAX_CODE_BITS + 1]
    uint32_t symbol_count
    Symbol* symbols
    uint32_t* prefixes  # run << 8 | length, or the least length that a longer code can have

    # A DTZ value may be a place in a list of distances. There is a list for each result.
    Bytes maps[4]
    uint32_t map_sizes[4]

cdef struct Table:
    Bytes data
    uint64_t size
    uint64_t tail  # the file's last bytes when it was opened
    int kind
    Material material  # with the colours that the file uses
    int piece_count
    bint is_symmetric
    bint has_pawns
    bint both_have_pawns
    int sides  # how many sides to move it has subtables for
    int files
    Subtable subtables[4][2]  # [file of the leading pawn][Black is to move]

ctypedef Subtable* SubtablePtr
ctypedef const Subtable* SubtableRef
ctypedef Table* TablePtr
ctypedef const Table* TableRef


cdef inline uint32_t load_16(Bytes at) noexcept nogil:
    return at[0] | at[1] << 8

cdef inline uint32_t load_32(Bytes at) noexcept nogil:
    return load_16(at) | load_16(at + 2) << 16

cdef inline uint64_t load_64(Bytes at) noexcept nogil:
    cdef uint64_t value
    memcpy(&value, at, 8)
    return value

cdef inline uint64_t load_64_big_endian(Bytes at) noexcept nogil:
    return flip_ranks(load_64(at))

cdef inline bint has_changed(TableRef table) noexcept nogil:
    """A file ends in its checksum, which goes when the file is cut or overwritten."""
    return load_64(table.data + table.size - 8) != table.tail

cdef inline Material one_piece(int piece) noexcept nogil:
    return (<Material>1) << 4 * piece

cdef inline int count_of(Material material, int piece) noexcept nogil:
    return material >> 4 * piece & 15

cdef inline Material swap_colors(Material material) noexcept nogil:
    return material << 32 | material >> 32

cdef inline Material bare_kings() noexcept nogil:
    return one_piece(make_piece(WHITE, KING)) + one_piece(make_piece(BLACK, KING))

cdef inline Material material_of(PositionRef pos) noexcept nogil:
    cdef Material material = 0
    cdef Bitboard remaining = occupied(pos)
    while remaining:
        material += one_piece(pos.board[lsb(remaining)])
        remaining &= remaining - 1
    return material
