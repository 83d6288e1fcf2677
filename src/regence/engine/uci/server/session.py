"""`UciSession`: the state of the engine as a GUI sees it, and the handling of each command.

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
from regence.engine.bench import DEFAULT_DEPTH, bench_searches, run_bench
from regence.engine.book import Book
from regence.engine.evaluation.variants.registry import NoEvaluationError
from regence.engine.levels import FULL_STRENGTH, level_for_rating
from regence.engine.limit import Limit, is_unlimited
from regence.engine.polyglot_file import BookError
from regence.engine.search.driver import InfoDict, Search
from regence.engine.search.thread_pool import ThreadPool
from regence.engine.uci.server import options
from regence.engine.uci.server.commands import GoCommand, read_go, read_number, read_position
from regence.engine.uci.server.replies import bestmove_line, info_line
from regence.engine.uci.server.tables import TableOptions, load_table_modules
from regence.support.messages import Message
from regence.support.platform.waiting import result_of

_END_OF_INPUT_SECONDS = 2.0
_NO_POSITION = Message(
    "no_position", "there is no position to search, since the last one was refused"
)


@dataclass
class _Request:
    """A `go` or a `bench` that has not been answered yet."""

    searches: list[Search]
    go: GoCommand
    error: object = None  # why there is nothing to search
    is_stopped: bool = False
    # UCI forbids `bestmove` in an infinite or a ponder search, until `stop` or `ponderhit`.
    may_answer: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self.is_stopped = True
        for search in self.searches:
            search.stop()
        self.may_answer.set()

    def is_endless(self) -> bool:
        return not self.may_answer.is_set() or is_unlimited(self.go.limit)


class UciSession:
    """Feed it with `handle_line`. It passes each reply to `send`, from either of its threads."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._option_values = {option: option.default for option in options.OPTIONS}
        self._position_words = ["startpos"]
        self._board: Board | None = Board()
        self._book_file: Book | None = None
        self._tables = TableOptions(lambda text: send(f"info string {text}"), self._send_error)
        self._rng = Random()
        self._requests: list[_Request] = []
        self._queue = ThreadPoolExecutor(1, thread_name_prefix="regence uci")
        self._pool = ThreadPool()  # only the queue's thread uses it
        self._commands: dict[str, Callable[[list[str]], object]] = {
            "uci": self._uci,
            "isready": self._isready,
            "ucinewgame": self._ucinewgame,
            "position": self._position,
            "go": self._go,
            "stop": self._stop,
            "ponderhit": self._ponderhit,
            "bench": self._bench,
            "debug": lambda words: None,
            "register": lambda words: None,
        }

    def handle_line(self, line: str) -> bool:
        """Return False after `quit`. As the protocol asks, words before the command are ignored."""
        words = line.split()
        for index, word in enumerate(words):
            if word == "quit":
                return False
            if word in self._commands or word == "setoption":
                try:
                    if word == "setoption":
                        self._setoption(line.partition(word)[2])
                    else:
                        self._commands[word](words[index + 1 :])
                except ChessError as error:
                    self._send_error(error)
                return True
        if words:
            self._send_error(
                Message("unknown_uci_command", "unknown command {line}", line=quote(line.strip()))
            )
        return True

    def wait_for_searches(self, seconds: float | None = _END_OF_INPUT_SECONDS) -> None:
        """At the end of input, give a script's last searches a moment to finish."""
        self._stop_endless()
        end_of_queue = self._queue.submit(lambda: None)
        if seconds is None:
            result_of(end_of_queue)
        else:
            wait([end_of_queue], seconds)

    def close(self) -> None:
        self._stop([])
        self._queue.shutdown()

    def _enqueue(self, task: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                task()
            except Exception as error:
                self._send_error(error)

        self._queue.submit(guarded)

    def _send_error(self, error: object) -> None:
        self._send(f"info string error: {str(error) or type(error).__name__}")

    def _uci(self, words: list[str]) -> None:
        self._send(f"id name Regence {__version__}")
        self._send("id author the Regence developers")
        for option in options.OPTIONS:
            self._send(option.declaration())
        self._send("uciok")

    def _isready(self, words: list[str]) -> None:
        # Wait for queued work, such as resizing the table, unless a search is in its way.
        if all(request.is_stopped for request in self._requests.copy()):
            self._enqueue(lambda: self._send("readyok"))
        else:
            self._send("readyok")

    def _setoption(self, setting: str) -> None:
        option, text = options.read_setting(setting)
        value = option.read(text)
        changed = value != self._option_values[option]
        self._option_values[option] = value
        if option is options.HASH:
            self._enqueue(lambda: self._resize(value, self._pool.threads))
        elif option is options.THREADS:
            self._enqueue(lambda: self._resize(self._pool.megabytes, value))
        elif option is options.CLEAR_HASH:
            self._enqueue(lambda: self._pool.clear())
        elif option in (options.CHESS960, options.VARIANT) and changed:
            # The last game's moves may not fit the new rules. A new position is then on its way.
            with suppress(ChessError):
                self._board = read_position(self._position_words, self._variant())
        elif option is options.BOOK_FILE:
            self._book_file = None  # It stays so if the file is refused.
            self._book_file = Book(text.strip('"')) if value else None
        elif option is options.SYZYGY_PATH:
            self._tables.set_syzygy_path(text.strip('"') if value else "")

    def _variant(self) -> str:
        name = options.VARIANT.choices[self._option_values[options.VARIANT]]
        return "chess960" if name == "chess" and self._option_values[options.CHESS960] else name

    def _resize(self, megabytes: int, threads: int) -> None:
        old = (self._pool.megabytes, self._pool.threads)
        if (megabytes, threads) != old:
            self._pool = ThreadPool(1)  # so that two large tables never stand side by side
            try:
                self._pool = ThreadPool(megabytes, threads)
            except (ChessError, MemoryError, OSError):
                self._pool = ThreadPool(*old)
                raise

    def _ucinewgame(self, words: list[str]) -> None:
        self._stop_endless()
        self._enqueue(lambda: self._pool.clear())
        self._enqueue(load_table_modules)

    def _position(self, words: list[str]) -> None:
        # After a refusal there is no position: a move for the previous one would be nonsense.
        self._position_words = words
        self._board = None
        self._board = read_position(words, self._variant())

    def _go(self, words: list[str]) -> None:
        if "perft" in words:
            raise ChessError("perft", Message("no_perft_in_uci", "use the command `regence perft`"))
        self._stop_endless()
        go = read_go(words, self._board or Board(), self._send_error)
        self._submit(self._make_request(go), self._run_go)

    def _make_request(self, go: GoCommand) -> _Request:
        """A GUI waits for `bestmove` whatever happens, so even a `go` that fails is queued."""
        if self._board is None:
            return _Request([], go, error=_NO_POSITION)
        try:
            search = self._make_search(self._board, go)
        except NoEvaluationError as error:
            return _Request([], go, error=error)
        except BookError as error:
            self._send_error(error)
            self._book_file = None
            search = self._make_search(self._board, go)
        return _Request([search], go)

    def _make_search(self, board: Board, go: GoCommand) -> Search:
        values = self._option_values
        level = values[options.SKILL_LEVEL]
        if values[options.LIMIT_STRENGTH]:
            level = level_for_rating(values[options.ELO], self._rng)
        analysing = go.infinite or values[options.ANALYSE_MODE]
        return Search(
            board,
            go.limit,
            root_moves=go.searchmoves,
            multipv=values[options.MULTI_PV],
            level=FULL_STRENGTH if analysing else level,
            book=self._choose_book(go, level)
            if values[options.OWN_BOOK] and not analysing
            else None,
            pondering=go.ponder,
            overhead=values[options.MOVE_OVERHEAD] / 1000,
            tables=self._tables.policy(values),
        )

    def _choose_book(self, go: GoCommand, level: int) -> Book | None:
        """A book is for play. Unless the user named one, that means a clock or a lower level."""
        limit = go.limit
        if limit.mate or self._option_values[options.MULTI_PV] > 1:
            return None
        playing = level < FULL_STRENGTH or (limit.white_clock, limit.black_clock) != (None, None)
        return self._book_file or (Book() if playing else None)

    def _submit(self, request: _Request, answer: Callable[[_Request], None]) -> None:
        if not request.go.infinite and not request.go.ponder:
            request.may_answer.set()
        self._requests.append(request)
        self._enqueue(lambda: answer(request))

    def _run_go(self, request: _Request) -> None:
        best = None
        try:
            if request.searches:
                if request.searches[0].is_from_book:
                    self._send("info string book move")
                best = request.searches[0].run(self._pool, self._send_info)[0]
            else:
                self._send_error(request.error)
        finally:
            request.may_answer.wait()
            self._requests.pop(0)
            self._send(bestmove_line(best))

    def _send_info(self, lines: list[InfoDict]) -> None:
        wdl = bool(self._option_values[options.SHOW_WDL])
        self._send("\n".join(info_line(line, wdl=wdl) for line in lines))

    def _stop(self, words: list[str]) -> None:
        for request in self._requests.copy():
            request.stop()

    def _stop_endless(self) -> None:
        for request in self._requests.copy():
            if request.is_endless():
                request.stop()

    def _ponderhit(self, words: list[str]) -> None:
        for request in self._requests.copy():
            for search in request.searches:
                search.ponderhit()
            if not request.go.infinite:
                request.may_answer.set()

    def _bench(self, words: list[str]) -> None:
        depth = max(1, read_number("the depth", words[0])) if words else DEFAULT_DEPTH
        self._stop_endless()
        go = GoCommand(Limit(depth=depth), [], infinite=False, ponder=False)
        self._submit(_Request(bench_searches(depth), go), self._run_bench)

    def _run_bench(self, request: _Request) -> None:
        nodes = 0
        seconds = 0.0
        try:
            for info in run_bench(request.searches):
                if request.is_stopped:
                    return
                self._send_info([info])
                nodes += info["nodes"]
                seconds += info["time"]
        finally:
            self._requests.pop(0)
        self._send(f"{nodes} nodes {round(nodes / seconds)} nps")
