"""The loss and gradient of an endgame network in floating point, compiled by Numba."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from regence.engine.evaluation.endgame_file import OUTPUTS
from training.gradient import Floats, compiled

# Each row is the side to move, its result, the plies to mate, and then the features.
EndgameSamples: TypeAlias = NDArray[np.int16]

_DISTANCE_WEIGHT = 0.03  # The result matters far more than the way to mate.
_EASY_SLOPE = 0.02
_EASY_ONE_IN = 8


class EndgameModel(NamedTuple):
    """The weights, in the shapes that `endgame_file.py` gives. A gradient has the same shape."""

    inputs: Floats
    hidden: Floats
    hidden_biases: Floats
    outputs: Floats
    output_biases: Floats


def predict(model: EndgameModel, samples: EndgameSamples) -> Floats:
    first = _first_layer(model, samples)
    outputs = np.empty((len(samples), OUTPUTS), np.float32)
    for turn in range(2):
        rows = samples[:, 0] == turn
        outputs[rows] = _dense_layers(model, turn, first[rows])[1]
    return outputs


def add_gradient(
    model: EndgameModel, gradient: EndgameModel, turn: int, samples: EndgameSamples
) -> None:
    """Add the gradient of the loss on samples that all have this side to move."""
    first = _first_layer(model, samples)
    second, outputs = _dense_layers(model, turn, first)
    rows, slopes = _loss_slopes(outputs, samples)
    first, second = first[rows], second[rows]
    gradient.outputs[turn] += slopes.T @ second
    gradient.output_biases[turn] += slopes.sum(0)
    slopes = (slopes @ model.outputs[turn]) * (second > 0)
    gradient.hidden[turn] += slopes.T @ first
    gradient.hidden_biases[turn] += slopes.sum(0)
    _, scatter = _compile_sparse_layer(first.shape[1])
    scatter(gradient.inputs, samples[rows], (slopes @ model.hidden[turn]) * (first > 0))


def _first_layer(model: EndgameModel, samples: EndgameSamples) -> Floats:
    gather, _ = _compile_sparse_layer(model.inputs.shape[1])
    return gather(model.inputs, samples)


def _dense_layers(model: EndgameModel, turn: int, first: Floats) -> tuple[Floats, Floats]:
    second = first @ model.hidden[turn].T
    second += model.hidden_biases[turn]
    np.maximum(second, 0, out=second)
    return second, second @ model.outputs[turn].T + model.output_biases[turn]


@cache
def _compile_sparse_layer(width: int) -> tuple[Callable[..., Floats], Callable[..., None]]:
    """With the width as a constant, a whole row stays in registers."""

    def gather(weights: Floats, samples: EndgameSamples) -> Floats:
        sums = np.zeros((len(samples), width), np.float32)
        for i in range(len(samples)):
            for place in range(3, samples.shape[1]):
                if samples[i, place] >= 0:
                    feature = np.uint32(samples[i, place])
                    for n in range(width):
                        sums[i, n] += weights[feature, n]
            for n in range(width):
                sums[i, n] = max(sums[i, n], np.float32(0))
        return sums

    def scatter(gradient: Floats, samples: EndgameSamples, slopes: Floats) -> None:
        for i in range(len(samples)):
            for place in range(3, samples.shape[1]):
                if samples[i, place] >= 0:
                    feature = np.uint32(samples[i, place])
                    for n in range(width):
                        gradient[feature, n] += slopes[i, n]

    return compiled(gather), compiled(scatter)


@compiled
def _loss_slopes(outputs: Floats, samples: EndgameSamples) -> tuple[NDArray[np.int64], Floats]:
    """The loss is the cross-entropy of both results, and the squared error of the distance.

    Most positions are soon easy. Only a few of those are kept, at a weight that makes up for it.
    """
    rows = np.empty(len(samples), np.int64)
    slopes = np.empty((len(samples), OUTPUTS), np.float32)
    count = 0
    for i in range(len(samples)):
        result = samples[i, 1]
        win = 1 / (1 + math.exp(-max(outputs[i, 0], -30))) - (result > 0)
        loss = 1 / (1 + math.exp(-max(outputs[i, 1], -30))) - (result < 0)
        distance = _DISTANCE_WEIGHT * (outputs[i, 2] - math.log2(1 + samples[i, 2])) * abs(result)
        is_easy = abs(win) + abs(loss) + abs(distance) < _EASY_SLOPE
        if not is_easy or i % _EASY_ONE_IN == 0:
            weight = _EASY_ONE_IN if is_easy else 1
            rows[count] = i
            slopes[count, 0] = weight * win
            slopes[count, 1] = weight * loss
            slopes[count, 2] = weight * distance
            count += 1
    return rows[:count], slopes[:count]
