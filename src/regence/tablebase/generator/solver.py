# cython: infer_types=True
"""Solves one part of a table in one metric, slice by slice, without the GIL."""

from collections.abc import Iterator

import cython
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.attacks import ATTACKS
from cython.cimports.regence.board.core.bits import Bitboard, bit, lsb, popcount, relative_square
from cython.cimports.regence.board.core.types import BLACK, WHITE
from cython.cimports.regence.support.platform.native import allocate_huge_pages, free_pages
from cython.cimports.regence.tablebase.generator.exits import score_exits
from cython.cimports.regence.tablebase.generator.retrograde import find_wins
from cython.cimports.regence.tablebase.generator.slice import KingStep, SlicePtr
from cython.cimports.regence.tablebase.index import (
    BLOCK_SHIFT,
    INDEX,
    ROW_BYTES,
    TRIANGLE_SIZE,
    LayoutRef,
    Placement,
    is_stored,
    place_row,
)
from cython.cimports.regence.tablebase.reader import CodePtr, Reader

from regence.tablebase.endings import ENDINGS, METRICS, Ending
from regence.tablebase.files import BlockSource

_BYTES_PER_SLICE_ROW = 6 * 8 + 2 * 4 + 3  # the arrays of a `Slice` other than its codes
_BLOCK_MEMORY = (
    96 << 20
)  # This holds a square of the king in the four tables that a pawn can reach.


def memory_to_solve(ending: Ending) -> int:
    """The most bytes that solving one part takes."""
    return _size_of_arrays(ending) + min(_BLOCK_MEMORY, 8 * ROW_BYTES * ending.rows)


def _size_of_arrays(ending: Ending) -> int:
    slice_rows = ending.rows // 64 ** max(0, ending.pawns - 1)
    return 2 * ROW_BYTES * ending.rows + _BYTES_PER_SLICE_ROW * slice_rows


@cython.cclass
class PartSolver:
    """`source` must give the blocks of all the parts and tables that this part leads to."""

    def __cinit__(
        self, ending: Ending, metric: cython.int, part: cython.int, source: BlockSource
    ) -> None:
        if ending not in ENDINGS or not (0 <= metric < METRICS and 0 <= part < ending.parts):
            raise ValueError("there is no such part")
        self.reader = Reader(source, _BLOCK_MEMORY)
        self.rows = ending.rows
        self.memory_size = _size_of_arrays(ending)
        self.memory = cython.cast(CodePtr, allocate_huge_pages(self.memory_size))
        if not self.memory:
            raise MemoryError

        slice: SlicePtr = cython.address(self.slice)
        slice.tables = cython.address(self.reader.tables)
        slice.metric = metric
        slice.ending = slice.tables.draft_ending = ending.number
        slice.part = slice.tables.draft_part = part
        _describe_slice(slice, cython.address(INDEX.layouts[slice.ending]))

        used: cython.size_t = 0
        at: cython.pointer[cython.size_t] = cython.address(used)
        rows: cython.size_t = slice.rows
        for i in range(2):
            self.codes[i] = cython.cast(CodePtr, self.take(at, ROW_BYTES * self.rows))
            slice.tables.draft[i] = self.codes[i]
            slice.legal[i] = cython.cast(cython.pointer[Bitboard], self.take(at, 8 * rows))
            slice.losses[i].squares = cython.cast(cython.pointer[Bitboard], self.take(at, 8 * rows))
            slice.losses[i].rows = cython.cast(cython.p_int, self.take(at, 4 * rows))
        slice.not_won = cython.cast(cython.pointer[Bitboard], self.take(at, 8 * rows))
        slice.may_lose = cython.cast(cython.pointer[Bitboard], self.take(at, 8 * rows))
        slice.win_due = cython.cast(CodePtr, self.take(at, rows))
        slice.loss_due = cython.cast(CodePtr, self.take(at, rows))
        slice.has_won = cython.cast(CodePtr, self.take(at, rows))

    def __init__(self, ending: Ending, metric: int, part: int, source: BlockSource) -> None:
        """All is set up in `__cinit__`, which cannot be skipped or called twice."""

    def __dealloc__(self) -> None:
        free_pages(self.memory, self.memory_size)

    def solve(self) -> Iterator[bytes]:
        """Solve the part, and give its blocks. They end early if another thread calls `stop`."""
        if self.has_begun:
            raise RuntimeError("a part can be solved only once")
        self.has_begun = True
        with cython.nogil:
            self.solve_slices()
        self.reader.raise_error()
        size: cython.Py_ssize_t = ROW_BYTES * self.rows
        block_size: cython.Py_ssize_t = ROW_BYTES << BLOCK_SHIFT
        for turn in range(2):
            for start in range(0, size, block_size):
                if self.slice.is_stopped:
                    return
                yield self.codes[turn][start : min(start + block_size, size)]

    def stop(self) -> None:
        self.slice.is_stopped = True

    def take(self, used: cython.pointer[cython.size_t], size: cython.size_t) -> cython.p_void:
        used[0] += size
        return self.memory + used[0] - size

    def solve_slices(self) -> cython.bint:
        """The slices whose pawns are further on come first, since the others lead to them."""
        slice: SlicePtr = cython.address(self.slice)
        layout: LayoutRef = cython.address(INDEX.layouts[slice.ending])
        placement = cython.declare(Placement)
        for order in range(self.rows // slice.rows):
            number: cython.int = 0
            for pawn in range(1, layout.pawns):
                steps_back: cython.int = order >> 6 * (layout.pawns - 1 - pawn) & 63
                number = number << 6 | relative_square(layout.pieces[pawn] >> 3, 63 - steps_back)
            slice.first_row = number * slice.rows
            place_row(slice.ending, slice.part, slice.first_row, cython.address(placement))
            slice.pawns = 0
            for pawn in range(layout.pawns):
                slice.pawns |= bit(placement.squares[pawn])
            if popcount(slice.pawns) < layout.pawns:
                continue
            if not is_stored(cython.address(placement), slice.part, slice.first_row):
                continue
            for turn in range(2):
                slice.codes[turn] = self.codes[turn] + ROW_BYTES * slice.first_row
            if not (score_exits(slice) and find_wins(slice, WHITE) and find_wins(slice, BLACK)):
                return False
            _fill_unused(slice)
        return True


def _describe_slice(slice: SlicePtr, layout: LayoutRef) -> cython.void:
    slice.count = layout.count - layout.pawns
    for piece in range(slice.count):
        slice.pieces[piece] = layout.pieces[layout.pawns + piece]
        slice.shifts[piece] = 6 * (slice.count - 1 - piece)
    slice.king_shift = 6 * slice.count
    slice.king_places = 64 if layout.pawns else TRIANGLE_SIZE
    slice.rows = slice.king_places << slice.king_shift
    for place in range(slice.king_places):
        slice.king_squares[place] = place if layout.pawns else INDEX.triangle[place]
        _list_king_steps(slice, place, layout.pawns > 0)


def _list_king_steps(slice: SlicePtr, place: cython.int, has_pawns: cython.bint) -> cython.void:
    targets: Bitboard = ATTACKS.king[slice.king_squares[place]]
    while targets:
        for symmetry in range(1 if has_pawns else 8):
            square: cython.int = INDEX.symmetric[symmetry][lsb(targets)]
            new_place: cython.int = square if has_pawns else INDEX.triangle_place[square]
            if has_pawns or INDEX.triangle[new_place] == square:
                step: KingStep = KingStep(new_place << slice.king_shift, symmetry)
                slice.steps[place][slice.step_counts[place]] = step
                slice.step_counts[place] += 1
        targets &= targets - 1


def _fill_unused(slice: SlicePtr) -> cython.void:
    """No probe reads illegal positions or repeated rows, so they get what compresses best."""
    placement = cython.declare(Placement)
    for row in range(slice.rows):
        place_row(slice.ending, slice.part, slice.first_row + row, cython.address(placement))
        is_read: cython.bint = is_stored(
            cython.address(placement), slice.part, slice.first_row + row
        )
        for turn in range(2):
            codes: CodePtr = slice.codes[turn] + ROW_BYTES * row
            legal: Bitboard = slice.legal[turn][row] if is_read else 0
            if not legal:
                memset(codes, codes[-1] if row else 0, ROW_BYTES)
                continue
            first: uint8_t = codes[lsb(legal)]
            unused: Bitboard = ~legal
            while unused:
                square: cython.int = lsb(unused)
                codes[square] = codes[square - 1] if square else first
                unused &= unused - 1
