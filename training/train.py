"""Trains the network, quantises it and writes its file."""

import math
import sys
import time
from array import array
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from regence.engine.evaluation import nnue_file
from regence.engine.evaluation.nnue_file import (
    INPUTS,
    MAX_ACTIVATION,
    MAX_OUTPUT_WEIGHT,
    OUTPUT_BUCKETS,
    WIDTHS,
    NetworkWeights,
)
from regence.support.files.atomic import write_atomically
from training.command import ShardFolder, output_option, run
from training.gradient import OUTPUT_CENTIPAWNS, RUN_LENGTH, Floats, Model, forward_backward
from training.optimiser import AdamW
from training.samples import Samples, load
from training.shards import ShardError, list_shards

_HELD_OUT_EVERY = 50  # shards
_BATCH_SIZE = 8192
_INITIAL_RATE = 3e-3  # falling to nothing along a cosine
_WARM_UP_STEPS = 200
_DECAY_EPOCHS = 0.8  # in which decay would shrink a weight e times, at the initial rate
# What quantising multiplies each part by.
_QUANTISATION = (MAX_ACTIVATION, 16 * OUTPUT_CENTIPAWNS // 100, OUTPUT_CENTIPAWNS, 256)
# The output weights must fit it. It also keeps the sum of 64 pieces' rows within 16 bits.
_MAX_WEIGHT = MAX_OUTPUT_WEIGHT / _QUANTISATION[1]


def random_model(width: int, rng: np.random.Generator) -> Model:
    inputs = rng.normal(0, 0.05, (INPUTS + 1, width))
    inputs[INPUTS] = 0.2
    outputs = np.tile(rng.normal(0, 0.03, (2, width)), (OUTPUT_BUCKETS, 1, 1))
    parts = inputs, outputs, np.zeros(OUTPUT_BUCKETS), np.ones(OUTPUT_BUCKETS)
    return Model(*(part.astype(np.float32) for part in parts))


def predict(model: Model, samples: Samples) -> tuple[Floats, float]:
    """The scores and their mean loss, over all the whole runs."""
    unused = Model(*map(np.zeros_like, model))
    parts = [
        forward_backward(samples[index : index + _BATCH_SIZE], model, unused)
        for index in range(0, len(samples), _BATCH_SIZE)
    ]
    scores = np.concatenate([scores for scores, _ in parts])
    return scores, sum(loss for _, loss in parts) / len(scores)


def _make_optimisers(model: Model, gradient: Model, decay: float) -> list[AdamW]:
    boards = (-1, 8, 8, model.inputs.shape[1])
    pieces, pieces_gradient = (part.inputs[:INPUTS].reshape(boards) for part in (model, gradient))
    return [
        AdamW(pieces, pieces_gradient, decay, shared=[(1, 2), (1,), (2,)]),
        AdamW(model.inputs[INPUTS:], gradient.inputs[INPUTS:], 0),
        AdamW(model.outputs, gradient.outputs, decay, shared=[(0,)]),
        AdamW(model.biases, gradient.biases, 0),
        AdamW(model.trust, gradient.trust, 0),
    ]


def fit(training: Samples, held_out: Samples, width: int, epochs: int, seed: int) -> Model:
    rng = np.random.default_rng(seed)
    model = random_model(width, rng)
    gradient = Model(*map(np.zeros_like, model))
    runs = len(training) // RUN_LENGTH - 1
    optimisers = _make_optimisers(
        model, gradient, decay=min(1, _BATCH_SIZE / (_DECAY_EPOCHS * len(training) * _INITIAL_RATE))
    )
    steps = epochs * math.ceil(runs / (_BATCH_SIZE // RUN_LENGTH))
    step = 0
    started = time.monotonic()
    for epoch in range(1, epochs + 1):
        first = rng.integers(RUN_LENGTH)
        order = rng.permutation(runs)
        # Each run becomes one opaque record, which NumPy copies quickly.
        by_run = training[first : first + runs * RUN_LENGTH].view(
            f"V{RUN_LENGTH * training.itemsize}"
        )
        loss = 0.0
        for index in range(0, runs, _BATCH_SIZE // RUN_LENGTH):
            batch = by_run.take(order[index : index + _BATCH_SIZE // RUN_LENGTH]).view(
                training.dtype
            )
            loss += forward_backward(batch, model, gradient)[1]
            step += 1
            rate = (
                _INITIAL_RATE
                * min(1, step / _WARM_UP_STEPS)
                * (1 + math.cos(math.pi * step / steps))
                / 2
            )
            for optimiser in optimisers:
                optimiser.step(rate, _MAX_WEIGHT)
        print(
            f"epoch {epoch} of {epochs}: loss {loss / (runs * RUN_LENGTH):.6f}, held out "
            f"{predict(model, held_out)[1]:.6f}, {time.monotonic() - started:.0f} s",
            file=sys.stderr,
        )
    return model


def quantise(model: Model) -> NetworkWeights:
    parts = (
        array("h", np.round(part * factor).astype(np.int16).tobytes())
        for part, factor in zip(model, _QUANTISATION, strict=True)
    )
    return NetworkWeights(model.inputs.shape[1], *parts)


def as_model(weights: NetworkWeights) -> Model:
    shapes = (INPUTS + 1, -1), (OUTPUT_BUCKETS, 2, -1), (OUTPUT_BUCKETS,), (OUTPUT_BUCKETS,)
    return Model(
        *(
            np.array(part, np.float32).reshape(shape) / np.float32(factor)
            for part, shape, factor in zip(weights[1:], shapes, _QUANTISATION, strict=True)
        )
    )


def train(
    folder: ShardFolder,
    output: Annotated[Path, output_option("network")] = Path(nnue_file.DEFAULT_PATH),
    width: Annotated[
        int, typer.Option(help="Neurons in the hidden layer: a multiple of 64.")
    ] = 256,
    epochs: Annotated[int, typer.Option(min=1)] = 20,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train a network from random weights, to correct the handcrafted evaluation."""
    if width not in WIDTHS:
        raise typer.BadParameter(f"--width must be a multiple of 64, up to {WIDTHS[-1]}")
    # Whole shards are held out, since positions of one game resemble each other.
    shards = list_shards(folder)
    held_out_shards = shards[::_HELD_OUT_EVERY]
    held_out, training = (
        load(held_out_shards),
        load([path for path in shards if path not in held_out_shards]),
    )
    if min(len(held_out), len(training)) < 2 * RUN_LENGTH:
        raise ShardError(f"{folder} needs two shards or more; run training.generate first")
    print(f"{len(training):,} positions, and {len(held_out):,} held out", file=sys.stderr)
    weights = quantise(fit(training, held_out, width, epochs, seed))
    print(f"quantised: held out {predict(as_model(weights), held_out)[1]:.6f}", file=sys.stderr)
    write_atomically(output, weights.to_bytes())


if __name__ == "__main__":
    run(train)
