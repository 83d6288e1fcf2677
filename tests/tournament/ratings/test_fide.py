"""Ratings, against FIDE's Handbook B.02."""

from fractions import Fraction

import pytest
from gacrux import rating as fide

from regence.tournament.club.roster import Club
from regence.tournament.entrants import Entrant
from regence.tournament.ratings import fide as ratings
from regence.tournament.ratings.rate_of_play import rate_of_play
from regence.tournament.reports.sheets import SHEETS
from tests.tournament.helpers import pair, rows_of, score, tournament_of
from tests.tournament.trf.helpers import sample


def test_the_tables_are_those_in_fides_own_program():
    for lead in range(-800, 801):
        assert ratings.expectation(3000, 3000 - lead) == fide.ComputeExpectedScore(
            3000, 3000 - lead
        )
    for halves in range(101):
        games = [(2000, 0.5 * (halves > 2 * n) + 0.5 * (halves > 2 * n + 1)) for n in range(50)]
        wanted = fide.ComputeTournamentPerformanceRating(Fraction(halves, 2), [2000] * 50)
        assert ratings.performance(games) == wanted


@pytest.mark.parametrize(
    ("rating", "points", "mean", "k", "expected", "gain"),
    [
        (2600, 8, 2373, 10, "7.11", "8.9"),
        (2500, 7, 2350, 10, "6.3", "7"),
        (2400, 6, 2348, 10, "5.13", "8.7"),
        (2150, 4, 2359, 15, "2.07", "28.95"),
        (2300, 3, 2353, 15, "3.87", "-13.05"),
        (2300, 1, 2353, 15, "3.87", "-43.05"),
    ],
)
def test_the_round_robin_worked_in_fides_handbook_of_2003(rating, points, mean, k, expected, gain):
    games = [(mean, float(game < points)) for game in range(9)]
    assert ratings.rating_change(rating, k, games) == (k, Fraction(expected), Fraction(gain))


def test_the_rules_around_the_tables():
    assert (
        ratings.expectation(2649, 1800) == Fraction(92, 100) == 1 - ratings.expectation(1800, 2700)
    )
    assert ratings.expectation(2650, 1800) == 1
    assert [ratings.round_half_away(Fraction(n, 2)) for n in (-3, -1, 1, 5)] == [-2, -1, 1, 3]
    assert ratings.rating_change(1500, 40, [(1500, 1)] * 18).k == 38
    assert ratings.first_rating([(1600, 1)] * 3 + [(1600, 0)] * 2) == 1657 + 50
    assert ratings.first_rating([(2500, 1)] * 5) == 2200
    for games in ([(1600, 1)] * 4, [(2000, 0)] * 5, [(1400, 0)] * 8 + [(1400, 0.5)]):
        assert ratings.first_rating(games) is None


@pytest.mark.parametrize(
    ("facts", "k"),
    [
        ({"rating": 2399}, 20), ({"rating": 2400}, 10), ({"rating": 2350, "title": "IM"}, 10),
        ({"rating": 2299, "born": "2008"}, 40), ({"rating": 2299, "born": "2007"}, 20),
        ({"rating": 2300, "born": "2012"}, 20), ({"rating": 1800, "games": 29}, 40),
        ({"rating": 1800, "games": 30}, 20), ({"rating": 2500, "k": 20}, 20),
        ({"rating": 2400, "games": 9}, 10),
    ],
)  # fmt: skip
def test_k_factors(facts, k):
    assert ratings.k_factor(Entrant("A", **facts), 2026) == k


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("90+30", 120), ("40/90+30:30+30", 150), ("40/120:20/60:30", 180), ("3+2", 5), ("25d5", 30),
        ("5400+30", 120), ("180+2", 5), ("600", 10), ("90 min + 30 sec", 120), ("15'+10\"", 25),
        ("90’ + 30’’", 120), ("1h30 + 30s/coup", 120), ("1:30 + 30 sec", 120), ("2 hours", 120),
        ("90 minutes for 40 moves, then 30 minutes, with 30 seconds from move 1", 150),
        ("90min/40moves+30min/end+30sec increment per move starting from move 1", 150),
        ("90'/40 + 30' + 30\"", 150), ("40/90, SD/30; +30", 150), ("40/120, SD/60", 180),
        ("G/25 d5", 30), ("G/60", 60), ("2 Std. für 40 Züge + 30 Min.", 150), ("Blitz 3+2", 5),
        ("3 Min. + 2 Sek./Zug", 5), ("10 min + 5", 15), ("600 sec + 5 sec", 15),
        ("90 minutos + 30 segundos por jugada", 120),
        ("", None), ("moves/time, increment", None), ("see the rules of 2026", None),
    ],
)  # fmt: skip
def test_the_minutes_for_sixty_moves(text, minutes):
    assert rate_of_play(text).minutes == minutes


def match(players, results, club=None, **rules):
    """The results are from the first player's side."""
    tournament = tournament_of(players, club, system="match", rounds=len(results), **rules)
    pair(tournament)
    for round, mark in enumerate(results, 1):
        has_white_won = (mark == "1") == (round % 2 == 1)
        decisive = "1-0" if has_white_won else "0-1"
        score(tournament, round, "1/2-1/2" if mark == "=" else decisive)
    return SHEETS["ratings"](tournament, None)[0]


def test_a_match_with_an_unrated_player_is_not_rated():
    (table,) = SHEETS["ratings"](sample("match-unrated.trf"), None)
    assert [(row["Games"], row["New"]) for row in rows_of(table)] == [(0, None), (0, 1900)]
    assert "match with an unrated player" in table.note


def test_games_after_a_match_is_won_are_rated_only_by_a_club():
    assert rows_of(match("A 2100\nB 2100", "111=00"))[0]["Games"] == 4
    assert rows_of(match("A 2100\nB 2100", "111000"))[0]["Games"] == 6
    assert rows_of(match("A 2100\nB 2100", "111=00", Club(), ratings="club"))[0]["Games"] == 6


@pytest.mark.parametrize(
    ("rating", "rules", "title", "change"),
    [
        (2700, {"time": "90+30"}, "Rating changes", 0.4),
        (2700, {"time": "90+30", "date": "2025-09-30"}, "Rating changes", 0.8),
        (2700, {"time": "15+10"}, "Rating changes (rapid)", 0.8),
        (2700, {"time": "3 min + 2 sec"}, "Rating changes (blitz)", 0.8),
        (2800, {"time": "3+2"}, "Rating changes (blitz)", 0),
        (2800, {"time": "3+2", "date": "2024-11-30"}, "Rating changes (blitz)", 0.8),
        (2400, {"time": "60+30"}, "Rating changes", 0),
        (2399, {"time": "60+30"}, "Rating changes", 4.8),
        (1700, {"time": "60"}, "Rating changes", 0),
        (2700, {"time": "1+0"}, "Rating changes (unofficial)", 0.4),
        (2700, {"time": "3days"}, "Rating changes (unofficial)", 0.4),
        (2700, {"variant": "chess960"}, "Rating changes (unofficial)", 0.4),
        (2700, {"time": "90+30", "online": True}, "Rating changes (unofficial)", 0.4),
    ],
)
def test_the_time_control_decides_what_is_rated_and_how(rating, rules, title, change):
    table = match(f"Name,Rating\nA,{rating}\nB,2200", "1", **rules)
    assert (table.title, rows_of(table)[0]["Change"]) == (title, change)
