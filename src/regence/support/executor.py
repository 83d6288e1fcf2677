"""Spreads work over processes, in order and with a bounded amount of it under way."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_WORKERS = 256


def count_workers(wanted: int | None) -> int:
    """By default, one for each core that this process may use."""
    if wanted is None:
        own = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
        return min(MAX_WORKERS, len(own) if own else os.cpu_count() or 1)
    if not isinstance(wanted, int) or not 1 <= wanted <= MAX_WORKERS:
        raise ValueError(f"the number of workers is from 1 to {MAX_WORKERS}, not {wanted!r}")
    return wanted


def map_in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: int
) -> Generator[Result, None, None]:
    """Close the iterator to stop early. A single task, or a single worker, starts no process."""
    waiting = iter(tasks)
    first = list(islice(waiting, 2 if workers > 1 else 0))
    if len(first) < 2:
        yield from map(work, chain(first, waiting))
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_serve_the_parent)
    try:
        yield from through(pool, work, chain(first, waiting), 2 * workers + 2)
    except BrokenProcessPool:
        raise ChildProcessError("a worker process was killed, perhaps for want of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def through(
    executor: "Executor", work: Callable[[Task], Result], tasks: Iterator[Task], ahead: int
) -> Iterator[Result]:
    """The results in order, with at most `ahead` tasks under way."""
    running: deque[Future[Result]] = deque()
    for task in tasks:
        running.append(executor.submit(work, task))
        if len(running) >= ahead:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


def _serve_the_parent() -> None:
    """Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_the_parent()


def end_with_the_parent() -> None:
    """If it is killed, no child may linger."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
