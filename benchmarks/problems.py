"""The solver's speed beside Popeye's stated times, and how far it gets in a minute."""

import json
import resource
import time
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from regence import Board, problems
from regence.problems.solver.solve import Detail

_START_UP = 0.035  # seconds of each of Popeye's times


def _seconds(board: Board, stipulation: str, detail: Detail) -> float:
    started = time.process_time()
    problems.solve(board, stipulation, detail=detail).text()
    return time.process_time() - started


def _beside_popeye(path: Path) -> None:
    _seconds(Board(), "#1", "all")  # so that no class pays for the imports
    classes: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    for row in map(json.loads, path.read_text().splitlines()):
        board, stipulation = Board(row["fen"]), row["stipulation"]
        ours = _seconds(board, stipulation, "keys"), _seconds(board, stipulation, "all")
        for name in (stipulation, "All"):
            classes[name].append((row["popeye_cpu_s"] - _START_UP, *ours))
    print(
        "| Class | Problems | Popeye, s | Keys, s | Times as fast | Whole solution, s | Times"
        " as fast |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, rows in sorted(classes.items(), key=lambda it: (it[0] == "All", it[0])):
        theirs, *own = map(sum, zip(*rows, strict=True))
        figures = " | ".join(f"{it:.3f} | {theirs / it:.1f}" for it in own)
        print(f"| {name} | {len(rows)} | {theirs:.2f} | {figures} |")


def _reach(name: str, boards: list[Board], seconds: float) -> None:
    times = []
    for board in boards:
        started = time.perf_counter()
        found = problems.solve(board, name, seconds=seconds)
        times.append(time.perf_counter() - started if found.complete else float("inf"))
    times.sort()
    proved = [it for it in times if it <= seconds]
    print(
        f"{name}: {len(proved)} of {len(times)} proved within {seconds:g} s each; median"
        f" {times[len(times) // 2]:.2f} s, slowest of them {max(proved, default=0):.1f} s",
        flush=True,
    )


def solver(
    data: Annotated[Path, typer.Argument(help="The folder of outside test data.")],
    long: Annotated[int, typer.Option(min=0, help="So many of #6 and of h#4.")] = 20,
    seconds: Annotated[float, typer.Option(min=0.01, help="For each of those.")] = 60,
) -> None:
    """The helpmates in four are the positions of those in three, given one more move."""
    _beside_popeye(data / "rules/problems.jsonl")
    if long:
        sixes = [
            it for it in problems.read(data / "engine/matetrack.epd") if it.stipulation == "#6"
        ]
        _reach("#6", [Board(it.position) for it in sixes[:: len(sixes) // long][:long]], seconds)
        helps = [
            it for it in problems.read(data / "rules/problems.jsonl") if it.stipulation == "h#3"
        ]
        _reach("h#4", [Board(it.position) for it in helps[:long]], seconds)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    typer.run(solver)
