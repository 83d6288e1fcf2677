"""`Search`: one search from start to finish, with its limits, threads, reports and choice."""

import math
import threading
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, NotRequired, TypedDict

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import Cp, Mate, PovScore, Score
from regence.engine import levels, technique
from regence.engine.book import Book, pick_book_move
from regence.engine.chances import Wdl, to_centipawns, wdl_of
from regence.engine.evaluation.variants.registry import require_evaluation
from regence.engine.limit import Limit, is_timed
from regence.engine.search.iterative_deepening import RootMove, SearchPlan, iterative_deepening
from regence.engine.search.searcher import (
    MATE_SCORE,
    MAX_DEPTH,
    MIN_MATE_SCORE,
    MIN_PROVEN_MATE_SCORE,
    TABLE_WIN_SCORE,
    Searcher,
)
from regence.engine.search.thread_pool import ThreadPool
from regence.engine.search.time_manager import TimeManager, optimum_scale
from regence.engine.tables.policy import NO_TABLES, TablePolicy
from regence.support.platform.native import now

if TYPE_CHECKING:
    from regence.engine.tables.search_tables import SearchTables

_WEAKENED_HASH_MB = 2
# Mates of up to this many moves are looked for with no pruning: always, and under a mate limit.
_FULL_WIDTH_MATE = 2
_FULL_WIDTH_MATE_ON_REQUEST = 4
_MIN_NODES_FOR_FULL_WIDTH = 50_000  # with fewer, that would cost too much depth
# Even a forced move or a book move needs a score, since GUIs adjudicate by it.
_FORCED_MOVE_DEPTH = 6
_TABLE_WIN_CENTIPAWNS = 20_000  # GUIs know this score, less the plies, as a win by the tables.


class InfoDict(TypedDict):
    """One line of analysis, as a dict. Its keys are those of python-chess's `InfoDict`.

    Attributes:
        score: The score of the line.
        wdl: The expected wins, draws and losses for the side to move.
        pv: The moves of the line. It is empty only if the side to move has no move.
        multipv: The rank of the line, from 1 for the best.
        depth: The depth of the search, in half-moves.
        seldepth: The greatest depth that the search reached in any line.
        nodes: The number of positions searched so far.
        nps: Nodes per second.
        time: The seconds since the search began.
        hashfull: How full the hash table is, out of 1000.
        lowerbound: Present and true if the search was stopped and the true score may be higher.
        upperbound: Present and true if the true score may be lower. Only other engines give it.
        tbhits: The positions that were found in endgame tables. Another engine may omit it.
    """

    score: PovScore
    wdl: Wdl
    pv: list[Move]
    multipv: int
    depth: int
    seldepth: int
    nodes: int
    nps: int
    time: float
    hashfull: int
    lowerbound: NotRequired[bool]
    upperbound: NotRequired[bool]
    tbhits: NotRequired[int]


class Search:
    """One thread calls `run`, which starts its clock. Any thread may `stop` it at any moment."""

    def __init__(
        self,
        board: Board,
        limit: Limit,
        *,
        root_moves: Sequence[Move] = (),
        multipv: int = 1,
        level: int = levels.FULL_STRENGTH,
        rng: Random | None = None,
        book: Book | None = None,
        pondering: bool = False,
        overhead: float = 0,
        tables: TablePolicy = NO_TABLES,
    ) -> None:
        require_evaluation(board.variant)
        self._start_time = 0.0
        self._board = board
        self._moves = list(dict.fromkeys(root_moves) or board.legal_moves)
        self._limit = limit
        self._multipv = multipv
        self._rng = rng or Random()
        self._is_weakened = level < levels.FULL_STRENGTH
        self._level = levels.LEVELS[level]
        if technique.has_learnt_mate(self._level, board):
            self._level = technique.with_care(self._level)
        self._level = levels.level_for_one_move(self._level, board, self._rng)
        self._table_policy = self._choose_tables(tables)
        self._tables: SearchTables | None = None
        self.is_from_book = False
        if book and not root_moves:
            self._consult_book(book)
        self._time_manager = TimeManager(limit, board.turn, overhead)

        self._lock = threading.RLock()  # guards the next four; a finaliser may call `stop`
        self._is_pondering = pondering
        self._stop_on_ponderhit = False  # it would have moved, if it were not pondering
        self._deadline = math.inf
        self._searchers: list[Searcher] = []

    def _choose_tables(self, policy: TablePolicy) -> TablePolicy | None:
        if not self._is_weakened:
            return policy.for_search(self._board, self._limit)
        if policy.own is not False and technique.knows_by_heart(self._level, self._board):
            return TablePolicy(policy.own or True, on_build=policy.on_build)
        return None

    def _consult_book(self, book: Book) -> None:
        if move := pick_book_move(book, self._board, self._rng, self._level.book_plies):
            self._moves = [move]
            self.is_from_book = True
            self._level = self._level._replace(depth=min(self._level.depth, _FORCED_MOVE_DEPTH))

    def stop(self) -> None:
        with self._lock:
            self._is_pondering = False
            self._stop_at(-math.inf)

    def renew_lock(self) -> None:
        """Call this in a forked child, where the thread that held the lock does not exist."""
        self._lock = threading.RLock()

    def ponderhit(self) -> None:
        """The expected move was played, and our clock now runs."""
        with self._lock:
            was_pondering = self._is_pondering
            self._is_pondering = False
            if was_pondering and self._start_time:
                # It must not undo a stop that the helpers have yet to see.
                left = 0 if self._stop_on_ponderhit else self._time_manager.maximum
                self._stop_at(min(self._deadline, now() + left))

    def run(
        self, pool: ThreadPool, report: Callable[[list[InfoDict]], object] = lambda infos: None
    ) -> list[InfoDict]:
        """Return the last report. Its first line starts with the move to play."""
        with self._lock:
            self._start_time = now()
            if not self._is_pondering:
                self._deadline = min(self._deadline, self._start_time + self._time_manager.maximum)
        if self._is_weakened:
            # It gets a fresh table, or the results of deeper searches would make it stronger.
            pool = ThreadPool(_WEAKENED_HASH_MB)
        if not self._moves:
            root_moves = [RootMove(_final_score(self._board), [], 0)]
        else:
            self._tables = self._open_tables(pool)
            try:
                root_moves = self._search(pool, report)
            finally:
                if self._tables:
                    self._tables.finish()
        final = self._make_infos(pool, root_moves, searched=bool(self._moves))
        self._tables = None
        report(final)
        return final

    def _open_tables(self, pool: ThreadPool) -> "SearchTables | None":
        if self._table_policy is None:
            return None
        from regence.engine.tables.search_tables import SearchTables

        has_time_limit = is_timed(self._limit)
        waits = not has_time_limit or (
            self._is_weakened
            and technique.has_time_to_solve(self._board, self._time_manager.maximum)
        )
        return SearchTables(
            self._table_policy,
            self._board,
            pool,
            is_urgent=waits or self._table_policy.is_urgent,
            may_wait=lambda: waits and now() < self._deadline,
            deadline=(lambda: self._deadline) if has_time_limit else None,
        )

    def _search(
        self, pool: ThreadPool, report: Callable[[list[InfoDict]], object]
    ) -> list[RootMove]:
        plan = self._make_plan()
        main, *others = pool.searchers
        helper_results: list[RootMove] = []
        self._prepare_searchers(pool)
        moves, tables = self._moves, self._tables
        if tables and not self._is_weakened:
            moves = tables.prepare(moves, plan.multipv)
            deepening = tables.iterate(self._moves, plan)
        else:
            if tables and (outcomes := tables.rank_moves(moves)):
                moves = technique.moves_of_technique(self._board, outcomes, self._level, self._rng)
            deepening = iterative_deepening(main, moves, plan)
        helpers = [
            threading.Thread(target=self._run_helper, args=(other, moves, helper_results))
            for other in others
            if moves
        ]
        iterations: list[RootMove] = []
        try:
            for helper in helpers:
                helper.start()
            for root_moves in deepening:
                iterations.append(root_moves[0])
                if (
                    main.stopped
                    or root_moves[0].depth == plan.max_depth
                    or self._should_stop(main, iterations)
                ):
                    break
                if not self._is_weakened:
                    report(self._make_infos(pool, root_moves))
        finally:
            with self._lock:
                self._stop_at(-math.inf)
            for helper in helpers:
                if helper.is_alive():
                    helper.join()
            with self._lock:
                self._searchers = []
        if self._is_weakened:
            return [levels.pick_root_move(self._board, root_moves, self._level, self._rng)]
        if plan.multipv > 1 or (tables and tables.ranking):
            return root_moves
        best = _pick_best_thread(root_moves[0], helper_results, plan.max_depth)
        return [tables.extend_to_mate(best) if tables else best]

    def _make_plan(self) -> SearchPlan:
        level, mate = self._level, self._limit.mate
        max_depth = min(level.depth, self._limit.depth or MAX_DEPTH)
        if self._is_weakened:
            return SearchPlan(level.candidates, max_depth, level.qsearch_depth)
        if not mate:
            if self._limit.nodes and self._limit.nodes < _MIN_NODES_FOR_FULL_WIDTH:
                return SearchPlan(self._multipv, max_depth)
            return SearchPlan(self._multipv, max_depth, full_width_depth=2 * _FULL_WIDTH_MATE - 1)
        if mate <= _FULL_WIDTH_MATE_ON_REQUEST:
            return SearchPlan(
                self._multipv, min(max_depth, 2 * mate - 1), full_width_depth=2 * mate - 1
            )
        # Pruning can hide a mate for many plies, but where there is none the search must end.
        return SearchPlan(self._multipv, min(max_depth, 4 * mate + 16), full_width_depth=5)

    def _prepare_searchers(self, pool: ThreadPool) -> None:
        nodes = self._limit.nodes
        if self._is_weakened:
            nodes = min(nodes or self._level.nodes, self._level.nodes)
        nodes_per_thread = None if nodes is None else max(1, nodes // pool.threads)
        pool.table.new_search()
        for searcher in pool.searchers:
            searcher.set_position(self._board)
        with self._lock:
            self._searchers = pool.searchers
            for searcher in pool.searchers:
                searcher.set_limits(nodes_per_thread, self._deadline)

    def _run_helper(self, searcher: Searcher, moves: list[Move], results: list[RootMove]) -> None:
        """Search the same tree. What it leaves in the table speeds up the main thread."""
        *_, last_iteration = iterative_deepening(searcher, moves, SearchPlan())
        results.append(last_iteration[0])

    def _stop_at(self, deadline: float) -> None:
        self._deadline = deadline
        for searcher in self._searchers:
            searcher.set_deadline(deadline)

    def _should_stop(self, main: Searcher, iterations: list[RootMove]) -> bool:
        """Whether to stop now, given the best root move of each iteration."""
        best = iterations[-1]
        mate = _to_public_score(self._board, best.score).mate()
        if self._limit.mate and mate and 0 < mate <= self._limit.mate:
            return True
        has_thought_enough = self._has_thought_enough(main, iterations, mate)
        with self._lock:
            self._stop_on_ponderhit = has_thought_enough
            return has_thought_enough and not self._is_pondering

    def _has_thought_enough(
        self, main: Searcher, iterations: list[RootMove], mate: int | None
    ) -> bool:
        """Time is saved only when there is a clock."""
        if self._time_manager.optimum == math.inf:
            return False
        best = iterations[-1]
        if len(self._moves) == 1 and best.depth >= _FORCED_MOVE_DEPTH:
            return True
        if mate is not None and best.depth >= 3 * abs(mate) + 6:
            return True
        last_change = max(
            (other.depth for other in iterations if other.move != best.move), default=0
        )
        two_iterations_ago = iterations[max(0, len(iterations) - 3)]
        score_drop = two_iterations_ago.score - best.score
        scale = optimum_scale(main.node_share(best.move), best.depth - last_change, score_drop)
        elapsed: float = now() - self._start_time
        return elapsed >= self._time_manager.optimum * scale

    def _make_infos(
        self, pool: ThreadPool, root_moves: list[RootMove], *, searched: bool = True
    ) -> list[InfoDict]:
        seconds = now() - self._start_time
        nodes = sum(searcher.nodes for searcher in pool.searchers) if searched else 0
        hits = self._tables.hits if self._tables else 0
        nodes = nodes or hits  # The tables may have answered with no search.
        infos = []
        for rank, root_move in enumerate(root_moves, 1):
            info = InfoDict(
                score=PovScore(_to_public_score(self._board, root_move.score), self._board.turn),
                wdl=wdl_of(self._board, root_move),
                pv=list(root_move.pv),
                multipv=rank,
                depth=root_move.depth,
                seldepth=max(len(root_move.pv), pool.searchers[0].seldepth if searched else 0),
                nodes=nodes,
                nps=round(nodes / max(seconds, 1e-6)),
                time=seconds,
                hashfull=pool.table.hashfull(),
                tbhits=hits,
            )
            if not root_move.is_exact:
                info["lowerbound"] = True
            infos.append(info)
        return infos


def _pick_best_thread(main: RootMove, helper_results: list[RootMove], max_depth: int) -> RootMove:
    """A helper's result is preferred if it is deeper and scores more. A proven mate stands."""
    if main.score <= -MIN_MATE_SCORE:
        return main
    deeper = (
        root_move
        for root_move in helper_results
        if root_move.is_exact and main.depth < root_move.depth <= max_depth
    )
    return max((main, *deeper), key=lambda root_move: root_move.score)


def _final_score(board: Board) -> int:
    """The score of a position with no legal move."""
    if board.is_variant_win():
        return MATE_SCORE
    return -MATE_SCORE if board.is_check() or board.is_variant_loss() else 0


def _to_public_score(board: Board, value: int) -> Score:
    """The search counts a mate in half-moves, down from MATE_SCORE."""
    if abs(value) < MIN_MATE_SCORE:
        return Cp(to_centipawns(board, value))
    if abs(value) < MIN_PROVEN_MATE_SCORE:
        win = Cp(_TABLE_WIN_CENTIPAWNS - (TABLE_WIN_SCORE - abs(value)))
        return win if value > 0 else -win
    moves = (MATE_SCORE - abs(value) + 1) // 2
    return -Mate(-moves) if value > 0 else Mate(-moves)
