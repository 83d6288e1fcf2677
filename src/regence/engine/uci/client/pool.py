"""Analysts for threads: a `Team` of our own threads, or those of another machine's worker."""

import os
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from regence.engine.uci.client.client import Analyst, EngineChoice
from regence.support.forks import repair_after_fork

_IDLE = 20  # seconds for which a worker keeps an engine for the next task

_own = threading.local()
_idle: dict[Analyst, tuple[EngineChoice, threading.Timer]] = {}
_lock = threading.Lock()


class Team:
    def __init__(self, choice: EngineChoice, size: int) -> None:
        self._analysts = [Analyst(choice) for _ in range(size)]
        self.size = size
        self._make_executor()
        repair_after_fork(self)

    def _make_executor(self) -> None:
        spare = self._analysts.copy()
        self.executor = ThreadPoolExecutor(
            self.size, "analyse", lambda: setattr(_own, "analyst", spare.pop())
        )

    def _after_fork(self) -> None:
        self._make_executor()  # the old one would wait for threads that the child does not have

    def analyst(self) -> Analyst:
        """That of the calling thread, which must be one of `executor`'s."""
        analyst: Analyst = _own.analyst
        return analyst

    def check(self) -> None:
        """Raises `EngineError` if the engine cannot be started."""
        self.executor.submit(lambda: self.analyst().start()).result()

    def close(self) -> None:
        """Within a second, whatever the engines are doing."""
        self.executor.shutdown(wait=False, cancel_futures=True)
        for analyst in self._analysts:
            analyst.abandon()
        self.executor.shutdown()
        for analyst in self._analysts:
            analyst.close()


@contextmanager
def engaged(choice: EngineChoice) -> Iterator[Analyst]:
    """In a team's thread, its own. A worker outlives the job, so it lets an idle one go."""
    if hasattr(_own, "analyst"):
        yield _own.analyst
        return
    with _lock:
        analyst = next((it for it, (its, _) in _idle.items() if its == choice), None)
        if analyst:
            _idle.pop(analyst)[1].cancel()
    analyst = analyst or Analyst(choice)
    try:
        yield analyst
    finally:
        timer = threading.Timer(_IDLE, _dismiss, [analyst])
        timer.daemon = True
        with _lock:
            _idle[analyst] = choice, timer
        timer.start()


def _dismiss(analyst: Analyst) -> None:
    with _lock:
        if _idle.pop(analyst, None):
            analyst.close()


def _after_fork() -> None:
    """The child has neither the timers nor the holder of the lock."""
    global _lock
    _lock = threading.Lock()
    _idle.clear()
    vars(_own).clear()


os.register_at_fork(after_in_child=_after_fork)
