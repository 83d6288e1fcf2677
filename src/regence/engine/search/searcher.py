# cython: annotation_typing=False
"""`Searcher`: one thread of the compiled search, as Python drives it."""

from __future__ import annotations

import cython
from cython.cimports.libc.math import INFINITY
from cython.cimports.libc.stdint import UINT64_MAX, int16_t
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memset
from cython.cimports.posix.stdlib import posix_memalign
from cython.cimports.regence.board.board import Board, legal_code, plies_played, public_move
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.rule_set import rules_of
from cython.cimports.regence.board.core.types import MAX_MOVES, MoveCode, PositionRef
from cython.cimports.regence.engine.evaluation.evaluate import static_score
from cython.cimports.regence.engine.evaluation.nnue import Sums, network_width, refresh_sums
from cython.cimports.regence.engine.evaluation.variants.crazyhouse import evaluate_crazyhouse
from cython.cimports.regence.engine.evaluation.variants.losing import evaluate_losing
from cython.cimports.regence.engine.evaluation.variants.shatranj import evaluate_shatranj
from cython.cimports.regence.engine.search.node import POLL_INTERVAL, may_recur
from cython.cimports.regence.engine.search.search import search_root
from cython.cimports.regence.engine.search.state import (
    BLIND,
    FULL_SIGHT,
    PAST_FRAMES,
    PAST_KEYS,
    RECAPTURES_ONLY,
    FramePtr,
    Histories,
    Worker,
    WorkerPtr,
)
from cython.cimports.regence.engine.search.transposition_table import Table
from cython.cimports.regence.engine.search.values import (
    INFINITE,
    MATE,
    MATE_BOUND,
    MAX_PLY,
    NO_SCORE,
)

from regence.board.move import Move
from regence.engine.evaluation.nnue import load_network

MAX_DEPTH: int = MAX_PLY - 1
MAX_LINES: int = MAX_MOVES
MATE_SCORE: int = MATE
LEAST_MATE_SCORE: int = MATE_BOUND
INFINITE_SCORE: int = INFINITE

SEES_CAPTURES: int = FULL_SIGHT
SEES_RECAPTURES: int = RECAPTURES_ONLY
SEES_NO_REPLY: int = BLIND


class Searcher:
    """While one thread is in `search`, others may only read it or move its deadline."""

    def __cinit__(self, table: Table) -> None:
        if not isinstance(table, Table):
            raise TypeError(f"expected a Table, not {type(table).__name__}")
        load_network()
        self.table = table
        self.worker = cython.cast(WorkerPtr, calloc(1, cython.sizeof(Worker)))
        size = (MAX_PLY + 3) * 2 * network_width() * cython.sizeof(int16_t)
        if self.worker == cython.NULL or posix_memalign(cython.address(self.sums), 64, size):
            raise MemoryError
        n = cython.declare(cython.int)
        for n in range(MAX_PLY + 3):
            self.worker.frames[PAST_FRAMES + n].sums = (
                cython.cast(Sums, self.sums) + n * 2 * network_width()
            )
        self.worker.table = cython.address(self.table.buckets)
        self.start(Board())

    def __init__(self, table: Table) -> None:
        """`__cinit__` does the work, so that no searcher exists without its memory."""

    def __dealloc__(self) -> None:
        free(self.worker)
        free(self.sums)

    def forget(self) -> None:
        """Lose all that was learnt in earlier searches. The table is not ours alone to clear."""
        _require_idle(self)
        memset(cython.address(self.worker.histories), 0, cython.sizeof(Histories))

    def start(self, board: Board) -> None:
        """Take a new position, with the game that led to it, and lift all limits."""
        root = cython.declare(Board, Board.copy(board, stack=PAST_KEYS))
        _require_idle(self)
        self.root = root
        worker = cython.declare(WorkerPtr, self.worker)
        worker.losing = rules_of(root.pos).compulsory
        worker.evaluator = evaluate_shatranj
        if worker.losing:
            worker.evaluator = evaluate_losing
        elif rules_of(root.pos).pockets:
            worker.evaluator = evaluate_crazyhouse
        frame = cython.declare(FramePtr)
        n = cython.declare(cython.int)
        for n in range(PAST_FRAMES + MAX_PLY + 3):
            frame = worker.frames + n
            frame.ply = n - PAST_FRAMES
            frame.evaluation = NO_SCORE
            frame.killer = frame.cutoffs = frame.quiet = frame.reduction = 0
            frame.replies = worker.histories.continuation[0]

        frame = worker.frames + PAST_FRAMES
        frame.position = root.pos[0]
        if not root.pos.variant:
            refresh_sums(frame.sums, root.pos)
        frame.summed = True
        frame.reversible = 0
        worker.keys[PAST_KEYS] = root.pos.key
        pos = cython.declare(PositionRef, root.pos)
        while frame.reversible < plies_played(root) and may_recur(pos) and pos.last_move:
            pos -= 1
            frame.reversible += 1
            worker.keys[PAST_KEYS - frame.reversible] = pos.key

        memset(worker.effort, 0, cython.sizeof(worker.effort))
        worker.nodes = worker.deepest = 0
        self.limit(None, INFINITY)

    def limit(self, nodes: int | None, deadline: float) -> None:
        """Stop at this count of nodes, or this time. The clock is first read some nodes on."""
        self.worker.node_limit = UINT64_MAX if nodes is None else nodes
        self.worker.deadline = deadline
        self.worker.next_poll = min(self.worker.nodes + POLL_INTERVAL, self.worker.node_limit)
        self.worker.stopped = False

    def stop_at(self, deadline: float) -> None:
        self.worker.deadline = deadline

    def search(
        self, moves: list[Move], depth: int, alpha: int, beta: int, sight: int, selective: bool
    ) -> tuple[int, list[Move]]:
        """The score of the best of `moves`, and its line if it beat alpha. Releases the GIL."""
        low = cython.declare(cython.int, as_int(alpha, -INFINITE, INFINITE - 1, "alpha"))
        high = as_int(beta, low + 1, INFINITE, "beta")
        plies = as_int(depth, 1, MAX_PLY - 1, "a depth")
        seen = as_int(sight, BLIND, FULL_SIGHT, "a sight")
        prunes = cython.declare(cython.bint, selective)
        choices = tuple(moves)
        count = as_int(len(choices), 1, MAX_MOVES, "the number of moves")
        codes = cython.declare(MoveCode[MAX_MOVES])
        _require_idle(self)
        for n in range(count):
            codes[n] = legal_code(self.root, choices[n])
        self.worker.sight, self.worker.selective = seen, prunes
        score = cython.declare(cython.int)
        self.busy = True
        with cython.nogil:
            score = search_root(self.worker, codes, count, low, high, plies)
        self.busy = False
        frame = cython.declare(FramePtr, self.worker.frames + PAST_FRAMES)
        return score, [public_move(self.root, frame.line[n]) for n in range(frame.line_length)]

    def evaluate(self) -> int:
        """The static evaluation of the position, for the side to move."""
        _require_idle(self)
        return static_score(self.worker, self.worker.frames + PAST_FRAMES)

    def share_of(self, move: Move) -> float:
        """The part of all nodes that was spent on one move."""
        code = legal_code(self.root, move)
        return self.worker.effort[code & 4095] / max(1.0, self.worker.nodes)

    @property
    def nodes(self) -> int:
        return self.worker.nodes

    @property
    def deepest(self) -> int:
        return self.worker.deepest

    @property
    def stopped(self) -> bool:
        return self.worker.stopped


def _require_idle(searcher: Searcher) -> cython.int:
    if searcher.busy:
        raise RuntimeError("this searcher is in use by another thread")
    return 0
