"""Elo from pairs of games. The two games of an opening are not independent, but pairs are."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

_Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A difference in rating, with its 95% interval."""

    elo: float
    lowest: float
    highest: float

    def __str__(self) -> str:
        return f"{self.elo:+.0f} Elo (95%: {self.lowest:+.0f} to {self.highest:+.0f})"


def elo(score: float) -> float:
    """The difference in rating that expects this share of the points."""
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def estimate(pairs: Sequence[float]) -> Estimate:
    """`pairs` holds the points, out of two, from each opening."""
    shares = [points / 2 for points in pairs]
    mean = statistics.fmean(shares)
    if len(shares) < 2:
        return Estimate(elo(mean), -math.inf, math.inf)
    margin = _Z * statistics.stdev(shares) / math.sqrt(len(shares))
    # When all pairs end alike, the rule of three bounds how often they might not have.
    margin = margin or 3 / len(shares) * max(mean, 1 - mean)
    return Estimate(elo(mean), elo(mean - margin), elo(mean + margin))


def summarise(points: Sequence[float]) -> tuple[str, str, str]:
    """The record, the score and the Elo estimate, from the points of each game, pair after pair."""
    wins, draws, losses = map(points.count, (1, 0.5, 0))
    pairs = [sum(points[start : start + 2]) for start in range(0, len(points), 2)]
    return f"+{wins} ={draws} -{losses}", f"{statistics.fmean(points):.1%}", str(estimate(pairs))
