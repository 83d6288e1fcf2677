"""Threads for all that searches, so that the event loop never waits for it."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from regence.board.board import Board
from regence.engine import Engine
from regence.engine.computer.player import Computer
from regence.server.errors import ApiError

Result = TypeVar("Result")

MAX_WAITING = 500  # searches, beyond which no game against the computer is begun
MAX_TEXTS = 100
_LONGEST_THOUGHT, _SHORTEST_THOUGHT = 4.0, 0.02


class ThreadPools:
    """Rulings have threads of their own, and so never queue behind a long thought."""

    def __init__(self, engines: int) -> None:
        self._count, self._waiting = engines, 0
        self._thinkers = ThreadPoolExecutor(engines, "think", lower_priority)
        self._judges = ThreadPoolExecutor(2, "judge")
        self._readers, self._texts = ThreadPoolExecutor(2, "text", lower_priority), 0
        self._own = threading.local()
        self._engines: list[Engine] = []

    def engine(self) -> Engine:
        """The calling thread's."""
        if not hasattr(self._own, "engine"):
            self._own.engine, self._own.levels = Engine(), {}
            self._engines.append(self._own.engine)
        engine: Engine = self._own.engine
        return engine

    def computer(self, level: int) -> Computer:
        engine = self.engine()
        levels: dict[int, Computer] = self._own.levels
        if level not in levels:
            levels[level] = Computer(engine, level)
        return levels[level]

    def evaluate(self, board: Board) -> float:
        return self.computer(1).evaluate(board)

    def check_capacity(self) -> None:
        if self._waiting >= MAX_WAITING:
            message = "The computer has too many games. Try again in a minute."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)

    async def run_ruling(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._judges, work)

    async def run(self, work: Callable[[], Result]) -> Result:
        """For reading and writing whole games, which must not keep the computer from its move."""
        if self._texts >= MAX_TEXTS:
            message = "The server has too many games to read. Try again in a minute."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)
        self._texts += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, work)
        finally:
            self._texts -= 1

    async def run_search(self, work: Callable[[float], Result]) -> Result:
        """`work` is told how many seconds it may take: fewer, the more are waiting."""

        def run() -> Result:
            share = _LONGEST_THOUGHT * min(1, self._count / max(1, self._waiting))
            return work(max(_SHORTEST_THOUGHT, share))

        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thinkers, run)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thinkers.shutdown(wait=False, cancel_futures=True)
        for engine in self._engines:
            engine.close()
        self._thinkers.shutdown()
        self._judges.shutdown()
        self._readers.shutdown(cancel_futures=True)


def lower_priority(niceness: int = 5) -> None:
    """On Linux a thread has a priority of its own, which the search inherits."""
    if sys.platform == "linux":
        os.nice(niceness)
