"""FIDE's ratings (Handbook B.02, of 2024 with the change of October 2025)."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from regence.tournament.entrants import Entrant
from regence.tournament.results import SCORES
from regence.tournament.standings.player_rounds import PlayerRound

FLOOR = 1400
Games = Sequence[tuple[int, float]]  # each opponent's rating, and the score against them

# Table 8.1.1: the difference in rating that goes with a score of 50%, 51% and so on.
_DIFFERENCES = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)  # fmt: skip
# Table 8.1.2: the greatest lead that is expected to score 50%, 51% and so on.
_LEADS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162,
    170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374,
    391, 411, 432, 456, 484, 517, 559, 619, 735,
)  # fmt: skip


class RatingDelta(NamedTuple):
    k: int
    expected: Fraction
    gain: Fraction  # It is not rounded, since FIDE rounds only the sum of a month.


def round_half_away(value: Fraction) -> int:
    """Round to the nearest integer, with halves going away from zero."""
    return int(math.copysign(math.floor(abs(value) + Fraction(1, 2)), value))


def rated_games(card: Sequence[PlayerRound]) -> Games:
    return [
        (game.opponent.entrant.rating, SCORES[game.mark])
        for game in card
        if game.rated and game.opponent and game.opponent.entrant.rating is not None
    ]


def score_in(games: Games) -> Fraction:
    return Fraction(sum(score for _, score in games))


def mean_rating(games: Games) -> int:
    return round_half_away(Fraction(sum(rating for rating, _ in games), len(games)))


def performance(games: Games) -> int | None:
    if not games:
        return None
    above = round_half_away(100 * score_in(games) / len(games)) - 50
    return mean_rating(games) + int(math.copysign(_DIFFERENCES[abs(above)], above))


def expectation(own: int, other: int, *, always_capped: bool = False) -> Fraction:
    """The expected score of one game. A lead counts as at most 400 for players below 2650."""
    lead = abs(own - other)
    if own < 2650 or always_capped:
        lead = min(400, lead)
    above = bisect_left(_LEADS, lead)
    return Fraction(50 + (above if own > other else -above), 100)


def k_factor(entrant: Entrant, year: int) -> int:
    """The K factor. A player has had 30 games unless stated, and a GM or IM was once 2400."""
    rating = entrant.rating or 0
    if entrant.k:
        return entrant.k
    if rating >= 2400:
        return 10
    is_junior = bool(entrant.born) and year - int(entrant.born[:4]) <= 18
    if (entrant.games is not None and entrant.games < 30) or (is_junior and rating < 2300):
        return 40
    return 10 if entrant.title in ("GM", "IM") else 20


def rating_change(rating: int, k: int, games: Games, *, always_capped: bool = False) -> RatingDelta:
    k = min(k, 700 // max(1, len(games)))
    chances = (expectation(rating, other, always_capped=always_capped) for other, _ in games)
    expected = sum(chances, Fraction())
    return RatingDelta(k, expected, k * (score_in(games) - expected))


def first_rating(games: Games) -> int | None:
    """The rating that these games alone would earn an unrated player, if any."""
    if len(games) < 5 or not score_in(games):
        return None
    rating = min(2200, performance([*games, (1800, 0.5), (1800, 0.5)]) or 0)
    return rating if rating >= FLOOR else None
