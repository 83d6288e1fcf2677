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
from regence.engine.chances import CURVE_PATH, units_per_centipawn
from regence.engine.evaluation.handcrafted import middlegame_share
from regence.support.files.atomic import write_atomically
from training.command import output_option, run

Floats = NDArray[np.float64]

_RESULTS = {"1-0": 1, "1/2-1/2": 0, "0-1": -1}
_MAX_SCORE = 600  # a higher score says nothing more about the curve
_MIN_POSITIONS = 200
_BANDS = (0, 25, 50, 75, 125, 175, 250, math.inf)


def read_observations(games: Iterable[pgn.Game]) -> Iterator[tuple[float, float, int]]:
    """The score in the search's units, the game phase and the result, for the side ahead."""
    for game in games:
        result = _RESULTS.get(game.headers["Result"])
        if result is None:
            continue
        board = game.board()
        for node in game.mainline():
            evaluation = node.eval()
            score = evaluation.white().score() if evaluation else None
            if score is not None and abs(score) <= _MAX_SCORE:
                leaders_result = -result if score < 0 else result
                yield (
                    abs(score) * units_per_centipawn(board),
                    middlegame_share(board),
                    leaders_result,
                )
            board.push(node.move)


def win_and_loss_rates(curve: Floats, data: Floats) -> tuple[Floats, Floats]:
    """The chances of a win and of a loss."""
    even, spread = curve.reshape(2, 2) @ [data[:, 1], 1 - data[:, 1]]
    return expit((data[:, 0] - even) / spread), expit((-data[:, 0] - even) / spread)


def fit(data: Floats) -> Floats:
    def negative_log_likelihood(curve: Floats) -> float:
        wins, losses = win_and_loss_rates(curve, data)
        likelihood = np.choose(data[:, 2].astype(int) + 1, [losses, 1 - wins - losses, wins])
        return float(-np.log(likelihood + 1e-4).mean())

    return minimize(
        negative_log_likelihood, [100, 100, 60, 60], method="Nelder-Mead", bounds=[(20, 1000)] * 4
    ).x


def print_calibration(curve: Floats, data: Floats) -> None:
    print("| Score | Positions | Wins predicted | Won | Losses predicted | Lost |")
    print("|---|--:|--:|--:|--:|--:|")
    centipawns = 100 * data[:, 0] / (curve[:2] @ [data[:, 1], 1 - data[:, 1]])
    for low, high in pairwise(_BANDS):
        if len(band := data[(low <= centipawns) & (centipawns < high)]):
            wins, losses = win_and_loss_rates(curve, band)
            shares = (f"{row.mean():.0%}" for row in (wins, band[:, 2] > 0, losses, band[:, 2] < 0))
            name = f"{low} to {high}" if high < math.inf else f"{low} and up"
            print(f"| {name} | {len(band):,} | {' | '.join(shares)} |")


def chances(
    files: Annotated[list[Path], typer.Argument(help="From benchmarks.match.", dir_okay=False)],
    output: Annotated[Path, output_option("curve")] = Path(CURVE_PATH),
) -> None:
    """Fit to games that were played with the present curve. Every third pair checks the fit."""
    with warnings.catch_warnings(action="error"):
        try:
            games = [game for path in files for game in pgn.read(path)]
        except Warning as warning:
            raise ValueError(warning) from None
    # The games come in pairs that share an opening, so a pair is kept together.
    data = np.array([*read_observations(game for n, game in enumerate(games) if n // 2 % 3 != 2)])
    held_out = np.array(
        [*read_observations(game for n, game in enumerate(games) if n // 2 % 3 == 2)]
    )
    if min(len(data), len(held_out)) < _MIN_POSITIONS:
        raise ValueError("too few finished games have the engine's scores, as [%eval] comments")
    curve = np.round(fit(data))
    even, spread = curve.astype(int).reshape(2, 2).tolist()
    write_atomically(output, f"{json.dumps({'even': even, 'spread': spread})}\n".encode())
    print_calibration(curve, held_out)


if __name__ == "__main__":
    run(chances)
