"""One search from start to finish: its limits, its threads, its reports and its choice."""

import math
import threading
from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import NotRequired, TypedDict

from regence.board.board import Board
from regence.board.move import Move
from regence.board.score import Cp, Mate, PovScore, Score
from regence.engine import levels
from regence.engine.book import Book, book_move
from regence.engine.limit import Limit
from regence.engine.search.iterative_deepening import Line, Plan, deepen
from regence.engine.search.node import now
from regence.engine.search.searcher import LEAST_MATE_SCORE, MATE_SCORE, MAX_DEPTH, Searcher
from regence.engine.search.thread_pool import Pool
from regence.engine.search.time_manager import budget_for, urgency
from regence.engine.wdl import Wdl, chances, scaled

_LEVEL_MEGABYTES = 2
# Mates of up to this many moves are looked for with no pruning: always, and under a mate limit.
_SURE_MATE, _SURE_MATE_ON_REQUEST = 2, 4
_NODES_TO_BE_SURE = 50_000  # with fewer, that would cost too much depth
_FORCED_MOVE_DEPTH = 6  # even an only or a book move needs a score, by which GUIs adjudicate


class InfoDict(TypedDict):
    """One line of analysis. `pv` is empty only if the side to move has no move."""

    score: PovScore
    wdl: Wdl  # for the side to move
    pv: list[Move]
    multipv: int
    depth: int
    seldepth: int
    nodes: int
    nps: int
    time: float
    hashfull: int
    lowerbound: NotRequired[bool]


class Search:
    """One thread calls `run`, which starts its time; any may `stop` it, at any moment."""

    def __init__(
        self,
        board: Board,
        limit: Limit,
        *,
        root_moves: Sequence[Move] = (),
        width: int = 1,
        level: int = levels.FULL_STRENGTH,
        chance: Random | None = None,
        book: Book | None = None,
        pondering: bool = False,
        overhead: float = 0,
    ) -> None:
        self._started = 0.0
        self._board = board
        self._moves = list(dict.fromkeys(root_moves) or board.legal_moves)
        self._limit = limit
        self._width = width
        self._chance = chance or Random()
        self._weakened = level < levels.FULL_STRENGTH
        self._level = levels.for_one_move(levels.LEVELS[level], board, self._chance)
        self.is_from_book = False
        if book and not root_moves:
            self._consult(book)
        self._budget = budget_for(limit, board.turn, overhead)

        self._lock = threading.RLock()  # over the four below; a finaliser may call `stop`
        self._pondering = pondering
        self._has_enough = False  # to move, were it not pondering
        self._deadline = math.inf
        self._searchers: list[Searcher] = []

    def _consult(self, book: Book) -> None:
        if move := book_move(book, self._board, self._chance, self._level.book_plies):
            self._moves, self.is_from_book = [move], True
            self._level = self._level._replace(depth=min(self._level.depth, _FORCED_MOVE_DEPTH))

    def stop(self) -> None:
        with self._lock:
            self._pondering = False
            self._stop_at(-math.inf)

    def renew_lock(self) -> None:
        """In a forked child, where the thread that held it does not exist."""
        self._lock = threading.RLock()

    def ponderhit(self) -> None:
        """The expected move was played, and our clock now runs."""
        with self._lock:
            pondered, self._pondering = self._pondering and self._started, False
            if pondered:
                # It must not undo a stop that the helpers have yet to see.
                left = 0 if self._has_enough else self._budget.utmost
                self._stop_at(min(self._deadline, now() + left))

    def run(
        self, pool: Pool, report: Callable[[list[InfoDict]], object] = lambda lines: None
    ) -> list[InfoDict]:
        """Return the last report. Its first line starts with the move to play."""
        with self._lock:
            self._started = now()
            if not self._pondering:
                self._deadline = min(self._deadline, self._started + self._budget.utmost)
        if self._weakened:
            # A fresh memory, or the deep results of other searches would lend it their sight.
            pool = Pool(_LEVEL_MEGABYTES)
        if not self._moves:
            lines = [Line(_final_score(self._board), [], 0)]
        else:
            lines = self._search(pool, report)
        final = self._describe(pool, lines, searched=bool(self._moves))
        report(final)
        return final

    def _search(self, pool: Pool, report: Callable[[list[InfoDict]], object]) -> list[Line]:
        plan = self._plan()
        main, *others = pool.searchers
        helped: list[Line] = []
        helpers = [threading.Thread(target=self._help, args=(other, helped)) for other in others]
        self._enlist(pool)
        history: list[Line] = []
        try:
            for helper in helpers:
                helper.start()
            for lines in deepen(main, self._moves, plan):
                history.append(lines[0])
                if (
                    main.stopped
                    or lines[0].depth == plan.last_depth
                    or self._may_move(main, history)
                ):
                    break
                if not self._weakened:
                    report(self._describe(pool, lines))
        finally:
            with self._lock:
                self._stop_at(-math.inf)
            for helper in helpers:
                if helper.is_alive():
                    helper.join()
            with self._lock:
                self._searchers = []
        if self._weakened:
            return [levels.choose(self._board, lines, self._level, self._chance)]
        return [_better(lines[0], helped, plan.last_depth)] if plan.width == 1 else lines

    def _plan(self) -> Plan:
        level, mate = self._level, self._limit.mate
        last_depth = min(level.depth, self._limit.depth or MAX_DEPTH)
        if self._weakened:
            return Plan(level.candidates, last_depth, level.sight)
        if not mate:
            frugal = (self._limit.nodes or math.inf) < _NODES_TO_BE_SURE
            return Plan(
                self._width, last_depth, full_width_depth=0 if frugal else 2 * _SURE_MATE - 1
            )
        if mate <= _SURE_MATE_ON_REQUEST:
            return Plan(self._width, min(last_depth, 2 * mate - 1), full_width_depth=2 * mate - 1)
        # Pruning can hide a mate for many plies, but where there is none the search must end.
        return Plan(self._width, min(last_depth, 4 * mate + 16), full_width_depth=5)

    def _enlist(self, pool: Pool) -> None:
        nodes = self._limit.nodes
        if self._weakened:
            nodes = min(nodes or self._level.nodes, self._level.nodes)
        pool.table.age()
        for searcher in pool.searchers:
            searcher.start(self._board)
        with self._lock:
            self._searchers = pool.searchers
            for searcher in pool.searchers:
                searcher.limit(nodes and max(1, nodes // pool.threads), self._deadline)

    def _help(self, searcher: Searcher, found: list[Line]) -> None:
        """Search the same tree. What it leaves in the table speeds up the main thread."""
        found += deque((lines[0] for lines in deepen(searcher, self._moves, Plan())), maxlen=1)

    def _stop_at(self, deadline: float) -> None:
        self._deadline = deadline
        for searcher in self._searchers:
            searcher.stop_at(deadline)

    def _may_move(self, main: Searcher, history: list[Line]) -> bool:
        """Whether to stop now, given the best line of each iteration."""
        best = history[-1]
        mate = _public(self._board, best.score).mate()
        if self._limit.mate and mate and 0 < mate <= self._limit.mate:
            return True
        enough = False
        if self._budget.usual < math.inf:
            changes = [line.depth for line in history if line.moves[0] != best.moves[0]]
            fall = history[-min(3, len(history))].score - best.score
            scale = urgency(
                main.share_of(best.moves[0]), best.depth - max(changes, default=0), fall
            )
            enough = (
                now() - self._started >= self._budget.usual * scale
                or (len(self._moves) == 1 and best.depth >= _FORCED_MOVE_DEPTH)
                or (mate is not None and best.depth >= 3 * abs(mate) + 6)
            )
        with self._lock:
            self._has_enough = enough
            return enough and not self._pondering

    def _describe(self, pool: Pool, lines: list[Line], *, searched: bool = True) -> list[InfoDict]:
        seconds = now() - self._started
        nodes = sum(searcher.nodes for searcher in pool.searchers) if searched else 0
        infos = []
        for rank, line in enumerate(lines, 1):
            info = InfoDict(
                score=PovScore(_public(self._board, line.score), self._board.turn),
                wdl=chances(self._board, line),
                pv=list(line.moves),
                multipv=rank,
                depth=line.depth,
                seldepth=max(len(line.moves), pool.searchers[0].deepest if searched else 0),
                nodes=nodes,
                nps=round(nodes / max(seconds, 1e-6)),
                time=seconds,
                hashfull=pool.table.permille_full(),
            )
            if not line.exact:
                info["lowerbound"] = True
            infos.append(info)
        return infos


def _better(main: Line, helped: list[Line], last_depth: int) -> Line:
    """A helper's line is preferred if it is deeper and scores more. A proven mate stands."""
    if main.score <= -LEAST_MATE_SCORE:
        return main
    deeper = (line for line in helped if line.exact and main.depth < line.depth <= last_depth)
    return max((main, *deeper), key=lambda line: line.score)


def _final_score(board: Board) -> int:
    if board.is_variant_win():
        return MATE_SCORE
    return -MATE_SCORE if board.is_check() or board.is_variant_loss() else 0


def _public(board: Board, value: int) -> Score:
    """The search counts a mate in half-moves, down from MATE_SCORE."""
    if abs(value) < LEAST_MATE_SCORE:
        return Cp(scaled(board, value))
    moves = (MATE_SCORE - abs(value) + 1) // 2
    return -Mate(-moves) if value > 0 else Mate(-moves)
