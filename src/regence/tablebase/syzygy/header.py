"""Reads how a Syzygy file is laid out, and checks that all its parts lie within it.

After the magic number and a byte of flags, these follow, each for every subtable in turn: the
order of the pieces, the code, the DTZ value maps, the signposts, the lengths of the blocks, and
the blocks. The checksum comes last.
"""

import cython
from cython.cimports.libc.stdlib import free
from cython.cimports.regence.board.core.types import BLACK, PAWN, WHITE, make_piece
from cython.cimports.regence.tablebase.syzygy.blocks import prepare_code, signpost_count
from cython.cimports.regence.tablebase.syzygy.header import (
    DTZ_MAGIC,
    WDL_MAGIC,
    Reader,
    ReaderPtr,
    align,
    nth_subtable,
    take,
)
from cython.cimports.regence.tablebase.syzygy.indexing import arrange_groups
from cython.cimports.regence.tablebase.syzygy.layout import (
    BAD_HEADER,
    CHECKSUM_SIZE,
    DTZ,
    HAS_VALUE_MAPS,
    HAS_WIDE_MAPS,
    IS_CONSTANT,
    MAX_CODE_BITS,
    NO_FAULT,
    NO_SYMBOL,
    WDL,
    WRONG_ENDING,
    WRONG_MAGIC,
    WRONG_SIZE,
    Bytes,
    Material,
    SubtablePtr,
    TablePtr,
    count_of,
    load_16,
    load_32,
    one_piece,
    swap_colors,
)


def read_header(table: TablePtr, named: Material) -> cython.int:
    """Fill in a zeroed table that has its data, size and kind, and return the fault, if any.

    `named` is the material that the file's name promises.
    """
    if table.size >= 4 and load_32(table.data) != (WDL_MAGIC if table.kind == WDL else DTZ_MAGIC):
        return WRONG_MAGIC
    if table.size < 64 or table.size % 64 != CHECKSUM_SIZE:
        return WRONG_SIZE
    _describe_material(table, named)
    if table.data[4] & 3 != (not table.is_symmetric) + 2 * table.has_pawns:
        return WRONG_ENDING

    state: Reader = Reader(table.data, 5, table.size - CHECKSUM_SIZE)
    reader: ReaderPtr = cython.address(state)
    fault: cython.int = NO_FAULT
    i: cython.int
    for i in range(table.files):
        fault = fault or _read_pieces(reader, table, i, named)
    align(reader, 2)
    for i in range(table.files * table.sides):
        fault = fault or _read_code(reader, table, nth_subtable(table, i))
    if fault:
        return fault
    if table.kind == DTZ:
        for i in range(table.files):
            if not _read_value_maps(reader, nth_subtable(table, i)):
                return WRONG_SIZE
        align(reader, 2)
    return NO_FAULT if _find_blocks(reader, table) else WRONG_SIZE


def free_codes(table: TablePtr) -> cython.void:
    i: cython.int
    for i in range(table.files * table.sides):
        free(nth_subtable(table, i).symbols)
        free(nth_subtable(table, i).prefixes)


def _describe_material(table: TablePtr, material: Material) -> cython.void:
    piece: cython.int
    for piece in range(16):
        table.piece_count += count_of(material, piece)
    white_pawns: cython.int = count_of(material, make_piece(WHITE, PAWN))
    black_pawns: cython.int = count_of(material, make_piece(BLACK, PAWN))
    table.has_pawns = white_pawns > 0 or black_pawns > 0
    table.both_have_pawns = white_pawns > 0 and black_pawns > 0
    table.is_symmetric = material == swap_colors(material)
    table.sides = 2 if table.kind == WDL and not table.is_symmetric else 1
    table.files = 4 if table.has_pawns else 1


def _read_pieces(
    reader: ReaderPtr, table: TablePtr, file: cython.int, named: Material
) -> cython.int:
    """In each byte, the low half is for White to move and the high half for Black."""
    places: Bytes = take(reader, 1 + table.both_have_pawns)
    pieces: Bytes = take(reader, table.piece_count)
    if not pieces:
        return WRONG_SIZE
    side: cython.int
    i: cython.int
    for side in range(table.sides):
        subtable: SubtablePtr = cython.address(table.subtables[file][side])
        material: Material = 0
        for i in range(table.piece_count):
            subtable.pieces[i] = (pieces[i] >> 4 * side & 15) ^ 8  # The file's 8 means Black.
            material += one_piece(subtable.pieces[i])
        # The side that the name puts first need not be the one that the file calls White.
        if not table.material and (material == named or material == swap_colors(named)):
            table.material = material
        if material != table.material:
            return WRONG_ENDING
        leader: cython.int = subtable.pieces[0]
        if table.has_pawns and (leader & 7 != PAWN or leader != table.subtables[0][0].pieces[0]):
            return BAD_HEADER
        leaders_place: cython.int = places[0] >> 4 * side & 15
        pawns_place: cython.int = places[table.both_have_pawns] >> 4 * side & 15
        if not arrange_groups(table, subtable, file, leaders_place, pawns_place):
            return BAD_HEADER
    return NO_FAULT


def _read_code(reader: ReaderPtr, table: TablePtr, subtable: SubtablePtr) -> cython.int:
    start: Bytes = take(reader, 2)
    if not start:
        return WRONG_SIZE
    subtable.flags = start[0]
    if subtable.flags & IS_CONSTANT:
        subtable.constant = start[1] if table.kind == WDL else 0
        return NO_FAULT
    if not take(reader, 8):
        return WRONG_SIZE
    subtable.block_bits = start[1]
    subtable.stride_bits = start[2]
    subtable.block_count = load_32(start + 4)
    subtable.length_count = subtable.block_count + start[3]
    subtable.longest_code = start[8]
    subtable.shortest_code = start[9]
    # The limits on the two logarithms keep every size far below 64 bits.
    if subtable.block_bits > 20 or not 1 <= subtable.stride_bits <= 40:
        return BAD_HEADER
    if not 1 <= subtable.shortest_code <= subtable.longest_code <= MAX_CODE_BITS:
        return BAD_HEADER

    first_symbols: Bytes = take(reader, 2 * (subtable.longest_code - subtable.shortest_code + 1))
    count: Bytes = take(reader, 2)
    if not count:
        return WRONG_SIZE
    subtable.symbol_count = load_16(count)
    if not 1 <= subtable.symbol_count <= NO_SYMBOL + 1:
        return BAD_HEADER
    pairs: Bytes = take(reader, 3 * subtable.symbol_count)
    align(reader, 2)
    if not pairs:
        return WRONG_SIZE
    return prepare_code(subtable, first_symbols, pairs)


def _read_value_maps(reader: ReaderPtr, subtable: SubtablePtr) -> cython.bint:
    if not subtable.flags & HAS_VALUE_MAPS:
        return True
    width: cython.int = 2 if subtable.flags & HAS_WIDE_MAPS else 1
    align(reader, width)
    i: cython.int
    for i in range(4):
        count: Bytes = take(reader, width)
        if not count:
            return False
        subtable.map_sizes[i] = load_16(count) if width == 2 else count[0]
        subtable.maps[i] = take(reader, width * subtable.map_sizes[i])
    return reader.offset <= reader.end


def _find_blocks(reader: ReaderPtr, table: TablePtr) -> cython.bint:
    """Locate the large parts, and say whether they end where the checksum begins."""
    count: cython.int = table.files * table.sides
    subtable: SubtablePtr
    i: cython.int
    for i in range(count):
        subtable = nth_subtable(table, i)
        if not subtable.flags & IS_CONSTANT:
            subtable.signposts = take(reader, 6 * signpost_count(subtable))
    for i in range(count):
        subtable = nth_subtable(table, i)
        subtable.block_lengths = take(reader, 2 * subtable.length_count)
    for i in range(count):
        subtable = nth_subtable(table, i)
        align(reader, 64)
        subtable.blocks = take(reader, subtable.block_count << subtable.block_bits)
    align(reader, 64)
    return reader.offset == reader.end
