"""The engine from Python. The names follow python-chess, but there is no subprocess."""

import threading
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Self, overload

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import ChessError, IllegalMoveError, type_name
from regence.board.move import Move
from regence.engine.book import Book
from regence.engine.levels import FULL_STRENGTH, LEVELS
from regence.engine.limit import Limit
from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.search_thread import Job
from regence.engine.search.searcher import MAX_LINES
from regence.engine.search.thread_pool import DEFAULT_MEGABYTES, Pool
from regence.support.forks import repair_after_fork


@dataclass(frozen=True)
class PlayResult:
    """`move` is None only if there is no legal move. `ponder` is the expected reply, if any."""

    move: Move | None
    ponder: Move | None
    info: InfoDict


class Analysis:
    """A search running in the background. Iterating gives each line as it is found."""

    def __init__(self, job: Job) -> None:
        self._job = job
        # An endless search that nobody can reach any more would burn a core for ever.
        weakref.finalize(self, job.search.stop)

    @property
    def multipv(self) -> list[InfoDict]:
        """The latest lines, best first. Waits for the first ones."""
        return self._job.lines()

    @property
    def info(self) -> InfoDict:
        """The latest best line."""
        return self.multipv[0]

    def stop(self) -> None:
        """End the search. It takes under a millisecond, and this waits for that."""
        self._job.cancel()

    def wait(self) -> PlayResult:
        """Wait for the search to reach its limit or be stopped."""
        self._job.wait()
        move, ponder, *_ = [*self.info["pv"], None, None]
        return PlayResult(move, ponder, self.info)

    def __iter__(self) -> Iterator[InfoDict]:
        while line := self._job.next_line():
            yield line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()


class Engine:
    """A chess engine with a hash table of `hash_mb` megabytes. `seed` fixes its random choices.

    It runs one search at a time. Calls from several threads take turns, and any call ends an
    `analysis` that is still running. A forked child can use the engine that it inherits.
    """

    def __init__(
        self, *, hash_mb: int = DEFAULT_MEGABYTES, threads: int = 1, seed: int | None = None
    ) -> None:
        self._pool = Pool(hash_mb, threads)
        self._chance, self._is_seeded = Random(seed), seed is not None
        self._turn = threading.RLock()
        self._job: Job | None = None
        repair_after_fork(self)

    def play(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        level: int = FULL_STRENGTH,
        root_moves: Iterable[Move] | None = None,
        book: Book | None = None,
    ) -> PlayResult:
        """Choose a move at a level from 1 to 12, which is limit enough. `board` is not changed."""
        level = as_int(level, 1, FULL_STRENGTH, "a level")
        if book is not None and not isinstance(book, Book):
            raise TypeError(f"expected a regence.engine.Book, not {type_name(book)}")
        if _checked(limit)._is_open():
            limit = Limit(nodes=LEVELS[level].nodes)
        with self._turn:
            return self._start(board, limit, root_moves, 1, level, book).wait()

    @overload
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: None = None,
        root_moves: Iterable[Move] | None = None,
    ) -> InfoDict: ...
    @overload
    def analyse(
        self, board: Board, limit: Limit, *, multipv: int, root_moves: Iterable[Move] | None = None
    ) -> list[InfoDict]: ...
    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int | None = None,
        root_moves: Iterable[Move] | None = None,
    ) -> InfoDict | list[InfoDict]:
        """The best line or, given `multipv`, a list of that many."""
        if _checked(limit)._is_open():
            raise ChessError("Limit()", "with no limit this would never return; use analysis()")
        with self._turn:
            analysis = self.analysis(board, limit, multipv=multipv, root_moves=root_moves)
            analysis.wait()
        return analysis.info if multipv is None else analysis.multipv

    def analysis(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int | None = None,
        root_moves: Iterable[Move] | None = None,
    ) -> Analysis:
        """Start analysing in the background, until the limit or until stopped."""
        width = 1 if multipv is None else as_int(multipv, 1, MAX_LINES, "multipv")
        with self._turn:
            return self._start(board, limit, root_moves, width, FULL_STRENGTH)

    def new_game(self) -> None:
        """Forget all earlier searches."""
        with self._turn:
            self._cancel()
            self._pool.forget()

    def close(self) -> None:
        """Stop any search, even one that another thread waits for. The engine can be used again."""
        self._cancel()

    quit = close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _start(
        self,
        board: Board,
        limit: Limit | None,
        root_moves: Iterable[Move] | None,
        width: int,
        level: int,
        book: Book | None = None,
    ) -> Analysis:
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        board = board.copy()
        moves = [] if root_moves is None else _legal(board, root_moves)
        limit = _checked(limit)
        self._cancel()
        search = Search(
            board, limit, root_moves=moves, width=width, level=level, chance=self._chance, book=book
        )
        self._job = Job(search, self._pool)
        return Analysis(self._job)

    def _after_fork(self) -> None:
        self._turn = threading.RLock()  # the thread that held it does not exist in the child
        if not self._is_seeded:
            self._chance.seed()  # or every child would play the same random moves


def _checked(limit: Limit | None) -> Limit:
    if limit is not None and not isinstance(limit, Limit):
        raise TypeError(f"expected a regence.engine.Limit, not {type_name(limit)}")
    return limit or Limit()


def _legal(board: Board, root_moves: Iterable[Move]) -> list[Move]:
    moves = list(root_moves)
    if not moves:
        raise ChessError("[]", "root_moves must hold at least one move")
    for move in moves:
        board.san(move)  # says why, if it is not legal
        if not move:
            raise IllegalMoveError(move.uci(), "the engine cannot choose to pass")
    return moves
