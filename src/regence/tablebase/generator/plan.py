"""Works out which tables a build needs, and what they will cost."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from regence.tablebase.endings import ENDINGS, METRICS, Ending, parse_ending
from regence.tablebase.generator.solver import PartSolver, memory_to_solve
from regence.tablebase.reader import machine_memory
from regence.tablebase.store import TableStore

# The averages of our builds, by the number of pieces and then of pawns. The seconds are those of
# one core, on the machine that solves the smallest table in `_REFERENCE_SECONDS`.
_SECONDS = {3: (0.005, 0.02), 4: (0.2, 0.4, 0.2), 5: (15.0, 30.0, 15.0, 8.0)}
_MEGABYTES = {3: (0.02, 0.1), 4: (1.0, 3.0, 2.0), 5: (60.0, 200.0, 100.0, 50.0)}
_REFERENCE_SECONDS = 0.001
_PYTHON_MEMORY = 50 << 20


@dataclass(frozen=True)
class BuildPlan:
    """The `endings` that a build will solve, in order, and estimates of what that takes.

    `seconds` is the time on this machine. `memory` and `disk` are in bytes.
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


def make_plan(endings: Sequence[Ending], threads: int) -> BuildPlan:
    if not endings:
        return BuildPlan((), 0.0, 0, 0)
    largest_part = max(map(memory_to_solve, endings))
    most_at_once = sum(METRICS * (4 if ending.pawns else 1) for ending in endings)
    threads = max(1, min(threads, most_at_once, memory_budget() // largest_part))
    # A table is in memory until it is whole, and its checkpoints are on the disk until then too.
    unfinished = max(map(_size_of, endings))
    return BuildPlan(
        endings=tuple(ending.name for ending in endings),
        seconds=sum(map(cost_of, endings)) * _slowness() / threads,
        memory=_PYTHON_MEMORY + threads * largest_part + 2 * unfinished,
        disk=sum(map(_size_of, endings)) + (unfinished if endings[-1].pieces > 4 else 0),
    )


def memory_budget() -> int:
    """Fewer threads work at once if they would need more than this."""
    return machine_memory() // 2


def cost_of(ending: Ending) -> float:
    return _SECONDS[ending.pieces][ending.pawns]


def _size_of(ending: Ending) -> int:
    return round(_MEGABYTES[ending.pieces][ending.pawns] * 1e6)


@cache
def _slowness() -> float:
    """How this machine compares with ours. King and rook against king reads no other table."""
    times = []
    for _ in range(5):
        solver = PartSolver(parse_ending("KRvK"), 0, 0, lambda *_: b"")
        start = time.perf_counter()
        list(solver.solve())
        times.append(time.perf_counter() - start)
    return min(times) / _REFERENCE_SECONDS
