"""Measures how accurately and how fast books are read, both as printed and in other typography."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from benchmarks.typography import print_game
from regence import Move, notation, pgn

# From this line on, a book repeats its games in PGN, which must not be read.
_PGN_APPENDIX_LINE = {"staunton_blue_book.txt": 12330}
_TIMING_SCRIPT = """
import resource, sys, time
start = time.perf_counter()
from regence import notation
games = notation.read_text(sys.stdin.read()).games
print(len(games), time.perf_counter() - start, resource.getrusage(0).ru_maxrss / 1024)
"""


def judge_reading(games: list[pgn.Game], true_moves: list[Move]) -> str:
    """A game is "listed" if its first wrong move has the true one as another reading."""
    if not games:
        return "missed"
    nodes = games[0].mainline()
    if [node.move for node in nodes] == true_moves:
        return "right"
    wrong = [
        (node, move) for node, move in zip(nodes, true_moves, strict=False) if node.move != move
    ]
    if wrong and wrong[0][0].parent.has_variation(wrong[0][1]):
        return "listed"
    return "warned" if games[0].issues else "silently wrong"


def read_lines(folder: Path, name: str) -> list[str]:
    return (
        (folder / name).read_text("latin-1").split("\n")[: _PGN_APPENDIX_LINE.get(name, 10**9) - 1]
    )


def load_truths(folder: Path) -> list[dict[str, Any]]:
    records = map(json.loads, (folder / "truth.jsonl").read_text().splitlines())
    return [record | {"moves": list(map(Move.from_uci, record["uci"]))} for record in records]


def check_real_books(folder: Path, *, whole: bool) -> Iterator[tuple[dict[str, Any], str]]:
    known = load_truths(folder)
    for name in sorted({truth["file"] for truth in known}):
        lines = read_lines(folder, name)
        found = notation.read_text("\n".join(lines)).games if whole else []
        for truth in (truth for truth in known if truth["file"] == name):
            first, last = truth["first_line"], truth["last_line"]
            if whole:
                games = [game for game in found if first <= (game.line or 0) <= last]
            else:
                games = notation.read_text("\n".join(lines[first - 1 : last])).games
            yield truth, judge_reading(games, truth["moves"])


def check_reprints(
    games: list[list[Move]], count: int, *, misprint: bool
) -> Iterator[tuple[str, str]]:
    for seed in range(count):
        moves = games[seed % len(games)]
        text = print_game(moves, Random(seed), misprint=misprint)
        yield text, judge_reading(notation.read_text(text).games, moves)


def measure(
    folder: Annotated[Path, typer.Argument(exists=True, help="With the books and truth.jsonl.")],
    count: Annotated[int, typer.Option(min=1, help="Games to print in other typography.")] = 1000,
) -> None:
    """Read real books, and their games as other printers might have set them."""
    for whole in (False, True):
        tally = Counter(
            (truth["status"], verdict) for truth, verdict in check_real_books(folder, whole=whole)
        )
        print("In the whole book:" if whole else "Given its lines:", sorted(tally.items()))
    for path in sorted(folder.glob("*.txt")):
        text = "\n".join(read_lines(folder, path.name))
        figures = subprocess.check_output(
            [sys.executable, "-c", _TIMING_SCRIPT], input=text, text=True
        )
        games, seconds, megabytes = map(float, figures.split())
        print(f"{path.name}: {games:.0f} games, {seconds:.1f} s, {megabytes:.0f} MB")
    usual = [truth["moves"] for truth in load_truths(folder) if not truth["fen"]]
    for misprint in (False, True):
        counts = Counter(verdict for _, verdict in check_reprints(usual, count, misprint=misprint))
        print("Reprinted with a misprint:" if misprint else "Reprinted:", counts.most_common())


if __name__ == "__main__":
    typer.run(measure)
