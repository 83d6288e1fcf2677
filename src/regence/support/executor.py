"""Spreads bulk work over cores or machines, in order and with a bounded amount of it under way."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeAlias, TypeVar

if TYPE_CHECKING:
    from ctypes import c_bool

Task = TypeVar("Task")
Result = TypeVar("Result")
# So many local processes, by default one for each core; or an executor, which may be far away.
Workers: TypeAlias = int | Executor | None

MAX_WORKERS = 256
_USUAL_WIDTH = 32  # of an executor that does not tell its `width`

own_task = threading.local()


def count_workers(wanted: Workers) -> int:
    """How many tasks can run at once."""
    if wanted is None:
        own = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
        return min(MAX_WORKERS, len(own) if own else os.cpu_count() or 1)
    if isinstance(wanted, Executor):
        return int(getattr(wanted, "width", 0) or getattr(wanted, "_max_workers", _USUAL_WIDTH))
    if not isinstance(wanted, int) or not 1 <= wanted <= MAX_WORKERS:
        raise ValueError(f"the number of workers is from 1 to {MAX_WORKERS}, not {wanted!r}")
    return wanted


def map_in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], workers: Workers, *, depth: int = 2
) -> Generator[Result, None, None]:
    """`depth` tasks are under way for each worker. Close the iterator to stop early.

    A single task, or a single worker, starts no process.
    """
    waiting, count = iter(tasks), count_workers(workers)
    if isinstance(workers, Executor):
        yield from _through(workers, work, waiting, depth)
        return
    first = list(islice(waiting, 2 if count > 1 else 0))
    if len(first) < 2:
        yield from map(work, chain(first, waiting))
        return
    from concurrent.futures import ProcessPoolExecutor
    from ctypes import c_bool
    from multiprocessing.sharedctypes import RawValue

    owner = os.getpid()
    over = RawValue(c_bool)  # not an Event, whose lock a killed worker could take with it
    pool = ProcessPoolExecutor(count, initializer=_serve_the_parent, initargs=(over,))
    try:
        with closing(_through(pool, work, chain(first, waiting), depth)) as results:
            yield from results
    except BrokenExecutor:
        raise ChildProcessError("a worker process was killed, perhaps for want of memory") from None
    finally:
        if os.getpid() == owner:  # a forked child must not end its parent's work
            over.value = True
            pool.shutdown(cancel_futures=True)


def _through(
    executor: Executor, work: Callable[[Task], Result], tasks: Iterator[Task], depth: int
) -> Generator[Result, None, None]:
    running: deque[Future[Result]] = deque()
    owner = os.getpid()

    def require_owner() -> None:
        if os.getpid() != owner:
            raise RuntimeError(
                "this work was under way when the process forked, and goes on only in the parent"
            )

    try:
        for task in tasks:
            running.append(executor.submit(work, task))
            while len(running) >= depth * count_workers(executor) + 2:
                yield running.popleft().result()
                require_owner()
        while running:
            yield running.popleft().result()
            require_owner()
    finally:
        if os.getpid() == owner:
            for future in running:
                future.cancel()


def is_wanted() -> bool:
    """For a long task to ask now and then: whether anybody still waits for its result."""
    return bool(getattr(own_task, "is_wanted", lambda: True)())


def _serve_the_parent(over: "c_bool") -> None:
    """Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    own_task.is_wanted = lambda: not over.value
    end_with_the_parent()


def end_with_the_parent() -> None:
    """If it is killed, no child may linger."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
