"""`ThreadPools`: threads for slow work, so that the event loop never waits for it."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from regence.board.board import Board
from regence.engine import Engine
from regence.engine.computer.player import Computer
from regence.server.errors import ApiError
from regence.support.messages import Message
from regence.support.platform.processes import lower_thread_priority
from regence.tablebase.result import Probe

Result = TypeVar("Result")

MAX_SEARCHES = 500  # waiting; beyond this, no game against the computer is begun
MAX_JOBS = 100
_MAX_SEARCH_TIME = 4.0  # seconds
_MIN_SEARCH_TIME = 0.02


class ThreadPools:
    """There are three pools, so that a ruling or a move never queues behind other work."""

    def __init__(self, engines: int) -> None:
        self._search_threads = engines
        self._search_pool = ThreadPoolExecutor(engines, "search", lower_thread_priority)
        self._ruling_pool = ThreadPoolExecutor(2, "ruling")
        self._job_pool = ThreadPoolExecutor(2, "job", lower_thread_priority)
        self._searches = 0
        self._jobs = 0
        self._local = threading.local()
        self._engines: list[Engine] = []

    def engine(self) -> Engine:
        """The calling thread's own engine."""
        if not hasattr(self._local, "engine"):
            self._local.engine = Engine()
            self._local.computers = {}
            self._engines.append(self._local.engine)
        engine: Engine = self._local.engine
        return engine

    def computer(self, level: int) -> Computer:
        """A player of this level, on the calling thread's engine."""
        engine = self.engine()
        computers: dict[int, Computer] = self._local.computers
        if level not in computers:
            computers[level] = Computer(engine, level)
        return computers[level]

    def evaluate(self, board: Board) -> Probe | int:
        """For the automatic arbiter. It may build a table, so only a ruling's thread calls it."""
        return self.computer(1).advise_arbiter(board)

    def check_capacity(self) -> None:
        if self._searches >= MAX_SEARCHES:
            text = "The computer has too many games. Try again in a minute."
            message = Message("computer_busy", text)
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)

    async def run(self, work: Callable[[], Result]) -> Result:
        """For parsing or writing whole games, books and tournaments."""
        if self._jobs >= MAX_JOBS:
            text = "The server has too many games to read. Try again in a minute."
            message = Message("server_busy", text)
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._job_pool, work)
        finally:
            self._jobs -= 1

    async def run_ruling(self, work: Callable[[], Result]) -> Result:
        """For an action of the laws that may search, such as asking whether a side can mate."""
        return await asyncio.get_running_loop().run_in_executor(self._ruling_pool, work)

    async def run_search(self, work: Callable[[float], Result]) -> Result:
        """`work` is given the seconds that it may take. The longer the queue, the fewer."""

        def run() -> Result:
            share = min(1, self._search_threads / max(1, self._searches))
            return work(max(_MIN_SEARCH_TIME, share * _MAX_SEARCH_TIME))

        self._searches += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._search_pool, run)
        finally:
            self._searches -= 1

    def close(self) -> None:
        self._search_pool.shutdown(wait=False, cancel_futures=True)
        for engine in self._engines:
            engine.close()
        self._search_pool.shutdown()
        self._ruling_pool.shutdown()
        self._job_pool.shutdown(cancel_futures=True)
