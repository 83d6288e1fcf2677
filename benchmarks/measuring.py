"""Measures Regence and a peer in turns, and prints the medians as a table."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

Measure = Callable[[], float]
Comparison = tuple[str, Measure, str, Measure | None]  # the work, ours, the peer and theirs

Only = Annotated[str, typer.Option(help="Measure only the work whose name contains this text.")]
Rounds = Annotated[int, typer.Option(min=1, help="Each figure is the median of this many rounds.")]


def in_fresh_python(script: str) -> float:
    """Run a script in a new Python, and return the number that it prints."""
    return float(subprocess.check_output([sys.executable, "-c", script], text=True))


def megabytes(work: str) -> Measure:
    """The peak resident memory of a Python that does `work`."""
    peak = "open('/proc/self/status').read().split('VmHWM:')[1].split()[0]"
    return lambda: in_fresh_python(f"{work}\nprint(int({peak}) / 1024)")


def _figure(value: float) -> str:
    if value >= 1e6:
        return f"{value / 1e6:.3g} M"
    if value >= 1e3:
        return f"{value / 1e3:.3g} k"
    return f"{value:.3g}"


def print_table(comparisons: Iterable[Comparison], only: str, rounds: int) -> None:
    print("| Work | Regence | Peer | Its figure | Ratio |\n|---|--:|---|--:|--:|")
    for work, ours, peer, theirs in comparisons:
        if only not in work:
            continue
        try:
            turns = [[measure() for measure in (ours, theirs) if measure] for _ in range(rounds)]
        except OSError as error:
            print(f"{work} is left out: {error}", file=sys.stderr)
            continue
        mine, *other = map(statistics.median, zip(*turns, strict=True))
        beside = f"{_figure(other[0])} | {mine / other[0]:.3g}" if other else " | "
        print(f"| {work} | {_figure(mine)} | {peer} | {beside} |", flush=True)
