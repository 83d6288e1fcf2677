"""Learns the evaluation of losing chess by self-play, in rounds. It needs no outside data."""

import json
import sys
from collections import deque
from pathlib import Path
from random import Random
from typing import Annotated, Literal, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from regence import Board
from regence.engine import Limit
from regence.engine.evaluation.variants.losing import (
    TERM_COUNT,
    WEIGHTS_PATH,
    set_weights,
    trace_features,
)
from regence.engine.search.driver import Search
from regence.engine.search.thread_pool import ThreadPool
from regence.support.files.atomic import write_atomically

_SPREAD = 200  # centipawns that make a win e times likelier than a loss
_MAX_PLIES = 200
_RANDOM_MOVE_RATE = 0.04  # for variety
_RESULT_SHARE = 0.5  # of a label; the rest is the search's prediction
_WEIGHT_DECAY = 3e-9
_ROUNDS_KEPT = 4


class Dataset(NamedTuple):
    """A row for each position. Its label is the mover's chance of winning."""

    counts: sparse.csr_array
    labels: NDArray[np.float64]


def _play_game(
    variant: str, pool: ThreadPool, nodes: int, rng: Random
) -> list[tuple[bytes, int, float]]:
    """The features, the number of pieces and the label of each position with no capture."""
    board = Board(variant=variant)
    seen = []
    result_applies_from = 0
    winner = None
    while board.ply() < _MAX_PLIES and not board.is_game_over() and not board.is_repetition():
        info = Search(board, Limit(nodes=nodes)).run(pool)[0]
        score, move = info["score"].relative, info["pv"][0]
        if not board.is_capture(move) and not board.is_check():
            predicted = float(special.expit(score.score(mate_score=10_000) / _SPREAD))
            seen.append((trace_features(board), board.occupied.bit_count(), board.turn, predicted))
        if score.is_mate():
            winner = board.turn == (score.score(mate_score=10_000) > 0)
            break
        if board.ply() < 4 or (board.ply() < 40 and rng.random() < _RANDOM_MOVE_RATE):
            # The result says nothing of the positions before a random move.
            move = rng.choice(board.legal_moves)
            result_applies_from = len(seen)
        board.push(move)
    if outcome := board.outcome():
        winner = outcome.winner
    rows = []
    for number, (counts, piece_count, turn, predicted) in enumerate(seen):
        result = 0.5 if winner is None else float(winner == turn)
        share = _RESULT_SHARE if number >= result_applies_from else 0
        rows.append((counts, piece_count, share * result + (1 - share) * predicted))
    return rows


def play(variant: str, games: int, nodes: int, rng: Random) -> Dataset:
    pool = ThreadPool(2)
    rows = [row for _ in range(games) for row in _play_game(variant, pool, nodes, rng)]
    counts, piece_count, labels = zip(*rows, strict=True)
    table = sparse.csr_array(np.frombuffer(b"".join(counts), np.int16).reshape(-1, TERM_COUNT))
    full = np.array(piece_count)[:, None] / 32
    both = sparse.hstack([table.multiply(full), table.multiply(1 - full)], format="csr")
    return Dataset(sparse.csr_array(both), np.array(labels))


def fit(rounds: list[Dataset], weights: NDArray[np.float64]) -> tuple[NDArray[np.float64], float]:
    counts = sparse.vstack([dataset.counts for dataset in rounds], format="csr")
    labels = np.concatenate([dataset.labels for dataset in rounds])
    # Rare terms would otherwise learn far more slowly than common ones.
    scale = _SPREAD / np.sqrt(counts.multiply(counts).mean(axis=0) + 1e-3)

    def loss(scaled: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        trial = scaled * scale
        logits = counts @ trial / _SPREAD
        error = np.mean(np.logaddexp(0, logits) - labels * logits) + _WEIGHT_DECAY * trial @ trial
        slope = counts.T @ (special.expit(logits) - labels) / (len(labels) * _SPREAD)
        return float(error), (slope + 2 * _WEIGHT_DECAY * trial) * scale

    best = optimize.minimize(
        loss, weights / scale, jac=True, method="L-BFGS-B", options={"maxiter": 150}
    )
    return best.x * scale, float(best.fun)


def train(
    variant: Literal["suicide", "antichess", "losers"],
    rounds: Annotated[int, typer.Option(min=1)] = 8,
    games: Annotated[int, typer.Option(min=1, help="Games in each round.")] = 2000,
    nodes: Annotated[int, typer.Option(min=1, help="Nodes for each move.")] = 3000,
    seed: int = 0,
    output: Annotated[Path, typer.Option(help="Read, and written after each round.")] = Path(
        WEIGHTS_PATH
    ),
) -> None:
    """Continue from the present weights. Giveaway uses those of antichess."""
    stored = json.loads((output if output.exists() else Path(WEIGHTS_PATH)).read_text("utf-8"))
    weights = np.array(stored.get(variant, [0] * 2 * TERM_COUNT), float).ravel()
    rng = Random(seed)
    kept = deque[Dataset](maxlen=_ROUNDS_KEPT)
    for number in range(1, rounds + 1):
        set_weights(variant, weights.round().astype(int).reshape(2, -1).tolist())
        kept.append(play(variant, games, nodes, rng))
        weights, error = fit(list(kept), weights)
        stored[variant] = weights.round().astype(int).reshape(2, -1).tolist()
        lines = (
            f"{json.dumps(name)}: {json.dumps(values, separators=(',', ':'))}"
            for name, values in sorted(stored.items())
        )
        write_atomically(output, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
        print(
            f"round {number}: {len(kept[-1].labels):,} positions, loss {error:.4f}", file=sys.stderr
        )


if __name__ == "__main__":
    typer.run(train)
