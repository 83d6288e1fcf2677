"""The network's loss and gradient in floating point, compiled by Numba for this machine.

A batch is made of short runs of positions from one game. Within a run the hidden layer is updated
as the engine updates it, and the gradient flows back through the same few rows. That is several
times as fast as summing every man's row for every position.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from regence.engine.evaluation.nnue_file import INPUTS, STAGES
from training.samples import Samples
from training.shards import LOGISTIC_SCALE

Floats: TypeAlias = NDArray[np.float32]

RUN = 4
UNIT = 400  # centipawns to an output of one

_KING = 6
_ZERO, _ONE = np.float32(0), np.float32(1)
compiled = njit(fastmath=True, error_model="numpy", nogil=True)


class Model(NamedTuple):
    """Also the shape of a gradient."""

    inputs: Floats  # [INPUTS + 1][width]; the last row is the bias
    outputs: Floats  # [stage][mover, other][width]
    biases: Floats  # [stage]
    trust: Floats  # [stage], the hand evaluation's factor


@compiled
def _list_changes(batch: Samples) -> tuple[NDArray[np.int16], NDArray[np.int32], NDArray[np.int32]]:
    """For each position and viewer, the rows to add and the complements of those to take off; how
    many they are; and each position's stage. A list that opens with the bias row starts afresh.
    """
    men = batch["men"]
    rows = np.empty((len(batch), 2, 130), np.int16)
    counts, stages = np.empty((len(batch), 2), np.int32), np.empty(len(batch), np.int32)
    occupied, changed = np.empty(65, np.int32), np.empty(65, np.int32)
    kings, views = np.zeros(16, np.int32), np.zeros(2, np.int32)
    for at in range(len(batch)):
        total = changes = 0
        for square in range(64):  # with no branch, since each would be a toss-up
            occupied[total] = changed[changes] = kings[men[at, square]] = square
            total += men[at, square] != 0
            changes += men[at, square] != men[at - 1, square]
        stages[at] = min(STAGES - 1, (total - 1) >> 2)
        for viewer in range(2):
            view = (0 if viewer else 56) | (7 if kings[_KING | viewer << 3] & 4 else 0)
            count = 0
            if at % RUN == 0 or view != views[viewer] or total <= changes:
                rows[at, viewer, 0], count = INPUTS, total + 1
                for n in range(total):
                    rows[at, viewer, n + 1] = _row(men[at, occupied[n]], occupied[n] ^ view, viewer)
            else:
                for n in range(changes):
                    square = changed[n]
                    rows[at, viewer, count] = _row(men[at, square], square ^ view, viewer)
                    count += men[at, square] != 0
                    rows[at, viewer, count] = ~_row(men[at - 1, square], square ^ view, viewer)
                    count += men[at - 1, square] != 0
            counts[at, viewer], views[viewer] = count, view
    return rows, counts, stages


@compiled
def _row(man: int, square: int, viewer: int) -> int:
    return 64 * (6 * (man >> 3 != viewer) + (man & 7) - 1) + square


@compiled
def _chance(score: float) -> float:
    return 1 / (1 + math.exp(-score / LOGISTIC_SCALE))


def pass_over(batch: Samples, model: Model, gradient: Model) -> tuple[Floats, float]:
    """Add the batch's whole runs to `gradient`, and return their scores and their total loss."""
    whole = batch[: len(batch) - len(batch) % RUN]
    return _pass_for(model.inputs.shape[1])(whole, *model, *gradient)


@cache
def _pass_for(width: int) -> Callable[..., tuple[Floats, float]]:
    """Compiled for one width, so that the loops over the neurons are unrolled."""

    def forward_and_back(
        batch: Samples,
        inputs: Floats,
        outputs: Floats,
        biases: Floats,
        trust: Floats,
        to_inputs: Floats,
        to_outputs: Floats,
        to_biases: Floats,
        to_trust: Floats,
    ) -> tuple[Floats, float]:
        rows, counts, stages = _list_changes(batch)
        sums, carried = np.zeros((2, width), np.float32), np.zeros(width, np.float32)
        slopes = np.zeros((RUN, 2, width), np.float32)
        scores, loss = np.empty(len(batch), np.float32), 0.0
        for at in range(len(batch)):
            for viewer in range(2):
                for place in range(counts[at, viewer]):
                    row = rows[at, viewer, place]
                    sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                    kept = _ZERO if row == INPUTS else _ONE
                    for n in range(width):
                        sums[viewer, n] = kept * sums[viewer, n] + sign * inputs[row, n]

            stage, turn, by_hand = stages[at], batch[at]["turn"], batch[at]["by_hand"]
            total = _ZERO
            for side in range(2):
                for n in range(width):
                    level = min(max(sums[turn ^ side, n], _ZERO), _ONE)
                    total += level * level * outputs[stage, side, n]
            scores[at] = UNIT * (total + biases[stage]) + by_hand * trust[stage]
            chance = _chance(scores[at])
            error = chance - _chance(batch[at]["label"])
            loss += error * error

            slope = np.float32(error * chance * (1 - chance))
            to_biases[stage] += slope
            to_trust[stage] += slope * by_hand / UNIT
            for side in range(2):
                for n in range(width):
                    level = min(max(sums[turn ^ side, n], _ZERO), _ONE)
                    to_outputs[stage, side, n] += slope * level * level
                    steepness = level + level if level < _ONE else _ZERO
                    slopes[at % RUN, turn ^ side, n] = slope * steepness * outputs[stage, side, n]
            if at % RUN < RUN - 1:
                continue

            # A row that is added counts in every later position, until the next fresh start.
            for viewer in range(2):
                kept = _ZERO
                for back in range(at, at - RUN, -1):
                    for n in range(width):
                        carried[n] = kept * carried[n] + slopes[back % RUN, viewer, n]
                    kept = _ONE
                    for place in range(counts[back, viewer]):
                        row = rows[back, viewer, place]
                        sign, row = (_ONE, row) if row >= 0 else (-_ONE, ~row)
                        kept = _ZERO if row == INPUTS else kept
                        for n in range(width):
                            to_inputs[row, n] += sign * carried[n]
        return scores, loss

    return compiled(forward_and_back)
