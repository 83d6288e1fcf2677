"""Fits the curve of winning chances to the scores in the engine's games against itself."""

import json
import math
import warnings
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from regence import pgn
from regence.engine.evaluation.handcrafted import middlegame_share
from regence.engine.wdl import CURVE_PATH, unit
from regence.support.files.atomic import write_atomically
from training.command import output_option, run

Table = NDArray[np.float64]

_RESULTS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}
_LARGEST = 600  # a score beyond says nothing more about the curve
_FEWEST = 200  # positions
_BANDS = (0, 25, 50, 75, 125, 175, 250, math.inf)


def observations(games: Iterable[pgn.Game]) -> Iterator[tuple[float, float, int]]:
    """A score in the search's units, the middlegame's share, and the result; all for the leader."""
    for game in games:
        result, board = _RESULTS.get(game.headers["Result"]), game.board()
        for node in game.mainline() if result is not None else ():
            said = node.eval()
            score = said.white().score() if said else None
            if result is not None and score is not None and abs(score) <= _LARGEST:
                yield (
                    abs(score) * unit(board),
                    middlegame_share(board),
                    result * (-1) ** (score < 0),
                )
            board.push(node.move)


def outcomes(curve: Table, seen: Table) -> tuple[Table, Table]:
    """The chances of a win and of a loss."""
    even, spread = curve.reshape(2, 2) @ [seen[:, 1], 1 - seen[:, 1]]
    return expit((seen[:, 0] - even) / spread), expit((-seen[:, 0] - even) / spread)


def fit(seen: Table) -> Table:
    def surprise(curve: Table) -> float:
        wins, losses = outcomes(curve, seen)
        likelihood = np.choose(seen[:, 2].astype(int) + 1, [losses, 1 - wins - losses, wins])
        return float(-np.log(likelihood + 1e-4).mean())

    return minimize(surprise, [100, 100, 60, 60], method="Nelder-Mead", bounds=[(20, 1000)] * 4).x


def print_calibration(curve: Table, seen: Table) -> None:
    print("| Score | Positions | Wins foretold | Won | Losses foretold | Lost |")
    print("|---|--:|--:|--:|--:|--:|")
    shown = 100 * seen[:, 0] / (curve[:2] @ [seen[:, 1], 1 - seen[:, 1]])
    for low, high in pairwise(_BANDS):
        if len(band := seen[(low <= shown) & (shown < high)]):
            wins, losses = outcomes(curve, band)
            shares = (f"{row.mean():.0%}" for row in (wins, band[:, 2] > 0, losses, band[:, 2] < 0))
            name = f"{low} to {high}" if high < math.inf else f"{low} and up"
            print(f"| {name} | {len(band):,} | {' | '.join(shares)} |")


def chances(
    files: Annotated[list[Path], typer.Argument(help="From benchmarks.match.", dir_okay=False)],
    output: Annotated[Path, output_option("curve")] = Path(CURVE_PATH),
) -> None:
    """Fit to games that were played with the present curve. Each third pair checks the fit."""
    with warnings.catch_warnings(action="error"):
        try:
            games = [game for path in files for game in pgn.read(path)]
        except Warning as fault:
            raise ValueError(fault) from None
    seen, held_out = (
        np.array([*observations(game for n, game in enumerate(games) if (n % 6 > 3) == held)])
        for held in (False, True)
    )
    if min(len(seen), len(held_out)) < _FEWEST:
        raise ValueError("too few finished games have the engine's scores, as [%eval] comments")
    curve = np.round(fit(seen))
    even, spread = curve.astype(int).reshape(2, 2).tolist()
    write_atomically(output, f"{json.dumps({'even': even, 'spread': spread})}\n".encode())
    print_calibration(curve, held_out)


if __name__ == "__main__":
    run(chances)
