"""A fixed set of Syzygy files. It owns the memory that probes read."""

import cython
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.regence.board.base_board import BaseBoard
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.types import (
    BLACK,
    WHITE,
    Position,
    PositionRef,
    make_piece,
    occupied,
)
from cython.cimports.regence.tablebase.syzygy.layout import (
    DTZ,
    NO_FAULT,
    WDL,
    WRONG_SIZE,
    Material,
    one_piece,
)
from cython.cimports.regence.tablebase.syzygy.lookup import (
    NOT_FOUND,
    Ending,
    Probe,
    ProbePtr,
    ending_key,
    find_ending,
    new_probe,
)
from cython.cimports.regence.tablebase.syzygy.probe import search_dtz, search_wdl, syzygy_covers
from cython.cimports.regence.tablebase.syzygy.table_file import (
    TableFile,
    error_of,
    new_table_file,
    store_fault,
    verify_file,
)

from regence.board.errors import type_name
from regence.tablebase.errors import TablebaseError
from regence.tablebase.syzygy.faults import unreadable_error
from regence.tablebase.syzygy.names import SUFFIXES, is_table_file, piece_count


@cython.cclass
class TableSet:
    def __init__(self, paths: dict[str, str]) -> None:
        """`paths` gives the path for each name of a file, such as "KQvK.rtbw"."""

    def __cinit__(self, paths: dict[str, str]) -> None:
        paths = dict(paths)
        self.files = {}
        slots: cython.size_t = 2 << len(paths).bit_length()
        self.tables.largest = 2
        self.tables.mask = slots - 1
        self.tables.endings = cython.cast(
            cython.pointer[Ending], calloc(slots, cython.sizeof(Ending))
        )
        if not self.tables.endings:
            raise MemoryError
        for name, path in paths.items():
            if not is_table_file(name):
                raise ValueError(f"{name!r} is not the name of a Syzygy file")
            ending, _, suffix = name.partition(".")
            kind: cython.int = SUFFIXES.index(f".{suffix}")
            material: Material = _material_named(ending)
            file: TableFile = new_table_file(str(path), kind, material)
            self.files[name] = file
            slot: cython.pointer[Ending] = find_ending(cython.address(self.tables), material)
            slot.key = ending_key(material)
            slot.files[kind] = cython.address(file.state)
            self.tables.largest = max(self.tables.largest, piece_count(ending))

    def __dealloc__(self) -> None:
        free(self.tables.endings)

    def probe_wdl(self, board: object) -> int | None:
        return _probe_board(self, board, WDL)

    def probe_dtz(self, board: object) -> int | None:
        return _probe_board(self, board, DTZ)

    def errors(self) -> list[TablebaseError]:
        """An error for each file that has been found to be damaged or unreadable."""
        return [error for file in self.files.values() if (error := error_of(file))]

    def verify(self, name: str) -> TablebaseError | None:
        return verify_file(self.files[name])


def table_set_of(syzygy: object) -> TableSet:
    table_set = getattr(syzygy, "_table_set", None)
    if not isinstance(table_set, TableSet):
        raise TypeError(f"expected a regence.tablebase.Syzygy, not {type_name(syzygy)}")
    return table_set


def run_probe(probe: ProbePtr, pos: PositionRef, kind: cython.int) -> cython.int:
    value: cython.int
    # A large table may have to wait for the disk. For a small one, the GIL would cost too much.
    if popcount(occupied(pos)) > 5:
        with cython.nogil:
            value = search_wdl(probe, pos) if kind == WDL else search_dtz(probe, pos)
    else:
        value = search_wdl(probe, pos) if kind == WDL else search_dtz(probe, pos)
    if value != NOT_FOUND or not probe.faulty_file:
        return value
    file: TableFile = cython.cast(TableFile, probe.faulty_file.owner)
    error = error_of(file) or unreadable_error(file.path, file.cause)
    if file.state.fault < WRONG_SIZE:  # It may be readable the next time.
        store_fault(cython.address(file.state.fault), NO_FAULT)
    raise error


def _material_named(ending: str) -> Material:
    material: Material = 0
    color: cython.int = WHITE
    for letter in ending:
        if letter == "v":
            color = BLACK
        else:
            material += one_piece(make_piece(color, " PNBRQK".index(letter)))
    return material


def _probe_board(table_set: TableSet, board: object, kind: cython.int) -> int | None:
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    # Another thread may change the board while a file is being opened.
    pos: Position = cython.cast(BaseBoard, board).pos[0]
    probe: Probe = new_probe(cython.address(table_set.tables))
    if not syzygy_covers(probe.tables, cython.address(pos)):
        return None
    value: cython.int = run_probe(cython.address(probe), cython.address(pos), kind)
    return None if value == NOT_FOUND else value
