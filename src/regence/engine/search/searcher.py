# cython: annotation_typing=False
"""`Searcher`: one thread of the compiled search, as Python drives it."""

from __future__ import annotations

import cython
from cython.cimports.libc.math import INFINITY
from cython.cimports.libc.stdint import UINT64_MAX, int16_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.board import Board, legal_code, plies_played, public_move
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import MAX_MOVES, MoveCode, PositionRef
from cython.cimports.regence.engine.evaluation.evaluate import evaluate
from cython.cimports.regence.engine.evaluation.nnue import (
    Accumulator,
    network_width,
    refresh_accumulator,
)
from cython.cimports.regence.engine.evaluation.variants.registry import evaluator_for
from cython.cimports.regence.engine.search.node import POLL_INTERVAL, can_repeat
from cython.cimports.regence.engine.search.search import search_root
from cython.cimports.regence.engine.search.state import (
    FULL_QSEARCH_DEPTH,
    NO_QSEARCH,
    PAST_FRAMES,
    PAST_KEYS,
    RECAPTURES_ONLY,
    FramePtr,
    Histories,
    TableProbe,
    Worker,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.transposition_table import TranspositionTable
from cython.cimports.regence.engine.search.values import (
    INFINITE,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    NO_SCORE,
    TABLE_WIN,
)
from cython.cimports.regence.support.platform.native import allocate_pages, free_pages

from regence.board.move import Move
from regence.engine.evaluation.nnue import load_network
from regence.engine.evaluation.variants.registry import CHESS_BASED

# The constants of the compiled search, for Python.
MAX_DEPTH: int = MAX_PLY - 1
MAX_MULTIPV: int = MAX_MOVES
MATE_SCORE: int = MATE
MIN_MATE_SCORE: int = MATE_BOUND
TABLE_WIN_SCORE: int = TABLE_WIN
MIN_PROVEN_MATE_SCORE: int = TABLE_WIN + 1  # From here on, the distance to mate is known.
INFINITE_SCORE: int = INFINITE

QSEARCH_CAPTURES: int = FULL_QSEARCH_DEPTH
QSEARCH_RECAPTURES: int = RECAPTURES_ONLY
QSEARCH_NOTHING: int = NO_QSEARCH


class Searcher:
    """While one thread is in `search`, others may only read its counters or change its deadline."""

    def __cinit__(self, table: TranspositionTable) -> None:
        if not isinstance(table, TranspositionTable):
            raise TypeError(f"expected a transposition table, not {type(table).__name__}")
        load_network()
        self.table = table
        self.worker = cython.cast(WorkerPtr, calloc(1, cython.sizeof(Worker)))
        self.accumulators_size = (MAX_PLY + 3) * 2 * network_width() * cython.sizeof(int16_t)
        self.accumulators = allocate_pages(self.accumulators_size)
        if not self.worker or not self.accumulators:
            raise MemoryError
        n = cython.declare(cython.int)
        for n in range(MAX_PLY + 3):
            self.worker.frames[PAST_FRAMES + n].accumulator = (
                cython.cast(Accumulator, self.accumulators) + n * 2 * network_width()
            )
        self.worker.tt = cython.address(self.table.tt)
        self.set_position(Board())

    def __init__(self, table: TranspositionTable) -> None:
        """`__cinit__` does the work, so that no searcher exists without its memory."""

    def __dealloc__(self) -> None:
        free(self.worker)
        free_pages(self.accumulators, self.accumulators_size)

    def clear(self) -> None:
        """Clear the histories. The table is shared, so its owner clears that."""
        _require_idle(self)
        memset(cython.address(self.worker.histories), 0, cython.sizeof(Histories))

    def set_position(self, board: Board) -> None:
        """Take a new position, with the game that led to it, and drop all limits and tables."""
        root = cython.declare(Board, Board.copy(board, stack=PAST_KEYS))
        _require_idle(self)
        worker = cython.declare(WorkerPtr, self.worker)
        worker.evaluator = evaluator_for(root.variant)
        self.root = root
        worker.uses_network = not root.pos.variant or root.variant in CHESS_BASED
        worker.is_losing_chess = rules_of(root.pos).forced_captures
        frame = cython.declare(FramePtr)
        n = cython.declare(cython.int)
        for n in range(PAST_FRAMES + MAX_PLY + 3):
            frame = worker.frames + n
            frame.ply = n - PAST_FRAMES
            frame.static_eval = NO_SCORE
            frame.killer = frame.cutoff_count = frame.quiet_move = frame.reduction = 0
            frame.continuation_history = worker.histories.continuation[0]

        frame = worker.frames + PAST_FRAMES
        frame.position = root.pos[0]
        if worker.uses_network:
            refresh_accumulator(frame.accumulator, root.pos)
        frame.is_accumulator_ready = True
        frame.reversible_plies = 0
        worker.keys[PAST_KEYS] = root.pos.key
        # A board keeps its earlier positions in the array before `root.pos`.
        pos = cython.declare(PositionRef, root.pos)
        while frame.reversible_plies < plies_played(root) and can_repeat(pos) and pos.last_move:
            pos -= 1
            frame.reversible_plies += 1
            worker.keys[PAST_KEYS - frame.reversible_plies] = pos.key

        memset(worker.root_move_nodes, 0, cython.sizeof(worker.root_move_nodes))
        worker.nodes = worker.seldepth = 0
        self.set_limits(None, INFINITY)
        self.stop_probing()

    def start_probing(
        self, prober: object, probe: TableProbe, probing: cython.p_void, pieces: cython.int
    ) -> None:
        _require_idle(self)
        self.prober = prober
        self.worker.probe_tables = probe
        self.worker.probing = probing
        self.worker.table_pieces = pieces

    def stop_probing(self) -> None:
        _require_idle(self)
        self.worker.table_pieces = 0
        self.prober = None

    def set_limits(self, nodes: int | None, deadline: float) -> None:
        """Stop at this node count or this time. The clock is first read after some nodes."""
        self.worker.node_limit = UINT64_MAX if nodes is None else nodes
        self.worker.deadline = deadline
        self.worker.next_poll = min(self.worker.nodes + POLL_INTERVAL, self.worker.node_limit)
        self.worker.stopped = False

    def set_deadline(self, deadline: float) -> None:
        self.worker.deadline = deadline

    def search(
        self,
        moves: list[Move],
        depth: int,
        alpha: int,
        beta: int,
        qsearch_depth: int,
        selective: bool,
    ) -> tuple[int, list[Move]]:
        """The score of the best of `moves`, and its PV if it beat alpha. Releases the GIL."""
        # Converting an argument may run Python code, so it is done before `_require_idle`.
        low = cython.declare(cython.int, as_int(alpha, -INFINITE, INFINITE - 1, "alpha"))
        high = as_int(beta, low + 1, INFINITE, "beta")
        plies = as_int(depth, 1, MAX_PLY - 1, "a depth")
        capture_plies = as_int(qsearch_depth, NO_QSEARCH, FULL_QSEARCH_DEPTH, "a quiescence depth")
        is_selective = cython.declare(cython.bint, selective)
        choices = tuple(moves)
        count = as_int(len(choices), 1, MAX_MOVES, "the number of moves")
        codes = cython.declare(MoveCode[MAX_MOVES])
        _require_idle(self)
        for n in range(count):
            codes[n] = legal_code(self.root, choices[n])
        self.worker.qsearch_depth = capture_plies
        self.worker.selective = is_selective
        score = cython.declare(cython.int)
        self.is_busy = True
        with cython.nogil:
            score = search_root(self.worker, codes, count, low, high, plies)
        self.is_busy = False
        frame = cython.declare(FramePtr, self.worker.frames + PAST_FRAMES)
        return score, [public_move(self.root, frame.pv[n]) for n in range(frame.pv_length)]

    def evaluate(self) -> int:
        """The static evaluation of the position, for the side to move."""
        _require_idle(self)
        return evaluate(self.worker, self.worker.frames + PAST_FRAMES)

    def node_share(self, move: Move) -> float:
        """The fraction of all nodes that was spent on one root move."""
        code = legal_code(self.root, move)
        return self.worker.root_move_nodes[code & 4095] / max(1.0, self.worker.nodes)

    @property
    def nodes(self) -> int:
        return self.worker.nodes

    @property
    def seldepth(self) -> int:
        return self.worker.seldepth

    @property
    def stopped(self) -> bool:
        return self.worker.stopped


def _require_idle(searcher: Searcher) -> cython.int:
    if searcher.is_busy:
        raise RuntimeError("this searcher is in use by another thread")
    return 0
