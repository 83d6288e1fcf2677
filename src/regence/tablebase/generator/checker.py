# cython: infer_types=True
"""Counts a table's results, and checks that each position's value follows from those of its moves.

The check uses the ordinary move generator, and nothing of the retrograde analysis. A table that
passes it in every position is right, by induction on the distance.
"""

from collections import Counter
from math import factorial, prod

import cython
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.core.attacks import is_attacked
from cython.cimports.regence.board.core.bits import (
    ALL_SQUARES,
    Bitboard,
    bit,
    contains,
    lsb,
    popcount,
    widen,
)
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    BLACK,
    MAX_MOVES,
    WHITE,
    MoveCode,
    Position,
    PositionRef,
    occupied,
)
from cython.cimports.regence.tablebase.codes import (
    DRAWN,
    DTM,
    DTZ,
    LONGEST_DTZ,
    MATED,
    code_of_zeroing_move,
    loss_code,
    plies_of,
    sign_of,
    win_code,
)
from cython.cimports.regence.tablebase.index import (
    INDEX,
    MIRROR_FILES,
    ROW_BYTES,
    TRANSPOSE,
    Address,
    LayoutRef,
    Placement,
    PlacementPtr,
    PlacementRef,
    ending_of,
    extras_of,
    is_stored,
    legal_squares,
    locate,
    place_row,
    write_position,
)
from cython.cimports.regence.tablebase.reader import Reader, TablesPtr, probe_code, read_row
from cython.cimports.regence.tablebase.syzygy.lookup import NOT_FOUND
from cython.cimports.regence.tablebase.syzygy.probe import syzygy_dtz, syzygy_wdl
from cython.cimports.regence.tablebase.syzygy.table_set import table_set_of

from regence.board.piece import Piece
from regence.board.setup import Setup
from regence.tablebase.endings import ENDINGS, Ending
from regence.tablebase.files import BlockSource
from regence.tablebase.syzygy.tables import Syzygy

_BLOCK_MEMORY = 384 << 20
_DIAGONAL = cython.declare(Bitboard, 0x8040201008040201)
_ON_OR_BELOW_DIAGONAL = cython.declare(Bitboard, 0x80C0E0F0F8FCFEFF)


@cython.cclass
class Checker:
    """It counts every row that it is given, and follows the moves of about `one_in` so many.

    It also compares those with any Syzygy files that it is given.
    """

    def __cinit__(
        self, ending: Ending, source: BlockSource, one_in: uint64_t, syzygy: object
    ) -> None:
        if ending not in ENDINGS or not one_in:
            raise ValueError("there is no such table or sample")
        self.reader = Reader(source, _BLOCK_MEMORY)
        self.ending = ending.number
        self.one_in = one_in
        if syzygy is not None:
            self.syzygy = table_set_of(syzygy)
            self.syzygy_tables = cython.address(self.syzygy.tables)
        alike = Counter(ending.white + ending.black.lower())
        self.arrangements = prod(map(factorial, alike.values()))

    def __init__(
        self, ending: Ending, source: BlockSource, one_in: int, syzygy: Syzygy | None
    ) -> None:
        self.longest_mate = 0
        self.compared = 0
        self.differs_from_syzygy = False

    def check(self, first: cython.int, last: cython.int) -> str | None:
        """Go through these rows, which are numbered across the parts. Give the first wrong FEN."""
        layout: LayoutRef = cython.address(INDEX.layouts[self.ending])
        if self.is_busy or not 0 <= first <= last <= layout.parts * layout.rows:
            raise ValueError("these rows cannot be checked now")
        self.is_busy = True
        with cython.nogil:
            is_right = self.check_rows(first, last)
        self.is_busy = False
        self.reader.raise_error()
        if self.syzygy is not None and (errors := self.syzygy.errors()):
            raise errors[0]
        if is_right:
            return None
        setup = Setup()
        setup.turn = bool(self.position.turn)
        for square in range(64):
            if piece := self.position.board[square]:
                setup.pieces[square] = Piece(piece & 7, bool(piece >> 3))
        return setup.fen()

    def count(self, is_white: cython.bint, wdl: cython.int) -> int:
        """The number of positions with this result, as `TableTotals` counts them."""
        if not -2 <= wdl <= 2:
            raise ValueError("there is no such result")
        return self.counts[WHITE if is_white else BLACK][wdl + 2]

    def check_rows(self, first: cython.int, last: cython.int) -> cython.bint:
        rows: cython.int = INDEX.layouts[self.ending].rows
        placement = cython.declare(Placement)
        scramble: uint64_t = 0x9E3779B97F4A7C15
        for number in range(first, last):
            place_row(self.ending, number // rows, number % rows, cython.address(placement))
            if not is_stored(cython.address(placement), number // rows, number % rows):
                continue
            is_sampled: cython.bint = (number * scramble >> 32) % self.one_in == 0
            for turn in range(2):
                placement.turn = turn
                if not self.count_row(cython.address(placement)):
                    return False
                if is_sampled and not self.follow_moves(cython.address(placement)):
                    return False
        return True

    def count_row(self, placement: PlacementRef) -> cython.bint:
        squares: Bitboard = legal_squares(placement)
        if not squares:
            return True
        distinct: Bitboard = _distinct_squares(placement)
        squares &= distinct
        halved: Bitboard = 0
        if distinct == _ON_OR_BELOW_DIAGONAL and extras_of(placement) & ~_DIAGONAL:
            halved = _DIAGONAL  # There the reflection only exchanges two like pieces.
        dtm = cython.declare(uint8_t[ROW_BYTES])
        dtz = cython.declare(uint8_t[ROW_BYTES])
        if not read_row(cython.address(self.reader.tables), DTM, placement, squares, dtm):
            return False
        if not read_row(cython.address(self.reader.tables), DTZ, placement, squares, dtz):
            return False
        while squares:
            square: cython.int = lsb(squares)
            wdl: cython.int = sign_of(dtm[square]) + sign_of(dtz[square])
            self.counts[placement.turn][2 + wdl] += self.arrangements >> contains(halved, square)
            if dtm[square] > DRAWN:
                self.longest_mate = max(self.longest_mate, plies_of(DTM, dtm[square]))
            squares &= squares - 1
        return True

    def follow_moves(self, placement: PlacementPtr) -> cython.bint:
        others: Bitboard = extras_of(placement) | bit(placement.kings[WHITE])
        if popcount(others) <= placement.count:
            return True
        squares: Bitboard = ~(others | widen(bit(placement.kings[WHITE])))
        pos: PositionRef = cython.address(self.position)
        while squares:
            placement.kings[BLACK] = lsb(squares)
            write_position(placement, cython.address(self.position))
            idle_king: cython.int = placement.kings[pos.turn ^ 1]
            is_legal: cython.bint = not is_attacked(pos, pos.turn, idle_king, occupied(pos))
            if is_legal and not _follows_from_moves(cython.address(self.reader.tables), pos):
                return False
            if is_legal and self.syzygy_tables and not self.agrees_with_syzygy(pos):
                self.differs_from_syzygy = True
                return False
            squares &= squares - 1
        return True

    def agrees_with_syzygy(self, pos: PositionRef) -> cython.bint:
        their_wdl: cython.int = syzygy_wdl(self.syzygy_tables, pos)
        if their_wdl == NOT_FOUND:
            return True
        self.compared += 1
        dtz: cython.int = probe_code(cython.address(self.reader.tables), DTZ, pos)
        dtm: cython.int = probe_code(cython.address(self.reader.tables), DTM, pos)
        if their_wdl != sign_of(dtm) + sign_of(dtz):
            return False
        if dtz in (DRAWN, MATED):
            return True
        their_dtz: cython.int = syzygy_dtz(self.syzygy_tables, pos)
        # Some of their files round the distance down by one ply.
        return their_dtz == NOT_FOUND or 0 <= plies_of(DTZ, dtz) - abs(their_dtz) <= 1


def _distinct_squares(placement: PlacementRef) -> Bitboard:
    """The squares of the black king whose positions are not reflections of others in the table."""
    layout: LayoutRef = cython.address(INDEX.layouts[ending_of(placement)])
    symmetry: cython.int = MIRROR_FILES if layout.pawns else TRANSPOSE
    reflection: Placement = placement[0]
    reflection.kings[WHITE] = INDEX.symmetric[symmetry][placement.kings[WHITE]]
    for i in range(placement.count):
        reflection.squares[i] = INDEX.symmetric[symmetry][placement.squares[i]]
    address = cython.declare(Address)
    locate(cython.address(reflection), cython.address(address))
    if address.symmetry:
        return ALL_SQUARES
    if layout.pawns:
        return ALL_SQUARES if placement.kings[WHITE] & 7 < 4 else 0
    return _ON_OR_BELOW_DIAGONAL


def _follows_from_moves(tables: TablesPtr, pos: PositionRef) -> cython.bint:
    moves = cython.declare(MoveCode[MAX_MOVES])
    child = cython.declare(Position)
    count: cython.int = generate_all(pos, moves)
    dtm: cython.int = MATED if count or pos.checkers else DRAWN
    dtz: cython.int = dtm
    for i in range(count):
        make_move(pos, cython.address(child), moves[i])
        reply: cython.int = probe_code(tables, DTM, cython.address(child))
        dtm = max(dtm, code_of_zeroing_move(DTM, reply))  # Any move adds one ply to a mate.
        reply = probe_code(tables, DTZ, cython.address(child))
        if child.halfmove_clock:
            dtz = max(dtz, _code_of_quiet_move(reply))
        else:
            dtz = max(dtz, code_of_zeroing_move(DTZ, reply))
    return dtm == probe_code(tables, DTM, pos) and dtz == probe_code(tables, DTZ, pos)


def _code_of_quiet_move(child: cython.int) -> cython.int:
    if child == DRAWN or plies_of(DTZ, child) == LONGEST_DTZ:
        return DRAWN
    plies: cython.int = plies_of(DTZ, child) + 1
    return loss_code(DTZ, plies) if child > DRAWN else win_code(DTZ, plies)
