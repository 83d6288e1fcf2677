"""Winning chances, labels and accuracy, by the formulas that lichess has made usual."""

import math
from collections.abc import Sequence
from statistics import fmean, harmonic_mean, pstdev
from typing import Literal, TypeAlias

from regence.board.score import Score

Label: TypeAlias = Literal["inaccuracy", "mistake", "blunder"]

# The points of winning chances, out of 100, that each gives away.
THRESHOLDS: dict[Label, int] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}
GLYPHS: dict[Label, str] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}
_DECISIVE = 1000  # centipawns
_FOR_A_POINT, _FOR_ANY_LOSS = 40, 150  # centipawns of a fall that bear out a loss of material
_SHORT_MATE = 5  # moves


def chances(score: Score, most: int = _DECISIVE) -> float:
    """From 0 to 100."""
    centipawns = max(-most, min(most, score.score(mate_score=10**9)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def label_for(before: Score, after: Score) -> Label | None:
    """Both scores are the mover's."""
    had, has = (score.score(mate_score=10**9) for score in (before, after))
    if after.is_mate() and has < 0:
        # So far behind, a side is mated whatever it plays, and a search may only be slow to see it.
        return None if had <= -_DECISIVE else "mistake" if had < -700 else "blunder"
    if before.is_mate() and had > 0 and not after.is_mate():
        if has >= _DECISIVE:
            # A long mate may well be there still, a move beyond the search.
            return "inaccuracy" if (before.mate() or 0) <= _SHORT_MATE else None
        return "mistake" if has > 700 else "blunder"
    fall = chances(before, 10**5) - chances(after, 10**5)
    return next((label for label, least in THRESHOLDS.items() if fall >= least), None)


def label_with(before: Score, after: Score, points: int) -> Label | None:
    """The label of a move that is said to cost so many points of material.

    A piece is at least a mistake, and the queen a blunder, also in a game that is all but decided.
    None if the scores do not bear that out: then the engine sees compensation for the material.
    """
    label = label_for(before, after)
    least: Label = "blunder" if points >= 8 else "mistake" if points >= 3 else "inaccuracy"
    if label is None or THRESHOLDS[label] >= THRESHOLDS[least]:
        return label
    fall = before.score(mate_score=10**5) - after.score(mate_score=10**5)
    return least if fall >= min(_FOR_A_POINT * points, _FOR_ANY_LOSS) else None


def move_accuracy(fall: float) -> float:
    curve = 103.1668100711649 * math.exp(-0.04354415386753951 * fall) - 3.166924740191411
    return 100 if fall <= 0 else max(0, min(100, curve + 1))


def game_accuracy(course: Sequence[float], falls: Sequence[float | None]) -> float | None:
    """`course` has the chances in each position, and `falls` one side's loss by each half-move.

    Moves count for more where the game swings, and one bad move for more than many fair ones.
    """
    size = max(2, min(8, len(falls) // 10))
    accuracies, weights = [], []
    for ply, fall in enumerate(falls):
        if fall is not None:
            first = max(0, ply + 2 - size)
            accuracies.append(move_accuracy(fall))
            weights.append(max(0.5, min(12, pstdev(course[first : first + size]))))
    if not accuracies:
        return None
    return (fmean(accuracies, weights) + harmonic_mean([max(1, it) for it in accuracies])) / 2
