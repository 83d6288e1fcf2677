"""Measures how long a Swiss takes to pair and to rank."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from regence.tournament import files, player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.model import Tournament
from regence.tournament.ratings import fide
from regence.tournament.regulations import Regulations
from regence.tournament.results import Result

_RESULTS: list[Result] = ["1-0", "1/2-1/2", "0-1"]


def _time_command(*words: str | Path) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "regence", "tournament", *words]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def reports(count: int, rounds: int, seed: int = 0) -> Iterator[str]:
    """The TRF of a seeded Swiss before each round, and at the end."""
    chance = Random(count + seed)
    tournament = Tournament("", Regulations(name="Open", rounds=rounds))
    entries = "\n".join(f"P{n}x, {chance.randrange(1400, 2700)}" for n in range(count))
    player_actions.enter(tournament, read_entries(f"Name, Rating\n{entries}"), None)
    strength = {player.id: player.entrant.rating or 0 for player in tournament.players}
    for round in range(1, rounds + 1):
        yield files.export_text(tournament, "trf")
        round_actions.pair(tournament)
        for pairing in tournament.round(round).pairings:
            odds = float(fide.expectation(*map(strength.__getitem__, pairing.players)))
            (pairing.result,) = chance.choices(_RESULTS, [odds, 0.3, 1 - odds])
    yield files.export_text(tournament, "trf")


def _measure(count: int, rounds: int, events: int, report: Path) -> None:
    """A round's cost depends much on how the scores fall, so one event says little."""
    seconds = []
    for seed in range(events):
        for played, text in enumerate(reports(count, rounds, seed)):
            report.write_text(text)
            if played < rounds:
                seconds.append(_time_command("pair", report))
    seconds.sort()
    figures = (seconds[len(seconds) // 2], seconds[-1], _time_command("standings", report))
    print(f"| {count:,} | {' | '.join(f'{figure:.1f}' for figure in figures)} |", flush=True)


def tournaments(
    players: Annotated[list[int] | None, typer.Argument(help="Default: 200 and 1000.")] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 9,
    events: Annotated[int, typer.Option(min=1, help="Tournaments of each size.")] = 3,
) -> None:
    """Each figure is a whole run of the command on a TRF file, with its start-up."""
    print("| Players | Median round, s | Slowest round, s | Standings, s |\n|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for count in players or (200, 1000):
            _measure(count, rounds, events, Path(folder, "open.trf"))


if __name__ == "__main__":
    typer.run(tournaments)
