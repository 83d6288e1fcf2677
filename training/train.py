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
    CEILING,
    INPUTS,
    LARGEST_OUTPUT,
    STAGES,
    WIDTHS,
    Weights,
)
from regence.support.files.atomic import write_atomically
from training.command import Shards, output_option, run
from training.gradient import RUN, UNIT, Floats, Model, pass_over
from training.optimiser import Table
from training.samples import Samples, load
from training.shards import ShardError, shards_in

_HELD_OUT_EVERY = 50  # shards
_BATCH = 8192
_FIRST_RATE = 3e-3  # falling to nothing along a cosine
_WARM_UP = 200  # steps
_MEMORY = 0.8  # epochs in which weight decay would shrink a weight e times, at the first rate
# What quantising multiplies each part by.
_FACTORS = (CEILING, 16 * UNIT // 100, UNIT, 256)
# The output weights must fit it. It also keeps the sum of 64 men's rows within 16 bits.
_BOUND = LARGEST_OUTPUT / _FACTORS[1]


def fresh_model(width: int, chance: np.random.Generator) -> Model:
    inputs = chance.normal(0, 0.05, (INPUTS + 1, width))
    inputs[INPUTS] = 0.2
    outputs = np.tile(chance.normal(0, 0.03, (2, width)), (STAGES, 1, 1))
    parts = inputs, outputs, np.zeros(STAGES), np.ones(STAGES)
    return Model(*(part.astype(np.float32) for part in parts))


def predict(model: Model, samples: Samples) -> tuple[Floats, float]:
    """The scores and their mean loss, over all the whole runs."""
    unused = Model(*map(np.zeros_like, model))
    parts = [
        pass_over(samples[at : at + _BATCH], model, unused) for at in range(0, len(samples), _BATCH)
    ]
    scores = np.concatenate([scores for scores, _ in parts])
    return scores, sum(loss for _, loss in parts) / len(scores)


def _tables(model: Model, gradient: Model, decay: float) -> list[Table]:
    boards = (-1, 8, 8, model.inputs.shape[1])
    men, to_men = (part.inputs[:INPUTS].reshape(boards) for part in (model, gradient))
    return [
        Table(men, to_men, decay, shared=[(1, 2), (1,), (2,)]),
        Table(model.inputs[INPUTS:], gradient.inputs[INPUTS:], 0),
        Table(model.outputs, gradient.outputs, decay, shared=[(0,)]),
        Table(model.biases, gradient.biases, 0),
        Table(model.trust, gradient.trust, 0),
    ]


def descend(training: Samples, held_out: Samples, width: int, epochs: int, seed: int) -> Model:
    chance = np.random.default_rng(seed)
    model = fresh_model(width, chance)
    gradient = Model(*map(np.zeros_like, model))
    runs = len(training) // RUN - 1
    tables = _tables(
        model, gradient, decay=min(1, _BATCH / (_MEMORY * len(training) * _FIRST_RATE))
    )
    step, steps, started = 0, epochs * math.ceil(runs / (_BATCH // RUN)), time.monotonic()
    for epoch in range(1, epochs + 1):
        first, order = chance.integers(RUN), chance.permutation(runs)
        # Opaque records, which NumPy copies whole.
        by_run = training[first : first + runs * RUN].view(f"V{RUN * training.itemsize}")
        loss = 0.0
        for at in range(0, runs, _BATCH // RUN):
            batch = by_run.take(order[at : at + _BATCH // RUN]).view(training.dtype)
            loss += pass_over(batch, model, gradient)[1]
            step += 1
            rate = (
                _FIRST_RATE * min(1, step / _WARM_UP) * (1 + math.cos(math.pi * step / steps)) / 2
            )
            for table in tables:
                table.step(rate, _BOUND)
        print(
            f"epoch {epoch} of {epochs}: loss {loss / (runs * RUN):.6f}, held out "
            f"{predict(model, held_out)[1]:.6f}, {time.monotonic() - started:.0f} s",
            file=sys.stderr,
        )
    return model


def quantise(model: Model) -> Weights:
    parts = (
        array("h", np.round(part * factor).astype(np.int16).tobytes())
        for part, factor in zip(model, _FACTORS, strict=True)
    )
    return Weights(model.inputs.shape[1], *parts)


def as_model(weights: Weights) -> Model:
    shapes = (INPUTS + 1, -1), (STAGES, 2, -1), (STAGES,), (STAGES,)
    return Model(
        *(
            np.array(part, np.float32).reshape(shape) / np.float32(factor)
            for part, shape, factor in zip(weights[1:], shapes, _FACTORS, strict=True)
        )
    )


def train(
    folder: Shards,
    output: Annotated[Path, output_option("network")] = Path(nnue_file.SHIPPED),
    width: Annotated[int, typer.Option(help="Of the hidden layer: a multiple of 64.")] = 256,
    epochs: Annotated[int, typer.Option(min=1)] = 20,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train a network from random weights, to correct the hand evaluation."""
    if width not in WIDTHS:
        raise typer.BadParameter(f"--width must be a multiple of 64, up to {WIDTHS[-1]}")
    # Whole shards are held out, since positions of one game resemble each other.
    shards = shards_in(folder)
    kept = shards[::_HELD_OUT_EVERY]
    held_out, training = load(kept), load([path for path in shards if path not in kept])
    if min(len(held_out), len(training)) < 2 * RUN:
        raise ShardError(f"{folder} needs two shards or more; run training.generate first")
    print(f"{len(training):,} positions, and {len(held_out):,} held out", file=sys.stderr)
    weights = quantise(descend(training, held_out, width, epochs, seed))
    print(f"quantised: held out {predict(as_model(weights), held_out)[1]:.6f}", file=sys.stderr)
    write_atomically(output, weights.to_bytes())


if __name__ == "__main__":
    run(train)
