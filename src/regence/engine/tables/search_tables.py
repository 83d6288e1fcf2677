"""`SearchTables`: the tables of one search, at its root and in its tree."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from regence.board.board import Board
from regence.board.move import Move
from regence.engine.search.iterative_deepening import RootMove, SearchPlan, iterative_deepening
from regence.engine.search.searcher import MIN_PROVEN_MATE_SCORE
from regence.engine.search.thread_pool import ThreadPool
from regence.engine.tables.policy import TablePolicy
from regence.engine.tables.prober import Prober
from regence.engine.tables.root import RootRanking
from regence.engine.tables.source import TableSource
from regence.support.platform.native import now
from regence.tablebase.default import default_own_tables
from regence.tablebase.errors import TablebaseError
from regence.tablebase.moves import rank_moves
from regence.tablebase.reader import Reader
from regence.tablebase.result import Probe
from regence.tablebase.syzygy_outcome import probe_syzygy

_LINE_SECONDS = 0.002  # that a search which is out of time may still spend on its lines


class SearchTables:
    """`may_wait` says whether the search may go on waiting for a table that is being built.

    `deadline` gives the time at which a timed search must end, and is None for any other.
    """

    def __init__(
        self,
        policy: TablePolicy,
        board: Board,
        pool: ThreadPool,
        *,
        is_urgent: bool,
        may_wait: Callable[[], bool],
        deadline: Callable[[], float] | None,
    ) -> None:
        self._policy = policy
        self._board = board
        self._searchers = pool.searchers
        self._deadline = deadline
        self._source: TableSource | None = None
        readers: list[Reader | None] = [None] * pool.threads
        if policy.own:
            tablebase = default_own_tables() if policy.own is True else policy.own
            if pool.table_source is None or pool.table_source.tablebase is not tablebase:
                pool.table_source = TableSource(tablebase, pool.threads)
            self._source = pool.table_source
            self._source.begin_search(may_wait, is_urgent, policy.on_build)
            readers = [*self._source.readers]
        self._probers = [Prober(reader, policy, deadline is not None) for reader in readers]
        self._reader = readers[0]
        self._builds_seen = -1
        self._notice_new_tables()
        self._known_errors = set(map(str, self._probers[0].syzygy_errors()))
        self._lines_deadline = math.inf
        self._root_hits = 0
        self.ranking: RootRanking | None = None

    @property
    def hits(self) -> int:
        return self._root_hits + sum(prober.hits for prober in self._probers)

    def rank_moves(self, moves: list[Move]) -> dict[Move, Probe] | None:
        """The outcomes of these moves, best first. None unless the tables have them all."""
        outcomes = rank_moves(self._board, self._probe)
        if outcomes is None:
            return None
        self._root_hits += len(outcomes)
        return {move: outcome for move, outcome in outcomes.items() if move in moves}

    def prepare(self, moves: list[Move], multipv: int) -> list[Move]:
        """Call this before the searchers start. It returns the moves that need a search."""
        if self._rank_root(moves, multipv):
            for prober, searcher in zip(self._probers, self._searchers, strict=True):
                prober.attach(searcher)
        return self.ranking.moves if self.ranking else moves

    def iterate(self, moves: list[Move], plan: SearchPlan) -> Iterator[list[RootMove]]:
        """The main thread's `iterative_deepening`, with all that the tables know."""
        main = self._searchers[0]
        if self.ranking is None:
            for lines in iterative_deepening(main, moves, plan):
                self._allow_time_for_lines()
                yield [self.extend_to_mate(line) for line in lines]
                if self._notice_new_tables() and not self._rank_root(moves, plan.multipv):
                    main.stop_probing()
                if self.ranking:
                    break
        if self.ranking is None:
            return
        if not self.ranking.moves:
            yield self.ranking.merge([], plan.max_depth)
            return
        plan = plan._replace(multipv=self.ranking.multipv)
        for lines in iterative_deepening(main, self.ranking.moves, plan):
            yield self.ranking.merge(lines, lines[0].depth)

    def finish(self) -> None:
        if self._source:  # It outlives the search, and must not keep it alive.
            self._source.end_search()
        for error in self._probers[0].syzygy_errors():
            if str(error) not in self._known_errors:
                self._policy.on_error(error)

    def _rank_root(self, moves: list[Move], multipv: int) -> bool:
        """Return whether the tree should be probed.

        Once the root is ranked, probes would only make all the moves of a group look alike.
        """
        if outcomes := self.rank_moves(moves):
            self._allow_time_for_lines()
            self.ranking = RootRanking(
                self._board, outcomes, multipv, self._probe, self._line_to_mate
            )
        return self.ranking is None or self.ranking.needs_probing

    def _notice_new_tables(self) -> bool:
        if self._source is None or self._builds_seen == self._source.builder.finished:
            return False
        self._builds_seen = self._source.builder.finished
        for prober in self._probers:
            prober.retry_missing_tables()
        return True

    def _probe(self, board: Board) -> Probe | None:
        policy = self._policy
        found = None
        with suppress(TablebaseError):
            found = self._reader.probe(board) if self._reader else None
        if not found and policy.syzygy and board.occupied.bit_count() <= policy.syzygy_pieces:
            with suppress(TablebaseError):  # `finish` reports it.
                found = probe_syzygy(policy.syzygy, board)
        if found and not policy.obeys_fifty_moves:
            return replace(found, result=(found.wdl > 0) - (found.wdl < 0), is_exact=True)
        return found

    def extend_to_mate(self, line: RootMove) -> RootMove:
        """A line of the search ends where it enters a table."""
        if abs(line.score) < MIN_PROVEN_MATE_SCORE or not line.is_exact:
            return line
        end = self._board.copy(stack=False)
        for move in line.pv:
            end.push(move)
        return line._replace(pv=[*line.pv, *self._line_to_mate(end)])

    def _line_to_mate(self, board: Board) -> list[Move]:
        line: list[Move] = self._probers[0].line_to_mate(board, self._lines_deadline)
        return line

    def _allow_time_for_lines(self) -> None:
        if self._deadline:
            self._lines_deadline = max(self._deadline(), now() + _LINE_SECONDS)
