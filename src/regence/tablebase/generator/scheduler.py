"""Builds tables on several threads. Each solves one part in one metric, once its exits are known.

The two metrics, the four files of the leading pawn and tables that do not lead to each other are
all independent, so the threads never wait for each other in the middle of a part.
"""

import queue
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import NamedTuple

from regence.support.files.compression import compress_zstd, decompress_zstd
from regence.tablebase.endings import METRICS, SMALL_PIECES, Ending
from regence.tablebase.errors import MissingTableError
from regence.tablebase.generator.plan import cost_of, list_missing, memory_budget
from regence.tablebase.generator.solver import PartSolver, memory_to_solve
from regence.tablebase.generator.tasks import Task, tasks_of
from regence.tablebase.store import TableStore

_ATTEMPTS = 3  # A table that the build reads may be damaged or deleted meanwhile.
_COMPRESSION_LEVEL = 3
_REPORT_SECONDS = 0.1


@dataclass(frozen=True)
class BuildProgress:
    """How far a build has come.

    Attributes:
        ending: The name of the table that is being solved.
        tables_done: The number of tables that are whole.
        tables: The number of tables in the build.
        fraction: An estimate of the part of the work that is done, from 0 to 1.
    """

    ending: str
    tables_done: int
    tables: int
    fraction: float


def build_missing(
    store: TableStore,
    wanted: Sequence[Ending],
    threads: int,
    progress: Callable[[BuildProgress], object] | None = None,
    *,
    may_keep_in_memory: bool = False,
) -> None:
    """With `may_keep_in_memory`, a table that cannot be written stays in the store's memory."""
    missing = list_missing(store, wanted)
    if not missing:
        return

    def report_no_progress() -> None:
        if progress:
            progress(BuildProgress(missing[0].name, 0, len(missing), 0.0))

    is_small = missing[-1].pieces <= SMALL_PIECES
    with store.take_turn(report_no_progress) if is_small else nullcontext():
        store.remove_abandoned_drafts()
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                build = _Build(store, list_missing(store, wanted), threads, may_keep_in_memory)
                return build.run(progress)
            except MissingTableError:
                if not attempts_left:
                    raise


class _Worker(NamedTuple):
    solver: PartSolver
    thread: threading.Thread
    started: float


class _Build:
    """`endings` must be in the order of `ENDINGS`. The store must have all else they lead to."""

    def __init__(
        self, store: TableStore, endings: Sequence[Ending], threads: int, may_keep_in_memory: bool
    ) -> None:
        self._store = store
        self._endings = endings
        self._threads = threads
        self._may_keep_in_memory = may_keep_in_memory
        # Both hold only the tables that are not yet whole.
        self._waiting = {ending: tasks_of(ending) for ending in endings}
        self._solved: dict[Ending, dict[Task, list[bytes]]] = {ending: {} for ending in endings}
        self._running: dict[Task, _Worker] = {}
        self._results = queue.SimpleQueue[tuple[Task, list[bytes] | BaseException]]()

    def run(self, progress: Callable[[BuildProgress], object] | None) -> None:
        """An error from `progress`, or Ctrl-C, stops every thread before it is passed on."""
        try:
            while self._waiting:
                while task := self._next_task():
                    self._start(task)
                if progress:
                    progress(self._describe_progress())
                with suppress(queue.Empty):
                    self._finish(*self._results.get(timeout=_REPORT_SECONDS))
        finally:
            for worker in self._running.values():
                worker.solver.stop()
            for worker in self._running.values():
                if worker.thread.is_alive():
                    worker.thread.join()
        if progress and self._endings:
            tables = len(self._endings)
            progress(BuildProgress(self._endings[-1].name, tables, tables, 1.0))

    def _next_task(self) -> Task | None:
        if len(self._running) >= self._threads:
            return None
        in_use = sum(memory_to_solve(task.ending) for task in self._running)
        for ending, tasks in self._waiting.items():
            if any(successor in self._waiting for successor in ending.successors):
                continue
            for task in tasks:
                if task.previous is None or task.previous in self._solved[ending]:
                    fits = not in_use or in_use + memory_to_solve(ending) <= memory_budget()
                    return task if fits else None
        return None

    def _start(self, task: Task) -> None:
        self._waiting[task.ending].remove(task)
        solver = PartSolver(task.ending, task.metric, task.part, self._read_block)
        # A build in the background must not keep a program from ending.
        thread = threading.Thread(target=self._work, args=(task, solver), daemon=True)
        self._running[task] = _Worker(solver, thread, time.monotonic())
        thread.start()

    def _work(self, task: Task, solver: PartSolver) -> None:
        has_checkpoints = task.ending.pieces > SMALL_PIECES
        try:
            blocks = None
            if has_checkpoints:
                blocks = self._store.load_checkpoint(task.ending, task.blocks)
            if blocks is None:
                blocks = [compress_zstd(block, _COMPRESSION_LEVEL) for block in solver.solve()]
                if len(blocks) < len(task.blocks):
                    return  # It was stopped.
                if has_checkpoints:
                    self._store.save_checkpoint(task.ending, task.blocks, blocks)
            self._results.put((task, blocks))
        except BaseException as error:
            self._results.put((task, error))

    def _finish(self, task: Task, result: list[bytes] | BaseException) -> None:
        self._running.pop(task).thread.join()
        if isinstance(result, BaseException):
            raise result
        ending = task.ending
        solved = self._solved[ending]
        solved[task] = result
        if len(solved) < METRICS * ending.parts:
            return
        in_order = sorted(solved, key=lambda task: task.blocks.start)
        blocks = [block for task in in_order for block in solved[task]]
        try:
            self._store.save(ending, blocks)
        except OSError:
            if not self._may_keep_in_memory:
                raise
            self._store.keep_in_memory(ending, blocks)
        del self._waiting[ending], self._solved[ending]

    def _read_block(self, ending: Ending, number: int) -> bytes:
        solved = self._solved.get(ending)
        if solved is None:
            return self._store.read_block(ending, number)
        task_number, place = divmod(number, ending.blocks_per_part)
        return decompress_zstd(solved[Task(ending, *divmod(task_number, ending.parts))][place])

    def _describe_progress(self) -> BuildProgress:
        total = sum(cost_of(ending) * METRICS * ending.parts for ending in self._endings)
        left = sum(cost_of(ending) * len(tasks) for ending, tasks in self._waiting.items())
        for task, worker in self._running.items():
            # Nobody knows how many plies a task has to go, so its share shrinks with the time.
            cost = cost_of(task.ending)
            left += cost * 0.5 ** (2 * (time.monotonic() - worker.started) / cost)
        tables = len(self._endings)
        current = next(iter(self._waiting))
        fraction = max(0.0, 1 - left / total)
        return BuildProgress(current.name, tables - len(self._waiting), tables, fraction)
