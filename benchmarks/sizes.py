"""Measures commands on a usual input and on ten times as much, to show that they scale."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.generated import generate
from benchmarks.measuring import Only
from benchmarks.tournaments import reports

Command = list[str | Path]
# It is given the data folder, a scratch folder and the scale, and yields named commands.
Work = Callable[[Path, Path, int], Iterator[tuple[str, Command]]]

_GAMES = "pgn/bench/twic1389.pgn"
_BOOK = "books/staunton_blue_book.txt"


def _repeat_file(source: Path, times: int, target: Path) -> Path:
    text = source.read_bytes() + b"\n\n"
    with target.open("wb") as file:
        file.writelines([text] * times)
    return target


def _pgn_commands(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    source = _repeat_file(data / _GAMES, 33 * scale, folder / "games.pgn")
    for suffix in ("pgn", "parquet"):
        yield f"100 MB of PGN to {suffix}", ["convert", source, "-o", folder / f"out.{suffix}"]


def _book_commands(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    yield "A book of 680 KB", ["convert", _repeat_file(data / _BOOK, scale, folder / "book.txt")]


def _collection_commands(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    source = folder / "games.pgn"
    generate(data / _GAMES, 100_000 * scale, source)
    place: Command = ["--collection", folder / "games.sqlite"]
    yield "Import 100,000 games", ["games", "import", source, *place]
    yield "Explore them", ["games", "explore", "e4", "c5", *place]
    yield "Find a player's", ["games", "find", "--player", "Carlsen", "--sort", "date", *place]
    yield "Export them", ["games", "export", *place]


def _tournament_commands(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    report = folder / "open.trf"
    report.write_text(next(islice(reports(200 * scale, 9), 1, None)))
    yield "Pair round 2 of 200 players", ["tournament", "pair", report]
    yield "Their crosstable", ["tournament", "crosstable", report]


_WORK: dict[str, Work] = {
    "pgn": _pgn_commands,
    "books": _book_commands,
    "collections": _collection_commands,
    "tournaments": _tournament_commands,
}


def _measure_cost(command: Command) -> tuple[float, float]:
    """Return the CPU seconds of all its processes, and the peak megabytes of the largest."""
    # A child inherits its parent's peak memory, so a small Python process starts the command.
    wrapper = (
        "import resource, subprocess, sys\n"
        "done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)\n"
        "assert done.returncode in (0, 1) and b'regence:' not in done.stderr, done.stderr\n"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN)\n"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"
    )
    whole = [sys.executable, "-c", wrapper, sys.executable, "-m", "regence", *command]
    seconds, megabytes = map(float, subprocess.check_output(whole).split())
    return seconds, megabytes


def sizes(
    data: Annotated[
        Path, typer.Argument(envvar="REGENCE_TEST_DATA", exists=True, help="The outside test data.")
    ],
    only: Only = "",
) -> None:
    """Run each command at both sizes. It needs 4 GB of disk under build/."""
    os.makedirs("build", exist_ok=True)
    print("| Work | Seconds | Tenfold | Megabytes | Tenfold |\n|---|--:|--:|--:|--:|")
    for work in (work for name, work in _WORK.items() if only in name):
        costs = []
        for scale in (1, 10):
            with tempfile.TemporaryDirectory(dir="build") as folder:
                costs.append(
                    {
                        name: _measure_cost(command)
                        for name, command in work(data, Path(folder), scale)
                    }
                )
        for name, (seconds, megabytes) in costs[0].items():
            more = costs[1][name]
            figures = f"{seconds:.1f} | {more[0]:.1f} | {megabytes:.0f} | {more[1]:.0f}"
            print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(sizes)
