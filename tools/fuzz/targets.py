"""Gives every parser damaged texts. Each must read its text, or refuse it with a `ChessError`."""

import sys
import time
import warnings
from collections import Counter
from random import Random
from typing import Annotated

import typer

import regence
from regence import pgn
from tools.fuzz import compat, games, settings, stored, syzygy
from tools.fuzz.mutations import mutated

TARGETS = games.TARGETS | settings.TARGETS | stored.TARGETS | compat.TARGETS | syzygy.TARGETS


def try_seed(seed: int) -> list[str]:
    """The parsers that accepted their text."""
    accepted = []
    with warnings.catch_warnings(action="ignore", category=pgn.PgnWarning):
        for name, (target, seeds, every) in TARGETS.items():
            if seed % every:
                continue
            chance = Random(seed)
            text = mutated(chance, seeds)
            try:
                accepted += [name] * target(text, chance)
            except Exception as error:
                error.add_note(f"{name}, seed {seed}: {text!r}")
                raise
    return accepted


def fuzz(
    seconds: Annotated[float, typer.Option(min=0)] = 120,
    first: Annotated[int, typer.Option(help="The seed to start from.")] = 0,
) -> None:
    """Give each parser a damaged text for each seed, until one fails or the time is up."""
    print(f"Fuzzing {regence.__path__[0]}", file=sys.stderr)
    accepted: Counter[str] = Counter()
    seed, end = first, time.monotonic() + seconds
    while time.monotonic() < end:
        if seed % 5000 == 0:
            print(f"Seed {seed:,}", file=sys.stderr)  # where to start again after a crash
        accepted.update(try_seed(seed))
        seed += 1
    print(f"No fault in {seed - first:,} seeds. Texts accepted: {dict(accepted)}")


if __name__ == "__main__":
    typer.run(fuzz)
