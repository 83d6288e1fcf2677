"""Measures how much `can_mate` decides, and how fast, on files of labelled positions."""

import sys
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from regence import BLACK, WHITE, Board, Color
from regence.laws import can_mate
from regence.laws.helpmate.can_mate import DEFAULT_BUDGET


def _read_cases(path: Path) -> list[tuple[Board, Color, bool]]:
    """A line is WB, W-, -B or --, for who can mate, and then a FEN."""
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                label, fen = line.split(maxsplit=1)
                if label not in ("WB", "W-", "-B", "--"):
                    raise ValueError(f"{label!r} is not WB, W-, -B or --")
                cases += [(Board(fen), WHITE, "W" in label), (Board(fen), BLACK, "B" in label)]
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    if not cases:
        raise ValueError("it holds no positions")
    return cases


def mating(
    files: list[Path],
    times: Annotated[
        int, typer.Option(min=1, max=250, help="Multiply the default budget by this.")
    ] = 1,
) -> None:
    """Ask about both colours in each position."""
    print("| Set | Budget | True decided | False decided | Wrong | Mean | Longest |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for path in files:
        try:
            cases = _read_cases(path)
        except (OSError, ValueError) as error:
            sys.exit(f"error: {path}: {error}")
        answers, seconds = Counter[tuple[bool, bool | None]](), []
        for board, color, truth in track(
            cases, path.name, console=Console(stderr=True), transient=True
        ):
            started = time.thread_time()
            answers[truth, can_mate(board, color, budget=times * DEFAULT_BUDGET)] += 1
            seconds.append(time.thread_time() - started)
        cells = [path.stem, f"{times}x"]
        for truth in (True, False):
            asked = sum(label == truth for _, _, label in cases)
            right = answers[truth, truth]
            cells.append(f"{right:,} of {asked:,} ({right / max(1, asked):.2%})")
        cells.append(str(answers[True, False] + answers[False, True]))
        cells += [f"{1000 * sum(seconds) / len(seconds):.2f} ms", f"{1000 * max(seconds):,.0f} ms"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(mating)
