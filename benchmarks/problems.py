"""Measures the solver beside Popeye's recorded times, and how far it gets in a minute."""

import json
import resource
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from regence import Board, problems
from regence.problems.solver.solve import Detail

_POPEYE_START_UP = 0.035  # seconds, included in each of its recorded times


def _cpu_seconds(board: Board, stipulation: str, detail: Detail) -> float:
    started = time.process_time()
    problems.solve(board, stipulation, detail=detail).text()
    return time.process_time() - started


def _compare_with_popeye(path: Path) -> None:
    _cpu_seconds(Board(), "#1", "all")  # so that no class pays for the imports
    classes: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    for row in map(json.loads, path.read_text().splitlines()):
        board, stipulation = Board(row["fen"]), row["stipulation"]
        ours = _cpu_seconds(board, stipulation, "keys"), _cpu_seconds(board, stipulation, "all")
        for name in (stipulation, "All"):
            classes[name].append((row["popeye_cpu_s"] - _POPEYE_START_UP, *ours))
    print(
        "| Class | Problems | Popeye, s | Keys, s | Times as fast | Whole solution, s | Times"
        " as fast |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, rows in sorted(classes.items(), key=lambda item: (item[0] == "All", item[0])):
        theirs, *own = map(sum, zip(*rows, strict=True))
        figures = " | ".join(f"{elapsed:.3f} | {theirs / elapsed:.1f}" for elapsed in own)
        print(f"| {name} | {len(rows)} | {theirs:.2f} | {figures} |")


def _time_long_problems(name: str, boards: list[Board], seconds: float) -> None:
    times = []
    for board in boards:
        started = time.perf_counter()
        found = problems.solve(board, name, seconds=seconds)
        times.append(time.perf_counter() - started if found.complete else float("inf"))
    times.sort()
    proved = [elapsed for elapsed in times if elapsed <= seconds]
    print(
        f"{name}: {len(proved)} of {len(times)} proved within {seconds:g} s each; median"
        f" {times[len(times) // 2]:.2f} s, slowest of them {max(proved, default=0):.1f} s",
        flush=True,
    )


def solver(
    data: Annotated[Path, typer.Argument(help="The folder of outside test data.")],
    long: Annotated[int, typer.Option(min=0, help="How many #6 and h#4 problems to try.")] = 20,
    seconds: Annotated[
        float, typer.Option(min=0.01, help="The time limit for each of those.")
    ] = 60,
) -> None:
    """Measure the solver. The h#4 problems are the h#3 positions, given one more move."""
    _compare_with_popeye(data / "rules/problems.jsonl")
    if long:
        sixes = [
            problem
            for problem in problems.read(data / "engine/matetrack.epd")
            if problem.stipulation == "#6"
        ]
        _time_long_problems(
            "#6",
            [Board(problem.position) for problem in sixes[:: len(sixes) // long][:long]],
            seconds,
        )
        helps = [
            problem
            for problem in problems.read(data / "rules/problems.jsonl")
            if problem.stipulation == "h#3"
        ]
        _time_long_problems("h#4", [Board(problem.position) for problem in helps[:long]], seconds)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    typer.run(solver)
