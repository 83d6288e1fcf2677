"""Time and memory at a usual size and at ten times that, which should cost about ten times."""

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
Work = Callable[[Path, Path, int], Iterator[tuple[str, Command]]]  # from the data, folder and scale

_GAMES, _BOOK = "pgn/bench/twic1389.pgn", "books/staunton_blue_book.txt"


def _repeated(source: Path, times: int, target: Path) -> Path:
    text = source.read_bytes() + b"\n\n"
    with target.open("wb") as file:
        file.writelines([text] * times)
    return target


def _pgn(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    source = _repeated(data / _GAMES, 33 * scale, folder / "games.pgn")
    for form in ("pgn", "parquet"):
        yield f"100 MB of PGN to {form}", ["convert", source, "-o", folder / f"out.{form}"]


def _book(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    yield "A book of 680 KB", ["convert", _repeated(data / _BOOK, scale, folder / "book.txt")]


def _collection(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    generate(data / _GAMES, 100_000 * scale, source := folder / "games.pgn")
    place: Command = ["--collection", folder / "games.sqlite"]
    yield "Import 100,000 games", ["games", "import", source, *place]
    yield "Explore them", ["games", "explore", "e4", "c5", *place]
    yield "Find a player's", ["games", "find", "--player", "Carlsen", "--sort", "date", *place]
    yield "Export them", ["games", "export", *place]


def _tournament(data: Path, folder: Path, scale: int) -> Iterator[tuple[str, Command]]:
    (report := folder / "open.trf").write_text(next(islice(reports(200 * scale, 9), 1, None)))
    yield "Pair round 2 of 200 players", ["tournament", "pair", report]
    yield "Their crosstable", ["tournament", "crosstable", report]


_WORK: dict[str, Work] = {
    "pgn": _pgn, "books": _book, "collections": _collection, "tournaments": _tournament,
}  # fmt: skip


def _cost(command: Command) -> tuple[float, float]:
    """Processor seconds of all its processes, and the peak megabytes of the largest."""
    # A child starts with the peak of its parent, so a small Python stands between.
    between = (
        "import resource, subprocess, sys\n"
        "done = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)\n"
        "assert done.returncode in (0, 1) and b'regence:' not in done.stderr, done.stderr\n"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN)\n"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"
    )
    whole = [sys.executable, "-c", between, sys.executable, "-m", "regence", *command]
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
                costs.append({name: _cost(it) for name, it in work(data, Path(folder), scale)})
        for name, (seconds, megabytes) in costs[0].items():
            more = costs[1][name]
            figures = f"{seconds:.1f} | {more[0]:.1f} | {megabytes:.0f} | {more[1]:.0f}"
            print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(sizes)
