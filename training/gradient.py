"""The network's loss and gradient in floating point, compiled by Numba for this machine.

A batch is made of short runs of positions from one game. Within a run the hidden layer is updated
as the engine updates it, and the gradient flows back through the same few rows. That is several
times as fast as summing every piece's row for every position.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from regence.engine.evaluation.nnue_file import INPUTS, OUTPUT_BUCKETS
from training.samples import Samples
from training.shards import LOGISTIC_SCALE

Floats: TypeAlias = NDArray[np.float32]

RUN_LENGTH = 4  # consecutive positions of one game
OUTPUT_CENTIPAWNS = 400  # centipawns to an output of one

_KING = 6
_ZERO, _ONE = np.float32(0), np.float32(1)
compiled = njit(fastmath=True, error_model="numpy", nogil=True)


class Model(NamedTuple):
    """The network's weights in floating point. A gradient has the same shape."""

    inputs: Floats  # [INPUTS + 1][width]; the last row is the bias
    outputs: Floats  # [bucket][mover, other][width]
    biases: Floats  # [bucket]
    trust: Floats  # [bucket], the handcrafted evaluation's factor


@compiled
def _list_changes(batch: Samples) -> tuple[NDArray[np.int16], NDArray[np.int32], NDArray[np.int32]]:
    """Return the changes to the accumulator, their number, and each position's output bucket.

    The changes are listed by position and perspective: a row to add, or `~row` to subtract. A list
    that opens with the bias row starts from zero. Conditions are added as numbers for speed, since
    no branch here could be predicted.
    """
    pieces = batch["pieces"]
    rows = np.empty((len(batch), 2, 130), np.int16)
    counts, buckets = np.empty((len(batch), 2), np.int32), np.empty(len(batch), np.int32)
    occupied, changed = np.empty(65, np.int32), np.empty(65, np.int32)
    kings, flips = np.zeros(16, np.int32), np.zeros(2, np.int32)
    for index in range(len(batch)):
        total = changes = 0
        for square in range(64):
            occupied[total] = changed[changes] = kings[pieces[index, square]] = square
            total += pieces[index, square] != 0
            changes += pieces[index, square] != pieces[index - 1, square]
        buckets[index] = min(OUTPUT_BUCKETS - 1, (total - 1) >> 2)
        for perspective in range(2):
            flip = (0 if perspective else 56) | (7 if kings[_KING | perspective << 3] & 4 else 0)
            count = 0
            if index % RUN_LENGTH == 0 or flip != flips[perspective] or total <= changes:
                rows[index, perspective, 0], count = INPUTS, total + 1
                for n in range(total):
                    rows[index, perspective, n + 1] = _input_row(
                        pieces[index, occupied[n]], occupied[n] ^ flip, perspective
                    )
            else:
                for n in range(changes):
                    square = changed[n]
                    rows[index, perspective, count] = _input_row(
                        pieces[index, square], square ^ flip, perspective
                    )
                    count += pieces[index, square] != 0
                    rows[index, perspective, count] = ~_input_row(
                        pieces[index - 1, square], square ^ flip, perspective
                    )
                    count += pieces[index - 1, square] != 0
            counts[index, perspective], flips[perspective] = count, flip
    return rows, counts, buckets


@compiled
def _input_row(piece: int, square: int, perspective: int) -> int:
    return 64 * (6 * (piece >> 3 != perspective) + (piece & 7) - 1) + square


@compiled
def _win_probability(score: float) -> float:
    return 1 / (1 + math.exp(-score / LOGISTIC_SCALE))


def forward_backward(batch: Samples, model: Model, gradient: Model) -> tuple[Floats, float]:
    """Add the batch's whole runs to `gradient`, and return their scores and their total loss."""
    whole = batch[: len(batch) - len(batch) % RUN_LENGTH]
    return _compile_for_width(model.inputs.shape[1])(whole, *model, *gradient)


@cache
def _compile_for_width(width: int) -> Callable[..., tuple[Floats, float]]:
    """Compiled for one width, so that the loops over the neurons are unrolled."""

    def run(
        batch: Samples,
        inputs: Floats,
        outputs: Floats,
        biases: Floats,
        trust: Floats,
        input_gradient: Floats,
        output_gradient: Floats,
        bias_gradient: Floats,
        trust_gradient: Floats,
    ) -> tuple[Floats, float]:
        rows, counts, buckets = _list_changes(batch)
        accumulator, carried = np.zeros((2, width), np.float32), np.zeros(width, np.float32)
        slopes = np.zeros((RUN_LENGTH, 2, width), np.float32)
        scores, loss = np.empty(len(batch), np.float32), 0.0
        for index in range(len(batch)):
            for perspective in range(2):
                for change in range(counts[index, perspective]):
                    row = rows[index, perspective, change]
                    sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                    kept = _ZERO if row == INPUTS else _ONE
                    for n in range(width):
                        accumulator[perspective, n] = (
                            kept * accumulator[perspective, n] + sign * inputs[row, n]
                        )

            bucket, turn, handcrafted = (
                buckets[index],
                batch[index]["turn"],
                batch[index]["handcrafted"],
            )
            total = _ZERO
            for side in range(2):
                for n in range(width):
                    activation = min(max(accumulator[turn ^ side, n], _ZERO), _ONE)
                    total += activation * activation * outputs[bucket, side, n]
            scores[index] = (
                OUTPUT_CENTIPAWNS * (total + biases[bucket]) + handcrafted * trust[bucket]
            )
            probability = _win_probability(scores[index])
            error = probability - _win_probability(batch[index]["label"])
            loss += error * error

            slope = np.float32(error * probability * (1 - probability))
            bias_gradient[bucket] += slope
            trust_gradient[bucket] += slope * handcrafted / OUTPUT_CENTIPAWNS
            for side in range(2):
                for n in range(width):
                    activation = min(max(accumulator[turn ^ side, n], _ZERO), _ONE)
                    output_gradient[bucket, side, n] += slope * activation * activation
                    activation_slope = activation + activation if activation < _ONE else _ZERO
                    slopes[index % RUN_LENGTH, turn ^ side, n] = (
                        slope * activation_slope * outputs[bucket, side, n]
                    )
            if index % RUN_LENGTH < RUN_LENGTH - 1:
                continue

            # A row that is added counts in every later position, until the next fresh start.
            for perspective in range(2):
                kept = _ZERO
                for back in range(index, index - RUN_LENGTH, -1):
                    for n in range(width):
                        carried[n] = kept * carried[n] + slopes[back % RUN_LENGTH, perspective, n]
                    kept = _ONE
                    for change in range(counts[back, perspective]):
                        row = rows[back, perspective, change]
                        sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                        kept = _ZERO if row == INPUTS else kept
                        for n in range(width):
                            input_gradient[row, n] += sign * carried[n]
        return scores, loss

    return compiled(run)
