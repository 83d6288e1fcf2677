"""Measures warm Syzygy probes from Python, beside python-chess on the same files and positions.

The positions are random and legal, with the same number from each ending. Rates are for each
second of processor time.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, TypeVar

import chess
import chess.syzygy
import typer

import regence
import regence.compat.syzygy
from benchmarks.measuring import Comparison, Only, Rounds, print_table
from regence.tablebase import Syzygy
from tools.fuzz.syzygy import random_board

_POSITIONS_PER_ENDING = 100
_LEAST_SECONDS = 0.3

AnyBoard = TypeVar("AnyBoard")


def probes_a_second(probe: Callable[[AnyBoard], object], boards: list[AnyBoard]) -> float:
    for board in boards:  # This opens the files.
        probe(board)
    count, start = 0, time.process_time()
    while (seconds := time.process_time() - start) < _LEAST_SECONDS:
        for board in boards:
            probe(board)
        count += len(boards)
    return count / seconds


def comparisons(folder: Path) -> Iterator[Comparison]:
    native = Syzygy(folder)
    compat = regence.compat.syzygy.open_tablebase(folder)
    peer = chess.syzygy.open_tablebase(folder)
    chance = Random(0)
    boards = [random_board(name, chance) for name in native.endings * _POSITIONS_PER_ENDING]
    compat_boards = [regence.compat.Board(board.fen()) for board in boards]
    peer_boards = [chess.Board(board.fen()) for board in boards]
    for metric in ("WDL", "DTZ"):
        method = f"probe_{metric.lower()}"
        theirs = partial(probes_a_second, getattr(peer, method), peer_boards)
        ours = partial(probes_a_second, getattr(native, method), boards)
        yield f"Syzygy {metric} probes a second", ours, "python-chess", theirs
        through_compat = partial(probes_a_second, getattr(compat, method), compat_boards)
        yield f"Syzygy {metric} probes a second, compat", through_compat, "python-chess", theirs


def main(
    data: Annotated[
        Path, typer.Argument(envvar="REGENCE_TEST_DATA", exists=True, help="The outside test data.")
    ],
    only: Only = "",
    rounds: Rounds = 3,
) -> None:
    """The files are those in `endgames/syzygy` of the test data."""
    print_table(comparisons(data / "endgames/syzygy"), only, rounds)


if __name__ == "__main__":
    typer.run(main)
