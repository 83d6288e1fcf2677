"""The network's loss and gradient in floating point, compiled by Numba for this machine.

A batch is made of short runs of positions from one game. Within a run the hidden layer is updated
as the engine updates it, and the gradient flows back through the same few rows. That is several
times as fast as summing every man's row for every position.
"""

import math
from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from regence.engine.network_file import INPUTS, STAGES
from training.samples import Samples
from training.shards import LOGISTIC_SCALE

Floats: TypeAlias = NDArray[np.float32]

RUN = 4
UNIT = 400  # centipawns to an output of one

_KING = 6
_ZERO, _ONE = np.float32(0), np.float32(1)
_compiled = njit(fastmath=True, error_model="numpy", nogil=True)


class Model(NamedTuple):
    """Also the shape of a gradient."""

    inputs: Floats  # [INPUTS + 1][width]; the last row is the bias
    outputs: Floats  # [stage][mover, other][width]
    biases: Floats  # [stage]
    trust: Floats  # [stage], the hand evaluation's factor


@_compiled
def _view(men: NDArray[np.uint8], viewer: int) -> int:
    for square in range(64):
        if men[square] == _KING | viewer << 3:
            break
    return (0 if viewer else 56) | (7 if square & 4 else 0)


@_compiled
def _row(man: int, square: int, viewer: int, view: int) -> int:
    return 64 * (6 * (man >> 3 != viewer) + (man & 7) - 1) + (square ^ view)


@_compiled
def _list_changes(
    rows: NDArray[np.int32],
    men: NDArray[np.uint8],
    before: NDArray[np.uint8],
    viewer: int,
    fresh: bool,
) -> int:
    """The rows to add, and the complements of those to take off. The bias row marks a new start."""
    view, count = _view(men, viewer), 0
    if fresh or view != _view(before, viewer):
        fresh, rows[0], count = True, INPUTS, 1
    for square in range(64):
        if fresh or men[square] != before[square]:
            if men[square]:
                rows[count] = _row(men[square], square, viewer, view)
                count += 1
            if before[square] and not fresh:
                rows[count] = ~_row(before[square], square, viewer, view)
                count += 1
    return count


@_compiled
def _stage(men: NDArray[np.uint8]) -> int:
    count = 0
    for square in range(64):
        count += men[square] != 0
    return min(STAGES - 1, (count - 1) >> 2)


@_compiled
def _chance(score: float) -> float:
    return 1 / (1 + math.exp(-score / LOGISTIC_SCALE))


@_compiled
def pass_over(
    samples: Samples, starts: NDArray[np.intp], model: Model, gradient: Model, scores: Floats
) -> float:
    """Add the runs at `starts` to `gradient`, fill in their `scores`, and return their loss."""
    inputs, outputs, to_inputs, to_outputs = (
        model.inputs,
        model.outputs,
        gradient.inputs,
        gradient.outputs,
    )
    width = inputs.shape[1]
    sums = np.zeros((2, width), np.float32)
    slopes = np.zeros((RUN, 2, width), np.float32)
    carried = np.zeros(width, np.float32)
    rows = np.zeros((RUN, 2, 129), np.int32)
    counts = np.zeros((RUN, 2), np.int32)
    loss = 0.0
    for run, start in enumerate(starts):
        for step in range(RUN):
            here, before = samples[start + step], samples[start + max(0, step - 1)]
            for viewer in range(2):
                counts[step, viewer] = _list_changes(
                    rows[step, viewer], here["men"], before["men"], viewer, step == 0
                )
                for place in range(counts[step, viewer]):
                    row = rows[step, viewer, place]
                    if row == INPUTS:
                        for n in range(width):
                            sums[viewer, n] = _ZERO
                    sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                    for n in range(width):
                        sums[viewer, n] += sign * inputs[row, n]

            stage, total = _stage(here["men"]), _ZERO
            for side in range(2):
                viewer = here["turn"] ^ side
                for n in range(width):
                    level = min(max(sums[viewer, n], _ZERO), _ONE)
                    total += level * level * outputs[stage, side, n]
            score = UNIT * (total + model.biases[stage]) + here["by_hand"] * model.trust[stage]
            scores[run * RUN + step] = score
            chance = _chance(score)
            error = chance - _chance(here["label"])
            loss += error * error

            slope = np.float32(error * chance * (1 - chance))
            gradient.biases[stage] += slope
            gradient.trust[stage] += slope * here["by_hand"] / UNIT
            for side in range(2):
                viewer = here["turn"] ^ side
                for n in range(width):
                    level = min(max(sums[viewer, n], _ZERO), _ONE)
                    to_outputs[stage, side, n] += slope * level * level
                    steepness = level + level if level < _ONE else _ZERO
                    slopes[step, viewer, n] = slope * steepness * outputs[stage, side, n]

        # A row that is added counts in every later position, until the next new start.
        for viewer in range(2):
            for step in range(RUN - 1, -1, -1):
                for n in range(width):
                    carried[n] += slopes[step, viewer, n]
                for place in range(counts[step, viewer]):
                    row = rows[step, viewer, place]
                    sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                    for n in range(width):
                        to_inputs[row, n] += sign * carried[n]
                if counts[step, viewer] and rows[step, viewer, 0] == INPUTS:
                    for n in range(width):
                        carried[n] = _ZERO
    return loss


@_compiled
def adam_step(
    weights: Floats, gradient: Floats, moments: Floats, rate: float, decay: float, bound: float
) -> None:
    """AdamW on flat arrays, clipping to `bound`. Clears the gradient."""
    pace, keep, limit = np.float32(rate), np.float32(1 - rate * decay), np.float32(bound)
    for n in range(len(weights)):
        moments[0, n] += np.float32(0.1) * (gradient[n] - moments[0, n])
        moments[1, n] += np.float32(0.002) * (gradient[n] * gradient[n] - moments[1, n])
        move = pace * moments[0, n] / (np.sqrt(moments[1, n]) + np.float32(1e-6))
        weights[n] = min(max(keep * weights[n] - move, -limit), limit)
        gradient[n] = _ZERO
