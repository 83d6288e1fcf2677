"""`Analyser`: a `UciEngine` for work that nobody watches, such as reviews and a server's searches.

It tries again when the engine fails, and gives our own engine the variants that another lacks.
Our own runs in a process too. So it can have a low priority, and it never holds the GIL that a
server's games need.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from regence.board.board import Board
from regence.engine.limit import Limit
from regence.engine.line import Line
from regence.engine.search.driver import InfoDict
from regence.engine.tables.policy import SYZYGY_VARIABLE
from regence.engine.uci.client.config import EngineConfig
from regence.engine.uci.client.connection import Connection
from regence.engine.uci.client.engine import TIMEOUT_SECONDS, UciEngine
from regence.engine.uci.client.errors import ENGINE_CLOSED, EngineError, EngineFailedError
from regence.engine.uci.client.search import UciSearch

T = TypeVar("T")
OnRestart = Callable[[EngineError], object]

_MAX_ATTEMPTS = 3
_MAX_REPETITION_PLIES = 150
_UPDATE_SECONDS = 0.1  # between two calls of `on_update`
# A limit on nodes makes results repeat. But some engines ignore it, and others take far longer over
# a node. Those fail this trial, and get the time that the nodes would take a usual engine.
_TRIAL_NODES = 10_000
_TRIAL_SECONDS = 0.5
_USUAL_NODES_PER_SECOND = 1_000_000
_SLOWEST_NODES_PER_SECOND = 2000


class AnalysisResult(NamedTuple):
    """What an engine has found. The best line comes first; there is none if the game is over."""

    engine: str
    lines: list[Line]
    nodes: int = 0


class Analyser:
    """One thread at a time may use it, and any thread may `abandon` it."""

    def __init__(self, config: EngineConfig, timeout: float = TIMEOUT_SECONDS) -> None:
        self._engine = UciEngine(
            config.command or None,
            options=dict(config.options),
            timeout=timeout,
            niceness=config.niceness,
            start=False,
        )
        self._is_abandoned = False
        self._keeps_to_nodes: bool | None = None
        self._fallback = None
        if config.command:
            self._fallback = Analyser(EngineConfig(niceness=config.niceness))

    @property
    def name(self) -> str:
        return self._engine.name

    def start(self) -> None:
        """Start the engine now, to find out whether the command and the options are right."""
        if self._is_abandoned:
            raise EngineError(self.name, ENGINE_CLOSED)
        self._engine.start()

    def analyse(
        self,
        board: Board,
        limit: Limit,
        *,
        multipv: int = 1,
        new_game: bool = False,
        is_wanted: Callable[[], bool] = lambda: True,
        on_update: Callable[[AnalysisResult], object] | None = None,
        on_restart: OnRestart = lambda error: None,
    ) -> AnalysisResult:
        """Search until the limit is reached, or until `is_wanted` returns false.

        `new_game` clears the engine's hash table first. `on_update` gets each deeper result.
        """

        def search_with(engine: UciEngine) -> AnalysisResult | None:
            with engine.connected() as connection:
                if self._fallback and not connection.plays(board.variant):
                    return None
                most_lines = _most_lines(connection)
                self._ask_for_tables(connection)
            if board.is_game_over():
                return AnalysisResult(engine.name, [])
            # Earlier moves cannot count towards a repetition, so they should not sway the result.
            recent = board.copy(stack=min(board.halfmove_clock, _MAX_REPETITION_PLIES))
            own_limit = self._limit_for(engine, limit)
            search = UciSearch(recent, own_limit, multipv=min(multipv, most_lines))
            search.keeps_exact_scores = True
            search.is_wanted = is_wanted
            if on_update:
                _report_updates(search, lambda lines: on_update(_as_result(engine.name, lines)))
            if new_game:
                engine.new_game()
            return _as_result(engine.name, engine.run(search))

        if result := self.attempt(search_with, on_restart):
            return result
        assert self._fallback is not None
        return self._fallback.analyse(
            board,
            limit,
            multipv=multipv,
            new_game=new_game,
            is_wanted=is_wanted,
            on_update=on_update,
            on_restart=on_restart,
        )

    def attempt(self, work: Callable[[UciEngine], T], on_restart: OnRestart) -> T:
        """Do the work, and begin it again with a new process if the engine fails."""
        for _ in range(_MAX_ATTEMPTS - 1):
            try:
                return self._attempt_once(work)
            except EngineFailedError as error:
                on_restart(error)
        return self._attempt_once(work)

    def close(self) -> None:
        """End the engine's process. The next search starts another."""
        self._engine.close()
        if self._fallback:
            self._fallback.close()

    def abandon(self) -> None:
        """Refuse all further work, without waiting. A search under way raises `EngineError`."""
        self._is_abandoned = True
        self._engine.send_quit()
        if self._fallback:
            self._fallback.abandon()

    def _attempt_once(self, work: Callable[[UciEngine], T]) -> T:
        self.start()
        result = work(self._engine)
        if self._is_abandoned:  # The search may have been cut short.
            raise EngineError(self.name, ENGINE_CLOSED)
        return result

    def _ask_for_tables(self, connection: Connection) -> None:
        connection.suggest_option("OwnTablebases", "always")
        # Our own engine reads the variable itself.
        if self._fallback and (path := os.environ.get(SYZYGY_VARIABLE)):
            connection.suggest_option("SyzygyPath", path)

    def _limit_for(self, engine: UciEngine, limit: Limit) -> Limit:
        if not (limit.nodes and self._fallback):
            return limit
        if self._keeps_to_nodes is None:
            trial = engine.analyse(Board(), Limit(nodes=_TRIAL_NODES, time=_TRIAL_SECONDS))
            is_quick = trial["time"] < 0.9 * _TRIAL_SECONDS
            self._keeps_to_nodes = is_quick and 0 < trial["nodes"] < 2 * _TRIAL_NODES
        if self._keeps_to_nodes:
            return replace(limit, time=1 + limit.nodes / _SLOWEST_NODES_PER_SECOND)
        return replace(limit, nodes=None, time=limit.nodes / _USUAL_NODES_PER_SECOND)


def _most_lines(connection: Connection) -> int:
    option = connection.options.get("multipv")
    return (option.max or 1) if option else 1


def _report_updates(search: UciSearch, report: Callable[[list[InfoDict]], object]) -> None:
    """Report the latest lines a few times a second, however fast they come."""
    is_wanted = search.is_wanted
    unreported: list[InfoDict] = []
    last_report = time.monotonic()

    def remember(latest: list[InfoDict], new: list[InfoDict]) -> None:
        unreported[:] = latest

    def poll() -> bool:
        nonlocal last_report
        if unreported and time.monotonic() > last_report + _UPDATE_SECONDS:
            last_report = time.monotonic()
            report(unreported)
            unreported.clear()
        return is_wanted()

    search.on_lines = remember
    search.is_wanted = poll


def _as_result(engine: str, infos: list[InfoDict]) -> AnalysisResult:
    lines = [
        Line(info["score"].relative, info["pv"], info["depth"]) for info in infos if "score" in info
    ]
    return AnalysisResult(engine, lines, infos[0]["nodes"])
