# cython: infer_types=True
"""`Prober`: turns the tables' values into scores, for one thread of a search."""

import cython
from cython.cimports.libc.stdlib import abs
from cython.cimports.regence.board.board import Board, public_move
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.bits import popcount
from cython.cimports.regence.board.core.movegen import generate_all
from cython.cimports.regence.board.core.position import make_move
from cython.cimports.regence.board.core.types import (
    MAX_MOVES,
    NULL_MOVE,
    MoveCode,
    Position,
    PositionPtr,
    PositionRef,
    occupied,
)
from cython.cimports.regence.engine.search.node import check_limits
from cython.cimports.regence.engine.search.searcher import Searcher
from cython.cimports.regence.engine.search.state import FramePtr, WorkerPtr
from cython.cimports.regence.engine.search.values import DRAW, MATE, NO_SCORE, TABLE_WIN
from cython.cimports.regence.engine.tables.prober import (
    FIFTY_MOVES,
    OWN_PIECES,
    SLOW_PROBE_DEPTH,
    ProbingPtr,
)
from cython.cimports.regence.support.platform.native import now
from cython.cimports.regence.tablebase.codes import (
    DRAWN,
    DTM,
    DTZ,
    MATED,
    NO_CODE,
    code_of_zeroing_move,
    plies_of,
    sign_of,
)
from cython.cimports.regence.tablebase.index import ENDING_COUNT
from cython.cimports.regence.tablebase.reader import Reader, probe_code
from cython.cimports.regence.tablebase.syzygy.lookup import NOT_FOUND
from cython.cimports.regence.tablebase.syzygy.probe import syzygy_dtz, syzygy_wdl
from cython.cimports.regence.tablebase.syzygy.table_set import table_set_of

from regence.board.move import Move
from regence.engine.tables.policy import TablePolicy
from regence.tablebase.errors import TablebaseError


@cython.cclass
class Prober:
    """It serves one search. `reader` has our own tables, and no other thread may use it."""

    def __cinit__(self, reader: Reader | None, policy: object, is_timed: object) -> None:
        self.reader = reader
        if reader is not None:
            self.probing.own = cython.address(reader.tables)
        if policy.syzygy is not None:
            self.files = table_set_of(policy.syzygy)
            self.probing.syzygy = cython.address(self.files.tables)
            most: cython.int = as_int(policy.syzygy_pieces, 0, 32, "the number of pieces")
            self.probing.syzygy_pieces = min(most, self.files.tables.largest)
        self.probing.syzygy_depth = policy.syzygy_depth
        self.probing.obeys_fifty_moves = policy.obeys_fifty_moves
        self.probing.is_timed = is_timed
        self.probing.started = now()

    def __init__(self, reader: Reader | None, policy: TablePolicy, is_timed: bool) -> None:
        """`__cinit__` does the work, so that no prober exists without its tables."""

    @property
    def hits(self) -> int:
        return self.probing.hits

    def attach(self, searcher: Searcher) -> None:
        """Have `searcher` probe, until its next `set_position` or `stop_probing`."""
        own_pieces: cython.int = OWN_PIECES if self.probing.own else 0
        pieces: cython.int = max(own_pieces, self.probing.syzygy_pieces)
        searcher.start_probing(self, _probe_node, cython.address(self.probing), pieces)

    def retry_missing_tables(self) -> None:
        """The reader gives a table up when it first misses it."""
        if self.reader is not None:
            self.reader.error = None
            for ending in range(1, ENDING_COUNT):
                self.reader.tables.is_usable[ending] = True

    def syzygy_errors(self) -> list[TablebaseError]:
        return [] if self.files is None else self.files.errors()

    def line_to_mate(self, board: Board, deadline: float) -> list[Move]:
        """The shortest mate against the longest defence, from our own tables.

        It stops short at the deadline, at a missing table, and where the fifty-move rule bars it.
        """
        pos: Position = board.pos[0]
        after = cython.declare(Position)
        line = []
        while self.probing.own and now() < deadline:
            move: cython.int = _step_towards_mate(
                cython.address(self.probing), cython.address(pos), cython.address(after)
            )
            if not move:
                break
            line.append(public_move(board, move))
            pos = after
        return line


def _probe_node(worker: WorkerPtr, frame: FramePtr, depth: cython.int) -> cython.int:
    probing: ProbingPtr = cython.cast(ProbingPtr, worker.probing)
    pos: PositionRef = cython.address(frame.position)
    pieces: cython.int = popcount(occupied(pos))
    start: cython.double = now()
    is_slow: cython.bint = probing.is_timed and 4 * probing.seconds > start - probing.started
    if is_slow and depth < SLOW_PROBE_DEPTH and frame.ply > 1:
        return NO_SCORE

    score: cython.int = NO_SCORE
    if probing.own:
        score = _own_score(probing, pos, frame.ply)
    is_deep_enough: cython.bint = depth >= probing.syzygy_depth
    if score == NO_SCORE and pieces - is_deep_enough < probing.syzygy_pieces:
        score = _syzygy_score(probing, pos, frame.ply)
    probing.hits += score != NO_SCORE
    probing.seconds += now() - start
    check_limits(worker)  # A probe may take as long as thousands of nodes.
    return score


def _own_score(probing: ProbingPtr, pos: PositionRef, ply: cython.int) -> cython.int:
    dtm: cython.int = probe_code(probing.own, DTM, pos)
    if dtm == NO_CODE:
        return NO_SCORE
    if dtm == DRAWN:
        return DRAW
    plies: cython.int = plies_of(DTM, dtm)
    if dtm == MATED or not probing.obeys_fifty_moves or pos.halfmove_clock + plies <= FIFTY_MOVES:
        return sign_of(dtm) * (MATE - ply - plies)
    # The rule may bar the shortest mate, or every mate.
    dtz: cython.int = probe_code(probing.own, DTZ, pos)
    if dtz == NO_CODE:
        return NO_SCORE
    if pos.halfmove_clock + plies_of(DTZ, dtz) > FIFTY_MOVES:
        return DRAW
    return sign_of(dtz) * (TABLE_WIN - ply)


def _syzygy_score(probing: ProbingPtr, pos: PositionRef, ply: cython.int) -> cython.int:
    wdl: cython.int = syzygy_wdl(probing.syzygy, pos)
    if wdl == NOT_FOUND:
        return NO_SCORE
    if not wdl or (probing.obeys_fifty_moves and abs(wdl) == 1):
        return DRAW
    if probing.obeys_fifty_moves and pos.halfmove_clock:
        dtz: cython.int = syzygy_dtz(probing.syzygy, pos)  # It may be rounded down by a ply.
        if dtz == NOT_FOUND or pos.halfmove_clock + abs(dtz) >= FIFTY_MOVES:
            return NO_SCORE
    return TABLE_WIN - ply if wdl > 0 else ply - TABLE_WIN


def _step_towards_mate(probing: ProbingPtr, pos: PositionRef, after: PositionPtr) -> cython.int:
    """The next move of the line, which is played into `after`. NULL_MOVE if there is none."""
    dtm: cython.int = probe_code(probing.own, DTM, pos)
    if dtm in (NO_CODE, DRAWN):
        return NULL_MOVE
    moves = cython.declare(MoveCode[MAX_MOVES])
    for i in range(generate_all(pos, moves)):
        make_move(pos, after, moves[i])
        reply: cython.int = probe_code(probing.own, DTM, after)
        if reply == NO_CODE or code_of_zeroing_move(DTM, reply) != dtm:
            continue
        if _own_score(probing, after, 0) not in (DRAW, NO_SCORE):
            return moves[i]
    return NULL_MOVE
