"""Works out which tables a build needs, and what they will cost."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from regence.support.platform.native import physical_memory
from regence.tablebase.endings import ENDINGS, METRICS, SMALL_PIECES, Ending, parse_ending
from regence.tablebase.generator.solver import PartSolver, memory_to_solve
from regence.tablebase.generator.tasks import tasks_of
from regence.tablebase.store import TableStore

# The averages of our builds, by the number of pieces and then of pawns. The seconds are those of
# one core, on the machine that solves the smallest table in `_REFERENCE_SECONDS`.
_SECONDS = {3: (0.01, 0.05), 4: (0.15, 0.55, 0.7), 5: (10.0, 24.0, 23.0, 16.0)}
_MEGABYTES = {3: (0.02, 0.06), 4: (1.3, 3.1, 1.9), 5: (67.0, 205.0, 111.0, 48.0)}
_REFERENCE_SECONDS = 0.0005
_PYTHON_MEMORY = 50 << 20


@dataclass(frozen=True)
class BuildPlan:
    """What a build will do, with estimates of what that takes.

    Attributes:
        endings: The names of the tables that it will solve, in order.
        seconds: The time on this machine.
        memory: The most bytes of memory that it uses at once.
        disk: The bytes of disk that it needs.
    """

    endings: tuple[str, ...]
    seconds: float
    memory: int
    disk: int


def list_missing(store: TableStore, wanted: Iterable[Ending]) -> list[Ending]:
    """The tables to build, with all that they lead to. A damaged one counts as missing."""
    needed = set(wanted)
    missing = []
    for ending in reversed(ENDINGS):
        if ending in needed:
            # A move in a table that we have may lead to one that we lack.
            needed.update(ending.successors)
            if store.find(ending, check=True) is None:
                missing.append(ending)
    return missing[::-1]


def make_plan(store: TableStore, endings: Sequence[Ending], threads: int) -> BuildPlan:
    if not endings:
        return BuildPlan((), 0.0, 0, 0)
    largest_part = max(map(memory_to_solve, endings))
    most_at_once = sum(METRICS * (4 if ending.pawns else 1) for ending in endings)
    threads = max(1, min(threads, most_at_once, memory_budget() // largest_part))
    # A table is in memory until it is whole, and its checkpoints are on the disk until then too.
    unfinished = max(map(_size_of, endings))
    tasks = [
        task
        for ending in endings
        for task in tasks_of(ending)
        if not store.has_checkpoint(ending, task.blocks)
    ]
    return BuildPlan(
        endings=tuple(ending.name for ending in endings),
        seconds=sum(cost_of(task.ending) for task in tasks) * _slowness() / threads,
        memory=_PYTHON_MEMORY + threads * largest_part + 2 * unfinished,
        disk=sum(map(_size_of, endings)) + (unfinished if endings[-1].pieces > SMALL_PIECES else 0),
    )


def memory_budget() -> int:
    """Fewer threads work at once if they would need more than this."""
    return int(physical_memory()) // 2


def cost_of(ending: Ending) -> float:
    """The seconds for one task of this ending."""
    return _SECONDS[ending.pieces][ending.pawns] / (METRICS * ending.parts)


def _size_of(ending: Ending) -> int:
    return round(_MEGABYTES[ending.pieces][ending.pawns] * 1e6)


@cache
def _slowness() -> float:
    """How this machine compares with ours. King and rook against king reads no other table."""
    times = []
    for _ in range(20):
        solver = PartSolver(parse_ending("KRvK"), 0, 0, lambda *_: b"")
        start = time.perf_counter()
        list(solver.solve())
        times.append(time.perf_counter() - start)
    return min(times) / _REFERENCE_SECONDS
