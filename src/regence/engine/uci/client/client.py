"""`UciClient`: puts positions to a UCI engine, and restarts it if it hangs or dies.

Our own engine runs in a process too. So it can have a low priority, and it never holds the GIL
that a server's games need.
"""

from __future__ import annotations

import math
import re
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from regence.board.board import Board
from regence.board.variants import ORTHODOX
from regence.engine.limit import Limit
from regence.engine.uci.client.info_parser import AnalysisResult, InfoParser
from regence.engine.uci.client.process import ENGINE_CLOSED, EngineError, EngineProcess
from regence.engine.uci.go_keywords import COUNT_KEYWORDS, TIME_KEYWORDS
from regence.support.forks import call_after_fork
from regence.support.messages import Message, Series

_OWN_COMMAND = (sys.executable, "-P", "-m", "regence.engine.uci")
_HANDSHAKE_SECONDS = 20  # to answer `uci`, and `isready` between searches
# A silent engine is sent `isready` after this long, `stop` after as long again, and is then ended.
_SILENCE_SECONDS = 2.5
_POLL_SECONDS = 0.05
_UPDATE_SECONDS = 0.1  # between two calls of `on_update`
# Some engines ignore `go nodes`, so another engine gets the time that the nodes would take.
_ASSUMED_NODES_PER_SECOND = 1_000_000
_MAX_ATTEMPTS = 3
_MAX_HANDSHAKE_LINES = 10_000


class EngineConfig(NamedTuple):
    """Which engine to run, and how. With no `command`, it is our own."""

    command: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    niceness: int = 0


class UciClient:
    """One thread at a time may use it, and any thread may `abandon` it.

    In a forked child it starts an engine of its own.
    """

    def __init__(self, config: EngineConfig) -> None:
        self._config = config
        self.name = config.command[0] if config.command else "Regence"
        self._process: EngineProcess | None = None
        # Both are keyed by the option's name in lower case.
        self._declared_options: dict[str, str] = {}
        self._option_values: dict[str, str] = {}
        self._lock = threading.Lock()
        self._is_abandoned = False
        # Our own engine takes the variants that another engine does not play.
        self._fallback = None
        if config.command:
            self._fallback = UciClient(EngineConfig(niceness=config.niceness))
        call_after_fork(self._after_fork)

    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int = 1,
        new_game: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
        on_update: Callable[[AnalysisResult], object] | None = None,
        on_restart: Callable[[EngineError], object] = lambda error: None,
    ) -> AnalysisResult:
        """Search until the limit is reached, or until `is_wanted` returns false.

        `new_game` clears the engine's hash table first. `on_update` gets each deeper result.
        """
        attempts = 0
        while True:
            try:
                client = self._client_for(board)
                return client._search(board, limit, multipv, new_game, is_wanted, on_update)
            except BaseException as error:
                self.close()
                attempts += 1
                is_last_attempt = attempts == _MAX_ATTEMPTS or self._is_abandoned
                if not isinstance(error, EngineError) or is_last_attempt:
                    raise
                on_restart(error)

    def start(self) -> None:
        """Start the engine now, to find out whether the command and the options are right."""
        if self._process:
            return
        with self._lock:
            if self._is_abandoned:
                raise EngineError(self.name, ENGINE_CLOSED)
            command = self._config.command or _OWN_COMMAND
            self._process = EngineProcess(command, self.name, self._config.niceness)
        try:
            self._handshake(self._process)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """End the engine's process. The next search starts another."""
        with self._lock:
            process = self._process
            self._process = None
        if process:
            process.close()
        if self._fallback:
            self._fallback.close()

    def abandon(self) -> None:
        """Refuse all further work. A search that is under way raises `EngineError`."""
        with self._lock:
            self._is_abandoned = True
            if self._process:
                self._process.quit()
        if self._fallback:
            self._fallback.abandon()

    def _after_fork(self) -> None:
        self._lock = threading.Lock()
        if self._process:
            self._process.disown()
        self._process = None

    def _handshake(self, process: EngineProcess) -> None:
        self._declared_options = {}
        self._option_values = {}
        for line in _send_and_wait(process, "uci", "uciok"):
            if match := re.match(r"id\s+name\s+(.{1,60})", line):
                self.name = process.name = " ".join(filter(str.isprintable, match[1].split()))
            elif match := re.match(r"option\s+name\s+(.+?)\s+type\s(.*)", line):
                self._declared_options[match[1].lower()] = match[2]
        self._configure(OwnBook="false", UCI_AnalyseMode="true")
        for name, value in self._config.options:
            if name.lower() not in self._declared_options:
                raise EngineError(self.name, self._unknown_option(name))
            self._configure(**{name: value})
        _send_and_wait(process, "isready", "readyok")

    def _unknown_option(self, name: str) -> Message:
        if self._declared_options:
            template = "it has no option {option!r}; it has {options}"
        else:
            template = "it has no option {option!r}; it has none"
        options = Series(self._declared_options)
        return Message("engine_lacks_option", template, option=name, options=options)

    def _configure(self, **options: str) -> None:
        """Set those of the options that the engine has, unless they have that value already."""
        assert self._process is not None
        for name, value in options.items():
            key = name.lower()
            if key in self._declared_options and self._option_values.get(key) != value:
                self._process.send(f"setoption name {name} value {value}")
                self._option_values[key] = value

    def _client_for(self, board: Board) -> UciClient:
        self.start()
        if self._fallback and not self._plays(board.variant):
            self._fallback.start()
            return self._fallback
        return self

    def _plays(self, variant: str) -> bool:
        if variant == "standard":
            return True
        if variant == "chess960":
            return "uci_chess960" in self._declared_options
        return variant in self._declared_options.get("uci_variant", "").split()

    def _search(
        self,
        board: Board,
        limit: Limit,
        multipv: int,
        new_game: bool,
        is_wanted: Callable[[], bool],
        on_update: Callable[[AnalysisResult], object] | None,
    ) -> AnalysisResult:
        process = self._process
        assert process is not None
        if board.is_game_over():
            return AnalysisResult(self.name, [])
        self._configure(
            UCI_Variant="chess" if board.variant in ORTHODOX else board.variant,
            UCI_Chess960=str(board.chess960).lower(),
            MultiPV=str(multipv),
        )
        if new_game:
            process.send("ucinewgame")
        _send_and_wait(process, "isready", "readyok")
        if limit.nodes and self._config.command:
            seconds = min(limit.nodes / _ASSUMED_NODES_PER_SECOND, limit.time or math.inf)
            limit = replace(limit, nodes=None, time=seconds)
        process.send(_position_command(board), _go_command(limit))
        parser = InfoParser(board, multipv)

        def send_update() -> None:
            if on_update and parser.has_changed and (lines := parser.lines()):
                on_update(AnalysisResult(self.name, lines, parser.nodes))

        seconds = math.inf if limit.time is None else limit.time
        best_move = _read_until_bestmove(process, parser, seconds, is_wanted, send_update)
        if self._is_abandoned:
            raise EngineError(self.name, ENGINE_CLOSED)
        lines = parser.lines(best_move)
        if not lines and is_wanted():
            cause = Message("engine_gave_no_score", "it gave no score with a legal move")
            raise EngineError(self.name, cause)
        return AnalysisResult(self.name, lines, parser.nodes)


def _send_and_wait(process: EngineProcess, command: str, reply: str) -> list[str]:
    """Return the lines that came before the reply."""
    process.send(command)
    deadline = time.monotonic() + _HANDSHAKE_SECONDS
    lines: list[str] = []
    while True:
        line = process.receive(deadline - time.monotonic())
        if line == reply:
            return lines
        if line is None:
            raise EngineError(process.name, _no_reply(command))
        if len(lines) < _MAX_HANDSHAKE_LINES:
            lines.append(line)


def _no_reply(command: str) -> Message:
    if command == "uci":
        return Message(
            "engine_not_uci",
            "it does not answer `uci`; some engines need an argument such as --uci",
        )
    return Message("engine_not_ready", "it does not answer `{command}`", command=command)


def _read_until_bestmove(
    process: EngineProcess,
    parser: InfoParser,
    seconds: float,
    is_wanted: Callable[[], bool],
    send_update: Callable[[], None],
) -> str:
    """Feed the parser, and return the move after `bestmove`. The search should take `seconds`."""
    last_heard = last_update = time.monotonic()
    overdue_at = last_heard + 2 * seconds + 1
    stop_sent_at = math.inf
    is_ping_sent = False
    while True:
        line = process.receive(_POLL_SECONDS)
        now = time.monotonic()
        if line is not None:
            last_heard = now
            is_ping_sent = False
            words = line.split(None, 2)
            if words[:1] == ["bestmove"]:
                return words[1] if len(words) > 1 else ""
            if words[:1] == ["info"]:
                parser.feed(line)
        if now > last_update + _UPDATE_SECONDS:
            last_update = now
            send_update()
        if now > stop_sent_at + _SILENCE_SECONDS:
            raise EngineError(process.name, Message("engine_hung", "it has stopped answering"))
        is_late = now > min(overdue_at, last_heard + 2 * _SILENCE_SECONDS)
        if stop_sent_at == math.inf and (is_late or not is_wanted()):
            process.send("stop")
            stop_sent_at = now
        elif now > last_heard + _SILENCE_SECONDS and not is_ping_sent:
            process.send("isready")
            is_ping_sent = True


def _position_command(board: Board) -> str:
    """With the moves that could count towards a repetition. UCI cannot send a null move."""
    start = board.copy(stack=min(board.halfmove_clock, 150))
    moves: list[str] = []
    for move in reversed(start.move_stack):
        if not move:
            break
        moves.insert(0, start.pop().uci())
    if not moves:
        return f"position fen {start.fen()}"
    return f"position fen {start.fen()} moves {' '.join(moves)}"


def _go_command(limit: Limit) -> str:
    arguments = []
    for keyword, field in TIME_KEYWORDS.items():
        if (seconds := getattr(limit, field)) is not None:
            arguments.append(f"{keyword} {max(1, round(1000 * seconds))}")
    for keyword, field in COUNT_KEYWORDS.items():
        if (count := getattr(limit, field)) is not None:
            arguments.append(f"{keyword} {count}")
    return " ".join(["go", *arguments]) if arguments else "go infinite"
