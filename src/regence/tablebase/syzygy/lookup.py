"""Finds the value that a file stores for a position.

That is not always the position's value. A file ignores en passant, and stores whatever compresses
best where a capture is the best move. `probe.py` makes up for both.
"""

import cython
from cython.cimports.regence.board.core.bits import Bitboard
from cython.cimports.regence.board.core.types import BLACK, PAWN, PositionRef, pieces_of
from cython.cimports.regence.tablebase.syzygy.blocks import value_at
from cython.cimports.regence.tablebase.syzygy.indexing import (
    distance_from_edge,
    index_of,
    leading_pawn,
)
from cython.cimports.regence.tablebase.syzygy.layout import (
    BAD_DATA,
    CHANGED,
    DTZ,
    HAS_VALUE_MAPS,
    HAS_WIDE_MAPS,
    LOSSES_IN_PLIES,
    STORES_BLACK_TO_MOVE,
    WDL,
    WINS_IN_PLIES,
    Bytes,
    Material,
    SubtableRef,
    TableRef,
    bare_kings,
    has_changed,
    load_16,
    material_of,
)
from cython.cimports.regence.tablebase.syzygy.lookup import (
    NOT_FOUND,
    OTHER_SIDE,
    ProbePtr,
    find_ending,
)
from cython.cimports.regence.tablebase.syzygy.table_file import FilePtr, store_fault, table_of


def stored_wdl(probe: ProbePtr, pos: PositionRef) -> cython.int:
    """From -2 to 2, or NOT_FOUND."""
    return _stored_value(probe, pos, WDL, 0)


def stored_dtz(probe: ProbePtr, pos: PositionRef, wdl: cython.int) -> cython.int:
    """The plies before the zeroing move in a position that is no draw, NOT_FOUND or OTHER_SIDE."""
    return _stored_value(probe, pos, DTZ, wdl)


def blame_file(probe: ProbePtr, pos: PositionRef, kind: cython.int) -> cython.int:
    """Mark as damaged a file that has just been read for this position."""
    return _blame(probe, find_ending(probe.tables, material_of(pos)).files[kind], BAD_DATA)


def _stored_value(
    probe: ProbePtr, pos: PositionRef, kind: cython.int, wdl: cython.int
) -> cython.int:
    material: Material = material_of(pos)
    if material == bare_kings():
        return 0
    file: FilePtr = find_ending(probe.tables, material).files[kind]
    if not file:
        probe.missing_material = material
        probe.missing_kind = kind
        return NOT_FOUND
    table: TableRef = table_of(file)
    if not table:
        probe.faulty_file = file
        return NOT_FOUND

    # If both sides have the same pieces, the file has only White to move.
    swapped: cython.bint = pos.turn == BLACK if table.is_symmetric else material != table.material
    side: cython.int = (pos.turn == BLACK) != swapped
    pawn_file: cython.int = 0
    if table.has_pawns:
        pawns: Bitboard = pieces_of(pos, (table.subtables[0][0].pieces[0] >> 3) ^ swapped, PAWN)
        pawn_file = distance_from_edge(leading_pawn(pawns))
    subtable: SubtableRef = cython.address(table.subtables[pawn_file][side if kind == WDL else 0])
    if kind == DTZ and subtable.flags & STORES_BLACK_TO_MOVE != side:  # noqa: SIM102
        if table.has_pawns or not table.is_symmetric:
            return OTHER_SIDE

    value: cython.int = value_at(subtable, index_of(table, subtable, pos, swapped))
    if kind == DTZ and value >= 0:
        value = _as_plies(subtable, value, wdl)
    if has_changed(table):
        return _blame(probe, file, CHANGED)
    if value < 0 or (kind == WDL and value > 4):
        return _blame(probe, file, BAD_DATA)
    return value - 2 if kind == WDL else value


def _as_plies(subtable: SubtableRef, value: cython.int, wdl: cython.int) -> cython.int:
    """The distance that a DTZ value stands for, or -1 if it is beyond its map."""
    if subtable.flags & HAS_VALUE_MAPS:
        # The maps are for wins, losses, cursed wins and blessed losses.
        which: cython.int = (wdl < 0) + 2 * (wdl & 1)
        if value >= cython.cast(cython.int, subtable.map_sizes[which]):
            return -1
        entries: Bytes = subtable.maps[which]
        value = load_16(entries + 2 * value) if subtable.flags & HAS_WIDE_MAPS else entries[value]
    # Whole moves compress better, and are used wherever the rounding cannot change a result.
    if wdl == 2 and subtable.flags & WINS_IN_PLIES:
        return value
    if wdl == -2 and subtable.flags & LOSSES_IN_PLIES:
        return value
    return 2 * value


def _blame(probe: ProbePtr, file: FilePtr, fault: cython.int) -> cython.int:
    store_fault(cython.address(file.fault), fault)
    probe.faulty_file = file
    return NOT_FOUND
