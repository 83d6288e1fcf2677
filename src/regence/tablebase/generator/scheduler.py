"""Builds tables on several threads. Each solves one part in one metric, once its exits are known.

The two metrics, the four files of the leading pawn and tables that do not lead to each other are
all independent, so the threads never wait for each other in the middle of a part.
"""

import queue
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from regence.support.files.compression import compress_zstd, decompress_zstd
from regence.tablebase.endings import METRICS, PAWN_RANKS, Ending
from regence.tablebase.generator.plan import cost_of, memory_budget
from regence.tablebase.generator.solver import PartSolver, memory_to_solve
from regence.tablebase.store import TableStore

SMALL_PIECES = 4  # These tables take a moment to build, so they need no checkpoints and no asking.

_COMPRESSION_LEVEL = 3
_REPORT_SECONDS = 0.1


@dataclass(frozen=True)
class BuildProgress:
    """How far a build has come. It is solving `ending`, and has done `fraction` of all its work."""

    ending: str
    tables_done: int
    tables: int
    fraction: float


class _Task(NamedTuple):
    ending: Ending
    metric: int
    part: int

    @property
    def blocks(self) -> range:
        first = (self.metric * self.ending.parts + self.part) * self.ending.blocks_per_part
        return range(first, first + self.ending.blocks_per_part)


class Build:
    """`endings` must be in the order of `ENDINGS`, and the store must have all else they lead to.

    With `may_keep_in_memory`, a table that cannot be written stays in the store's memory.
    """

    def __init__(
        self, store: TableStore, endings: Sequence[Ending], threads: int, may_keep_in_memory: bool
    ) -> None:
        self._store = store
        self._endings = endings
        self._threads = threads
        self._may_keep_in_memory = may_keep_in_memory
        # Both hold only the tables that are not yet whole.
        self._waiting = {ending: list(_tasks_of(ending)) for ending in endings}
        self._solved: dict[Ending, dict[_Task, list[bytes]]] = {ending: {} for ending in endings}
        self._running: dict[_Task, tuple[PartSolver, threading.Thread]] = {}
        self._results = queue.SimpleQueue[tuple[_Task, list[bytes] | BaseException]]()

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
            for solver, _ in self._running.values():
                solver.stop()
            for _, thread in self._running.values():
                if thread.is_alive():
                    thread.join()
        if progress and self._endings:
            tables = len(self._endings)
            progress(BuildProgress(self._endings[-1].name, tables, tables, 1.0))

    def _next_task(self) -> _Task | None:
        if len(self._running) >= self._threads:
            return None
        in_use = sum(memory_to_solve(task.ending) for task in self._running)
        for ending, tasks in self._waiting.items():
            if any(successor in self._waiting for successor in ending.successors):
                continue
            for task in tasks:
                further_on = task._replace(part=task.part - 1)
                if task.part % PAWN_RANKS == 0 or further_on in self._solved[ending]:
                    fits = not in_use or in_use + memory_to_solve(ending) <= memory_budget()
                    return task if fits else None
        return None

    def _start(self, task: _Task) -> None:
        self._waiting[task.ending].remove(task)
        solver = PartSolver(task.ending, task.metric, task.part, self._read_block)
        # A build in the background must not keep a program from ending.
        thread = threading.Thread(target=self._work, args=(task, solver), daemon=True)
        self._running[task] = (solver, thread)
        thread.start()

    def _work(self, task: _Task, solver: PartSolver) -> None:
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

    def _finish(self, task: _Task, result: list[bytes] | BaseException) -> None:
        self._running.pop(task)[1].join()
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
        return decompress_zstd(solved[_Task(ending, *divmod(task_number, ending.parts))][place])

    def _describe_progress(self) -> BuildProgress:
        total = sum(map(cost_of, self._endings))
        left = sum(
            cost_of(ending) * (1 - len(solved) / (METRICS * ending.parts))
            for ending, solved in self._solved.items()
        )
        tables = len(self._endings)
        current = next(iter(self._waiting))
        fraction = max(0.0, 1 - left / total)
        return BuildProgress(current.name, tables - len(self._waiting), tables, fraction)


def _tasks_of(ending: Ending) -> Iterator[_Task]:
    """All the files advance together, so that as many parts as possible are ready to the end."""
    for part in sorted(range(ending.parts), key=lambda part: part % PAWN_RANKS):
        for metric in range(METRICS):
            yield _Task(ending, metric, part)
