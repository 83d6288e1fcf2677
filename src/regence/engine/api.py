"""The engine from Python. The names follow python-chess, but there is no subprocess."""

import threading
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Self, overload

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import type_name
from regence.board.move import Move
from regence.engine.arguments import (
    as_bounded_limit,
    as_limit,
    as_multipv,
    as_root_moves,
    copy_of_board,
)
from regence.engine.book import Book
from regence.engine.levels import FULL_STRENGTH, LEVELS
from regence.engine.limit import Limit, is_unlimited
from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.search_thread import Publish, SearchThread
from regence.engine.search.thread_pool import DEFAULT_MEGABYTES, ThreadPool
from regence.engine.tables.policy import TablebaseChoice, TablePolicy, as_table_policy
from regence.support.forks import call_after_fork


@dataclass(frozen=True)
class PlayResult:
    """The move that the engine has chosen.

    Attributes:
        move: The move. It is None only if there is no legal move.
        ponder: The reply that the engine expects, if it has one.
        info: The score, the line and the statistics of the search.
    """

    move: Move | None
    ponder: Move | None
    info: InfoDict


class Analysis:
    """A search that runs in the background. `Engine.analysis` or `UciEngine.analysis` starts one.

    Iterate over it to get each line as it is found. Leaving a `with` block stops it.
    """

    def __init__(self, thread: SearchThread) -> None:
        self._thread = thread
        # An endless search that nobody can reach any more would burn a core for ever.
        weakref.finalize(self, thread.search.stop)

    @property
    def multipv(self) -> list[InfoDict]:
        """The latest lines, best first. If there are none yet, this waits for the first."""
        return self._thread.lines()

    @property
    def info(self) -> InfoDict:
        """The latest best line."""
        return self.multipv[0]

    def stop(self) -> None:
        """End the search, and wait until it has ended. `Engine` needs under a millisecond."""
        self._thread.cancel()

    def wait(self) -> PlayResult:
        """Wait for the search to reach its limit or be stopped, and return its result."""
        self._thread.wait()
        return result_from(self.info)

    def __iter__(self) -> Iterator[InfoDict]:
        while line := self._thread.next_line():
            yield line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()


class Engine:
    """A chess engine that runs in this process.

    `hash_mb` is the size of its hash table in megabytes, and `threads` the number of threads that
    search. With a `seed`, its random choices are the same each time.

    It runs one search at a time. Calls from several threads take turns, and any call ends an
    `analysis` that is still running. A forked child can use the engine that it inherits.
    """

    def __init__(
        self, *, hash_mb: int = DEFAULT_MEGABYTES, threads: int = 1, seed: int | None = None
    ) -> None:
        self._pool = ThreadPool(hash_mb, threads)
        self._rng = Random(seed)
        self._is_seeded = seed is not None
        self._lock = threading.RLock()
        self._thread: SearchThread | None = None
        call_after_fork(self._after_fork)

    def play(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        level: int = FULL_STRENGTH,
        root_moves: Iterable[Move] | None = None,
        book: Book | None = None,
        tablebase: TablebaseChoice = None,
    ) -> PlayResult:
        """Choose a move. `board` is not changed.

        `level` runs from 1 to 12, which is full strength. With no `limit`, the level sets one.
        `root_moves` restricts the choice to those moves. Given a `book`, the engine plays from it
        for as long as it can. `tablebase` is as for `analyse`.
        """
        level = as_int(level, 1, FULL_STRENGTH, "a level")
        if book is not None and not isinstance(book, Book):
            raise TypeError(f"expected a regence.engine.Book, not {type_name(book)}")
        tables = as_table_policy(tablebase)
        if is_unlimited(as_limit(limit)):
            if tables.own is None:  # The caller has set no limit on nodes, so tables are welcome.
                tables = tables._replace(own=True)
            limit = Limit(nodes=LEVELS[level].nodes)
        with self._lock:
            return self._start(board, limit, root_moves, 1, level, tables, book).wait()

    @overload
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: None = None,
        root_moves: Iterable[Move] | None = None,
        tablebase: TablebaseChoice = None,
    ) -> InfoDict: ...
    @overload
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int,
        root_moves: Iterable[Move] | None = None,
        tablebase: TablebaseChoice = None,
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int | None = None,
        root_moves: Iterable[Move] | None = None,
        tablebase: TablebaseChoice = None,
    ) -> InfoDict | list[InfoDict]:
        """Search at full strength until `limit`, and return the best line.

        Given `multipv`, return a list of up to that many lines, best first. `root_moves` restricts
        the search to lines that start with those moves.

        `tablebase` is True to use the endgame tables in the cache, False to use none, or a
        `Tablebase` or a `Syzygy` to use that. By default the cache is used unless `limit` has
        nodes, a depth or a mate. A search with a time or a clock never waits for a missing table.
        """
        limit = as_bounded_limit(limit)
        with self._lock:
            analysis = self.analysis(
                board, limit, multipv=multipv, root_moves=root_moves, tablebase=tablebase
            )
            analysis.wait()
        return analysis.info if multipv is None else analysis.multipv

    def analysis(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int | None = None,
        root_moves: Iterable[Move] | None = None,
        tablebase: TablebaseChoice = None,
    ) -> Analysis:
        """Like `analyse`, but in the background. With no `limit`, it runs until it is stopped."""
        multipv = as_multipv(multipv)
        tables = as_table_policy(tablebase)
        with self._lock:
            return self._start(board, limit, root_moves, multipv, FULL_STRENGTH, tables)

    def new_game(self) -> None:
        """Forget all earlier searches, so that they do not affect the next."""
        with self._lock:
            self._cancel()
            self._pool.clear()

    def close(self) -> None:
        """Stop any search, even one that another thread waits for. The engine can be used again."""
        self._cancel()

    quit = close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _cancel(self) -> None:
        if self._thread:
            self._thread.cancel()

    def _start(
        self,
        board: Board,
        limit: Limit | None,
        root_moves: Iterable[Move] | None,
        multipv: int,
        level: int,
        tables: TablePolicy,
        book: Book | None = None,
    ) -> Analysis:
        board = copy_of_board(board)
        moves = as_root_moves(board, root_moves)
        limit = as_limit(limit)
        self._cancel()
        search = Search(
            board,
            limit,
            root_moves=moves,
            multipv=multipv,
            level=level,
            rng=self._rng,
            book=book,
            tables=tables,
        )
        pool = self._pool

        def run(publish: Publish) -> None:
            search.run(pool, lambda lines: publish(lines, lines))

        self._thread = SearchThread(search, run, repair_after_fork=pool.replace_searchers)
        return Analysis(self._thread)

    def _after_fork(self) -> None:
        self._lock = threading.RLock()  # The thread that held it does not exist in the child.
        if not self._is_seeded:
            self._rng.seed()  # Otherwise every child would play the same random moves.


def result_from(info: InfoDict) -> PlayResult:
    """The result of a search whose best line is `info`."""
    pv = iter(info["pv"])
    return PlayResult(move=next(pv, None), ponder=next(pv, None), info=info)
