# cython: infer_types=True
"""Reads positions from our tables, and keeps the blocks that it has decompressed.

A reader has no lock. Python threads may share one, but each thread that runs without the GIL needs
its own. It takes the GIL only to load a block.
"""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

import cython
from cython.cimports.cpython.mem import PyMem_RawCalloc, PyMem_RawFree
from cython.cimports.cpython.object import PyObject
from cython.cimports.libc.stdint import int64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.bits import Bitboard, lsb
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    BLACK,
    EN_PASSANT,
    MAX_MOVES,
    NO_SQUARE,
    MoveCode,
    Position,
    PositionRef,
    kind_of,
)
from cython.cimports.regence.tablebase.codes import (
    DRAWN,
    DTM,
    DTZ,
    LONGEST_DTZ,
    MATED,
    NO_CODE,
    code_of_zeroing_move,
    plies_of,
    sign_of,
)
from cython.cimports.regence.tablebase.index import (
    BLOCK_SHIFT,
    ENDING_COUNT,
    INDEX,
    ROW_BYTES,
    Address,
    AddressPtr,
    LayoutRef,
    Placement,
    PlacementRef,
    ending_of,
    locate,
    read_placement,
)
from cython.cimports.regence.tablebase.reader import CodePtr, CodeRef, TablesPtr

from regence.board.errors import type_name
from regence.tablebase.endings import BARE_KINGS, ENDINGS, Ending
from regence.tablebase.errors import TablebaseError
from regence.tablebase.result import Probe

if TYPE_CHECKING:
    from regence.tablebase.files import BlockSource

_BY_NUMBER = cython.declare(tuple, (BARE_KINGS, *ENDINGS))
_PROBES = cython.declare(dict, {})  # There are only some thousands of different ones.


@cython.cclass
class Reader:
    """Keeps at most `memory` bytes of the blocks that `source` gives.

    If `endings` are given, it reads only those, and gives one up at its first error. That suits a
    search, which must not look at the disk again at every node. `error` is the last error.
    """

    def __cinit__(
        self, source: "BlockSource", memory: object, endings: Iterable[Ending] | None = None
    ) -> None:
        self.source = source
        self.loaded = deque()
        self.capacity = max(1, memory // (ROW_BYTES << BLOCK_SHIFT))
        self.is_fixed = endings is not None
        self.tables.reader = cython.cast(cython.pointer[PyObject], self)
        chosen = set(ENDINGS if endings is None else endings)
        for ending in ENDINGS:
            self.tables.is_usable[ending.number] = ending in chosen

    def __init__(
        self, source: "BlockSource", memory: int, endings: Iterable[Ending] | None = None
    ) -> None:
        self.error: BaseException | None = None

    def __dealloc__(self) -> None:
        for ending in range(ENDING_COUNT):
            PyMem_RawFree(self.tables.blocks[ending])

    def probe(self, board: object) -> Probe | None:
        """None if no table of ours could have the position. Raises what the source raises."""
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        # Another thread may change the board while a block is loaded.
        pos: Position = cython.cast(Board, board).pos[0]
        placement = cython.declare(Placement)
        if not read_placement(cython.address(pos), cython.address(placement)):
            return None
        dtm: cython.int = probe_code(cython.address(self.tables), DTM, cython.address(pos))
        dtz: cython.int = dtm
        if dtm not in (NO_CODE, DRAWN):
            dtz = probe_code(cython.address(self.tables), DTZ, cython.address(pos))
        if dtz == NO_CODE:
            self.raise_error()
            return None
        clock: int64_t = pos.halfmove_clock
        return _describe(dtm, dtz, dtz == MATED or clock + plies_of(DTZ, dtz) <= LONGEST_DTZ)

    def load(self, ending: cython.int, number: cython.int) -> CodeRef:
        # This may let other threads run, so nothing is changed before it.
        block: bytes = self.source(_BY_NUMBER[ending], number)
        layout: LayoutRef = cython.address(INDEX.layouts[ending])
        first_row: cython.int = number % layout.blocks_per_side << BLOCK_SHIFT
        if len(block) != ROW_BYTES * min(layout.rows - first_row, 1 << BLOCK_SHIFT):
            raise ValueError("a block has the wrong size")
        if not self.tables.blocks[ending]:
            count: cython.size_t = _BY_NUMBER[ending].blocks
            self.tables.blocks[ending] = cython.cast(
                cython.pointer[CodeRef], PyMem_RawCalloc(count, cython.sizeof(CodeRef))
            )
            if not self.tables.blocks[ending]:
                raise MemoryError
        if len(self.loaded) >= self.capacity:
            old_ending, old_number, _ = self.loaded.popleft()
            self.tables.blocks[old_ending][old_number] = cython.NULL
        self.loaded.append((ending, number, block))
        codes: CodeRef = block
        self.tables.blocks[ending][number] = codes
        return codes

    def raise_error(self) -> None:
        error, self.error = self.error, None
        if error is not None:
            raise error


def find_ending_of(board: object) -> Ending | None:
    """The ending whose table holds the position. None if we can build no such table."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    placement = cython.declare(Placement)
    if read_placement(cython.cast(Board, board).pos, cython.address(placement)) and placement.count:
        return _BY_NUMBER[ending_of(cython.address(placement))]
    return None


def probe_code(tables: TablesPtr, metric: cython.int, pos: PositionRef) -> cython.int:
    """The code of any position, or NO_CODE. A table itself knows nothing of en passant."""
    placement = cython.declare(Placement)
    if not read_placement(pos, cython.address(placement)):
        return NO_CODE
    code: cython.int = read_code(tables, metric, cython.address(placement))
    if pos.en_passant != NO_SQUARE and code != NO_CODE:
        return _add_en_passant(tables, metric, pos, code)
    return code


def _add_en_passant(
    tables: TablesPtr, metric: cython.int, pos: PositionRef, code: cython.int
) -> cython.int:
    moves = cython.declare(MoveCode[MAX_MOVES])
    child = cython.declare(Position)
    best: cython.int = MATED
    for i in range(generate_all(pos, moves)):
        if kind_of(moves[i]) != EN_PASSANT:
            # Only now does the table count: with no other move, it would show a stalemate.
            best = max(best, code)
            continue
        make_move(pos, cython.address(child), moves[i])
        reply: cython.int = probe_code(tables, metric, cython.address(child))
        if reply == NO_CODE:
            return NO_CODE
        best = max(best, code_of_zeroing_move(metric, reply))
    return best


def read_code(tables: TablesPtr, metric: cython.int, placement: PlacementRef) -> cython.int:
    if not placement.count:
        return DRAWN
    address = cython.declare(Address)
    locate(placement, cython.address(address))
    row: CodeRef = _find_row(tables, metric, cython.address(address))
    if not row:
        return NO_CODE
    return row[address.square]


def read_row(
    tables: TablesPtr, metric: cython.int, placement: PlacementRef, wanted: Bitboard, codes: CodePtr
) -> cython.bint:
    """Read the codes for the squares of the black king that are `wanted`, and maybe others."""
    if not placement.count:
        memset(codes, DRAWN, ROW_BYTES)
        return True
    address = cython.declare(Address)
    locate(placement, cython.address(address))
    if address.is_swapped:
        # In that table our black king is the white one, so each square is in a row of its own.
        single: Placement = placement[0]
        while wanted:
            single.kings[BLACK] = lsb(wanted)
            code: cython.int = read_code(tables, metric, cython.address(single))
            if code == NO_CODE:
                return False
            codes[lsb(wanted)] = code
            wanted &= wanted - 1
        return True

    row: CodeRef = _find_row(tables, metric, cython.address(address))
    if not row:
        return False
    if not address.symmetry:
        memcpy(codes, row, ROW_BYTES)
        return True
    reflected: CodeRef = INDEX.symmetric[address.symmetry]
    for square in range(ROW_BYTES):
        codes[square] = row[reflected[square]]
    return True


def _find_row(tables: TablesPtr, metric: cython.int, address: AddressPtr) -> CodeRef:
    if address.ending == tables.draft_ending and address.part == tables.draft_part:
        return tables.draft[address.turn] + ROW_BYTES * address.row
    layout: LayoutRef = cython.address(INDEX.layouts[address.ending])
    side: cython.int = 2 * (metric * layout.parts + address.part) + address.turn
    number: cython.int = side * layout.blocks_per_side + (address.row >> BLOCK_SHIFT)
    block: CodeRef = cython.NULL
    if tables.blocks[address.ending]:
        block = tables.blocks[address.ending][number]
    if not block and tables.is_usable[address.ending]:
        block = _load_block(tables, address.ending, number)
    if not block:
        return cython.NULL
    return block + ROW_BYTES * (address.row & ((1 << BLOCK_SHIFT) - 1))


def _load_block(tables: TablesPtr, ending: cython.int, number: cython.int) -> CodeRef:
    with cython.gil:
        return _load_or_keep_error(cython.cast(Reader, tables.reader), ending, number)


def _load_or_keep_error(reader: Reader, ending: cython.int, number: cython.int) -> CodeRef:
    try:
        return reader.load(ending, number)
    except BaseException as error:
        reader.error = error
        if reader.is_fixed and isinstance(error, TablebaseError):
            reader.tables.is_usable[ending] = False
        return cython.NULL


def _describe(dtm_code: cython.int, dtz_code: cython.int, is_in_time: cython.bint) -> Probe:
    key: object = dtm_code << 9 | dtz_code << 1 | is_in_time
    probe = _PROBES.get(key)
    if probe is None:
        sign: cython.int = sign_of(dtm_code)
        dtm = sign * plies_of(DTM, dtm_code)
        if sign and dtz_code == DRAWN:
            probe = Probe(sign, dtm, None, 0)
        else:
            probe = Probe(2 * sign, dtm, sign * plies_of(DTZ, dtz_code), sign * is_in_time)
        _PROBES[key] = probe
    return probe
