"""Tunes the weights of the evaluation, so that it predicts the labels of quiet positions."""

import json
import random
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np
import typer
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from regence.engine.evaluation.handcrafted import trace_features
from regence.engine.evaluation.weights import WEIGHTS_PATH, term_ranges
from regence.support.files.atomic import write_atomically
from training.command import ShardFolder, output_option, run
from training.shards import LOGISTIC_SCALE, Game, ShardError, list_shards, read_shard

Floats: TypeAlias = NDArray[np.float32]

_HELD_OUT = 0.05
_BATCH_SIZE = 8192
_INITIAL_RATE = 4.0  # centipawns a step, falling to nothing
_SHRINKAGE = 3e-10  # draws a weight that is seldom seen towards zero
_MATERIAL = (100, 350, 350, 550, 1000, 0)  # where the descent starts; all else starts at zero


class Positions(NamedTuple):
    """A row for each position. Everything is from White's side."""

    counts: csr_array
    shares: Floats  # of the middlegame; of the endgame if Black is better; and if White is
    targets: Floats

    def rows(self, chosen: NDArray[np.intp] | slice) -> "Positions":
        return Positions(self.counts[chosen], self.shares[chosen], self.targets[chosen])

    def evaluate(self, weights: Floats) -> tuple[Floats, Floats]:
        """The scores, and the share that the middlegame and the endgame have in each."""
        sums = self.counts @ weights
        endgame = np.where(sums[:, 1] > 0, self.shares[:, 2], self.shares[:, 1])
        shares = np.stack([self.shares[:, 0], endgame], axis=1)
        return (sums * shares).sum(axis=1), shares

    def loss(self, weights: Floats) -> float:
        return float(
            np.mean((expit(self.evaluate(weights)[0] / LOGISTIC_SCALE) - self.targets) ** 2)
        )


def _samples(games: Iterable[Game]) -> Iterator[tuple[bytes, bytes, tuple[float, ...]]]:
    for game in games:
        for board, score in game.quiet_positions():
            if features := trace_features(board):
                indices, counts, *shares = features
                yield indices, counts, (*shares, score if board.turn else -score)


def load(games: Iterable[Game], limit: int) -> Positions:
    samples = list(islice(_samples(games), limit))
    if len(samples) < 2 / _HELD_OUT:
        raise ShardError("there are too few positions to tune on; run training.generate first")
    indices, counts, extras = zip(*samples, strict=True)
    starts = np.cumsum([0, *(len(row) // 2 for row in indices)])
    matrix = csr_array(
        (
            np.frombuffer(b"".join(counts), np.int16).astype(np.float32),
            np.frombuffer(b"".join(indices), np.int16).astype(np.int32),
            starts,
        ),
        shape=(len(samples), sum(map(len, term_ranges().values()))),
    )
    table = np.array(extras, np.float32)
    return Positions(matrix, table[:, :3], expit(table[:, 3] / LOGISTIC_SCALE).astype(np.float32))


def fit(training: Positions, held_out: Positions, epochs: int, seed: int) -> Floats:
    """Adam on the squared error."""
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(training.targets))
    batches = [
        training.rows(order[index : index + _BATCH_SIZE])
        for index in range(0, len(order), _BATCH_SIZE)
    ]
    weights = np.zeros((training.counts.shape[1], 2), np.float32)
    material = term_ranges()["material"]
    weights[material] = np.array(_MATERIAL)[:, None]
    shrinkage = np.full_like(weights, _SHRINKAGE)
    shrinkage[material] = 0
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    steps = epochs * len(batches)
    step = 0
    for epoch in range(1, epochs + 1):
        for batch_number in rng.permutation(len(batches)):
            batch = batches[batch_number]
            scores, shares = batch.evaluate(weights)
            probabilities = expit(scores / LOGISTIC_SCALE)
            slope = (
                2
                * (probabilities - batch.targets)
                * probabilities
                * (1 - probabilities)
                / LOGISTIC_SCALE
                / len(scores)
            )
            gradient = batch.counts.T @ (slope[:, None] * shares) + shrinkage * weights
            step += 1
            momentum += 0.1 * (gradient - momentum)
            variance += 0.001 * (gradient**2 - variance)
            spread = np.sqrt(variance / (1 - 0.999**step)) + 1e-9
            weights -= _INITIAL_RATE * (1 - step / steps) * momentum / (1 - 0.9**step) / spread
        print(f"epoch {epoch}: held-out loss {held_out.loss(weights):.6f}", file=sys.stderr)
    return np.round(weights)


def as_json(weights: Floats) -> str:
    """Eight [middlegame, endgame] pairs to a line, so that a table reads as a board."""
    terms = []
    for name, indices in term_ranges().items():
        pairs = [json.dumps(pair) for pair in weights[indices].astype(int).tolist()]
        rows = [", ".join(pairs[index : index + 8]) for index in range(0, len(pairs), 8)]
        terms.append(f'  "{name}": [\n   ' + ",\n   ".join(rows) + "\n  ]")
    return "{\n" + ",\n".join(terms) + "\n}\n"


def tune(
    folder: ShardFolder,
    output: Annotated[Path, output_option("weights")] = Path(WEIGHTS_PATH),
    positions: Annotated[
        int, typer.Option(min=1, help="Use at most this many. Each takes 3 kB of memory.")
    ] = 4_000_000,
    epochs: Annotated[int, typer.Option(min=1)] = 30,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Tune the handcrafted evaluation from scratch. The network must then be trained again."""
    print("reading the games", file=sys.stderr)
    shards = list_shards(folder)
    random.Random(seed).shuffle(shards)
    everything = load(chain.from_iterable(map(read_shard, shards)), positions)
    # The last games are held out whole, since positions of one game resemble each other.
    split = round(len(everything.targets) * (1 - _HELD_OUT))
    training, held_out = everything.rows(slice(split)), everything.rows(slice(split, None))
    print(f"{len(everything.targets):,} positions", file=sys.stderr)
    weights = fit(training, held_out, epochs, seed)
    write_atomically(output, as_json(weights).encode())


if __name__ == "__main__":
    run(tune)
