"""Obeys UCI commands.

The reading thread never waits: anything that takes time is queued for a second thread, in order.
So `stop` and `isready` are always heard, and no command can pull the table from under a search.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from regence import __version__
from regence.board.board import Board
from regence.board.errors import ChessError, quote
from regence.engine.bench import DEFAULT_DEPTH, bench, searches
from regence.engine.book import Book
from regence.engine.levels import FULL_STRENGTH, level_rated
from regence.engine.limit import Limit
from regence.engine.polyglot_file import BookError
from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.thread_pool import Pool
from regence.engine.uci import options
from regence.engine.uci.replies import bestmove_line, info_line
from regence.engine.uci.requests import Go, read_go, read_number, read_position

_LINGER_SECONDS = 2.0


@dataclass
class _Order:
    """A `go` or a `bench` that is not yet answered. With no search, the position was refused."""

    searches: list[Search]
    go: Go
    stopped: bool = False
    may_answer: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self.stopped = True
        for search in self.searches:
            search.stop()
        self.may_answer.set()

    def is_endless(self) -> bool:
        return not self.may_answer.is_set() or self.go.limit._is_open()


class Session:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._values = {option: option.default for option in options.OPTIONS}
        self._position = ["startpos"]
        self._board: Board | None = Board()
        self._book_file: Book | None = None
        self._chance = Random()
        self._orders: list[_Order] = []
        self._queue = ThreadPoolExecutor(1, thread_name_prefix="regence uci")
        self._pool = Pool()  # only the queue's thread uses it
        self._commands: dict[str, Callable[[list[str]], object]] = {
            "uci": self._introduce,
            "isready": self._isready,
            "ucinewgame": self._ucinewgame,
            "position": self._set_position,
            "go": self._go,
            "stop": self._stop,
            "ponderhit": self._ponderhit,
            "bench": self._bench,
            "debug": lambda words: None,
            "register": lambda words: None,
        }

    def obey(self, line: str) -> bool:
        """False after `quit`. As the protocol asks, words before the command are passed over."""
        words = line.split()
        for place, word in enumerate(words):
            if word == "quit":
                return False
            if word in self._commands or word == "setoption":
                try:
                    if word == "setoption":
                        self._setoption(line.partition(word)[2])
                    else:
                        self._commands[word](words[place + 1 :])
                except ChessError as error:
                    self._complain(error)
                return True
        if words:
            self._complain(f"unknown command {quote(line.strip())}")
        return True

    def linger(self, seconds: float | None = _LINGER_SECONDS) -> None:
        """At the end of input, give a script's last searches a moment to finish."""
        self._stop_endless()
        wait([self._queue.submit(int)], seconds)

    def close(self) -> None:
        self._stop([])
        self._queue.shutdown()

    def _later(self, task: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                task()
            except Exception as error:
                self._complain(error)

        self._queue.submit(guarded)

    def _complain(self, fault: object) -> None:
        self._send(f"info string error: {str(fault) or type(fault).__name__}")

    def _introduce(self, words: list[str]) -> None:
        self._send(f"id name Regence {__version__}")
        self._send("id author the Regence developers")
        for option in options.OPTIONS:
            self._send(option.declaration())
        self._send("uciok")

    def _isready(self, words: list[str]) -> None:
        if all(order.stopped for order in self._orders.copy()):
            self._later(lambda: self._send("readyok"))
        else:
            self._send("readyok")

    def _setoption(self, setting: str) -> None:
        option, text = options.read_setting(setting)
        value = option.read(text)
        changed, self._values[option] = value != self._values[option], value
        if option is options.HASH:
            self._later(lambda: self._resize(value, self._pool.threads))
        elif option is options.THREADS:
            self._later(lambda: self._resize(self._pool.megabytes, value))
        elif option is options.CLEAR_HASH:
            self._later(lambda: self._pool.forget())
        elif option in (options.CHESS960, options.VARIANT) and changed:
            # The last game's moves may be spelt the other way; a new position is then on its way.
            with suppress(ChessError):
                self._board = read_position(self._position, self._variant())
        elif option is options.BOOK_FILE:
            self._book_file = None  # and so it stays, if the file is refused
            self._book_file = Book(text.strip('"')) if value else None
        elif option is options.SYZYGY_PATH and value:
            self._send("info string Regence does not read tablebases, so SyzygyPath has no effect")

    def _variant(self) -> str:
        name = options.VARIANT.choices[self._values[options.VARIANT]]
        return "chess960" if name == "chess" and self._values[options.CHESS960] else name

    def _resize(self, megabytes: int, threads: int) -> None:
        old = (self._pool.megabytes, self._pool.threads)
        if (megabytes, threads) != old:
            self._pool = Pool(1)  # so that two large tables never stand side by side
            try:
                self._pool = Pool(megabytes, threads)
            except (ChessError, MemoryError, OSError):
                self._pool = Pool(*old)
                raise

    def _ucinewgame(self, words: list[str]) -> None:
        self._stop_endless()
        self._later(lambda: self._pool.forget())

    def _set_position(self, words: list[str]) -> None:
        # After a refusal there is no position: a move for the previous one would be nonsense.
        self._position, self._board = words, None
        self._board = read_position(words, self._variant())

    def _go(self, words: list[str]) -> None:
        if "perft" in words:
            raise ChessError("perft", "use the command `regence perft`")
        self._stop_endless()
        go = read_go(words, self._board or Board(), self._complain)
        order = _Order([], go)
        if self._board is not None:
            try:
                order.searches.append(self._search(self._board, go))
            except BookError as error:
                self._complain(error)
                self._book_file = None
                order.searches.append(self._search(self._board, go))
        self._place(order, self._answer)

    def _search(self, board: Board, go: Go) -> Search:
        values = self._values
        level = values[options.SKILL_LEVEL]
        if values[options.LIMIT_STRENGTH]:
            level = level_rated(values[options.ELO], self._chance)
        analysing = go.infinite or values[options.ANALYSE_MODE]
        return Search(
            board,
            go.limit,
            root_moves=go.moves,
            width=values[options.MULTI_PV],
            level=FULL_STRENGTH if analysing else level,
            book=self._book(go, level) if values[options.OWN_BOOK] and not analysing else None,
            pondering=go.ponder,
            overhead=values[options.MOVE_OVERHEAD] / 1000,
        )

    def _book(self, go: Go, level: int) -> Book | None:
        """A book is for play. Unless the user named one, that means a clock or a lower level."""
        limit = go.limit
        if limit.mate or self._values[options.MULTI_PV] > 1:
            return None
        playing = level < FULL_STRENGTH or (limit.white_clock, limit.black_clock) != (None, None)
        return self._book_file or (Book() if playing else None)

    def _place(self, order: _Order, answer: Callable[[_Order], None]) -> None:
        if not order.go.infinite and not order.go.ponder:
            order.may_answer.set()
        self._orders.append(order)
        self._later(lambda: answer(order))

    def _answer(self, order: _Order) -> None:
        best = None
        try:
            if order.searches:
                if order.searches[0].is_from_book:
                    self._send("info string book move")
                best = order.searches[0].run(self._pool, self._report)[0]
            else:
                self._complain("there is no position to search, since the last one was refused")
        finally:
            order.may_answer.wait()
            self._orders.pop(0)
            self._send(bestmove_line(best))

    def _report(self, lines: list[InfoDict]) -> None:
        wdl = bool(self._values[options.SHOW_WDL])
        self._send("\n".join(info_line(line, wdl=wdl) for line in lines))

    def _stop(self, words: list[str]) -> None:
        for order in self._orders.copy():
            order.stop()

    def _stop_endless(self) -> None:
        for order in self._orders.copy():
            if order.is_endless():
                order.stop()

    def _ponderhit(self, words: list[str]) -> None:
        for order in self._orders.copy():
            for search in order.searches:
                search.ponderhit()
            if not order.go.infinite:
                order.may_answer.set()

    def _bench(self, words: list[str]) -> None:
        depth = max(1, read_number("the depth", words[0])) if words else DEFAULT_DEPTH
        self._stop_endless()
        go = Go(Limit(depth=depth), [], infinite=False, ponder=False)
        self._place(_Order(searches(depth), go), self._run_bench)

    def _run_bench(self, order: _Order) -> None:
        nodes, seconds = 0, 0.0
        try:
            for info in bench(order.searches):
                if order.stopped:
                    return
                self._report([info])
                nodes += info["nodes"]
                seconds += info["time"]
        finally:
            self._orders.pop(0)
        self._send(f"{nodes} nodes {round(nodes / seconds)} nps")
