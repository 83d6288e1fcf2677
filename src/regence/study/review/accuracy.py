"""Winning chances, labels and accuracy, by the formulas that lichess has made usual."""

import math
from collections.abc import Sequence
from statistics import fmean, harmonic_mean, pstdev
from typing import Literal, TypeAlias

from regence.board.score import Score

Label: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

# A move gets a label if it gives away at least so many points of winning chances, out of 100.
THRESHOLDS: dict[Label, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}
GLYPHS: dict[Label, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_DECISIVE_CENTIPAWNS = 1000
_WINNING_CENTIPAWNS = 700
SHORT_MATE = 5  # moves
# A loss of material is believed if the score falls by this much for each point, or by the cap.
_CENTIPAWNS_PER_POINT = 40
_CENTIPAWNS_CAP = 150


def win_percent(score: Score, max_centipawns: int = _DECISIVE_CENTIPAWNS) -> float:
    """The winning chances, from 0 to 100."""
    centipawns = max(-max_centipawns, min(max_centipawns, score.score(mate_score=10**9)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def label_for(before: Score, after: Score) -> Label | None:
    """The label of a move, from the mover's score before and after it."""
    old, new = before.score(mate_score=10**9), after.score(mate_score=10**9)
    if after.is_mate() and new < 0:
        # So far behind, a side is mated whatever it plays, and a search may only be slow to see it.
        if old <= -_DECISIVE_CENTIPAWNS:
            return None
        return "mistake" if old < -_WINNING_CENTIPAWNS else "blunder"
    if before.is_mate() and old > 0 and not after.is_mate():
        if new >= _DECISIVE_CENTIPAWNS:
            # A long mate may well be there still, a move beyond the search.
            return "inaccuracy" if (before.mate() or 0) <= SHORT_MATE else None
        return "mistake" if new > _WINNING_CENTIPAWNS else "blunder"
    loss = win_percent(before, 10**5) - win_percent(after, 10**5)
    return next((label for label, threshold in THRESHOLDS.items() if loss >= threshold), None)


def label_for_material_loss(before: Score, after: Score, points: int) -> Label | None:
    """The label of a move that is said to cost so many points of material.

    A piece is at least a mistake and the queen a blunder, even in a game that is nearly decided.
    If the scores do not bear that out, the engine sees compensation, and the result is None.
    """
    mildest: Label = "inaccuracy"
    if points >= 8:
        mildest = "blunder"
    elif points >= 3:
        mildest = "mistake"
    label = label_for(before, after)
    if label is None or THRESHOLDS[label] >= THRESHOLDS[mildest]:
        return label
    loss = before.score(mate_score=10**5) - after.score(mate_score=10**5)
    return mildest if loss >= min(_CENTIPAWNS_PER_POINT * points, _CENTIPAWNS_CAP) else None


def move_accuracy(loss: float) -> float:
    """From 0 to 100, for a move that gives away `loss` points of winning chances."""
    if loss <= 0:
        return 100
    curve = 103.1668100711649 * math.exp(-0.04354415386753951 * loss) - 3.166924740191411
    return max(0, min(100, curve + 1))


def game_accuracy(win_percents: Sequence[float], losses: Sequence[float | None]) -> float | None:
    """One side's accuracy. `losses` has an entry for each half-move, and None for the opponent's.

    Moves count for more where the game swings, and one bad move for more than many fair ones.
    """
    window = max(2, min(8, len(losses) // 10))
    accuracies, weights = [], []
    for ply, loss in enumerate(losses):
        if loss is not None:
            start = max(0, ply + 2 - window)
            accuracies.append(move_accuracy(loss))
            weights.append(max(0.5, min(12, pstdev(win_percents[start : start + window]))))
    if not accuracies:
        return None
    harmonic = harmonic_mean([max(1, accuracy) for accuracy in accuracies])
    return (fmean(accuracies, weights) + harmonic) / 2
