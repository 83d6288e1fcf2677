"""`Solvers`: threads that prove problems, at a priority below the games'."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from regence.problems.solver.solve import Limits
from regence.server.errors import ApiError
from regence.server.runtime.thread_pools import lower_priority

Result = TypeVar("Result")

# More than there are cores, so that a solver's move need not wait for a composer's long proof.
_THREADS, _MAX_WAITING = 8, 100
_LONG, _LONG_FROM_ONE = 6, 3  # proofs at once: in all, and from one address
_MEGABYTES = 48  # for each
_NICENESS = 10


class Solvers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "solve", lower_priority, (_NICENESS,))
        self._waiting, self._is_closed = 0, False
        self._long: list[str | None] = []

    async def run(
        self,
        work: Callable[[Limits], Result],
        seconds: float,
        has_left: Callable[[], Awaitable[bool]],
        address: str | None = None,
    ) -> Result:
        """The limits end the work when the `seconds` are up, or the client has left.

        Work that is expected to be long gives the `address` that asks for it.
        """
        is_long, deadline = address is not None, time.monotonic() + seconds
        is_full = len(self._long) >= _LONG or self._long.count(address) >= _LONG_FROM_ONE
        if self._waiting >= _MAX_WAITING or (is_long and is_full):
            message = "The solver has too many problems. Try again in a minute."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)
        stopped = threading.Event()

        def run() -> Result:
            limits = Limits(None, _MEGABYTES, lambda: not (stopped.is_set() or self._is_closed))
            return work(limits._replace(deadline=deadline))

        self._waiting += 1
        self._long += [address] * is_long
        running = asyncio.get_running_loop().run_in_executor(self._threads, run)
        try:
            while not (await asyncio.wait([running], timeout=0.2))[0]:
                if await has_left():
                    stopped.set()
            return running.result()
        finally:
            stopped.set()
            self._waiting -= 1
            if is_long:
                self._long.remove(address)

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(cancel_futures=True)
