"""The tie-breaks are gacrux's, so here they are worked out again from the words of FIDE's C.07."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from gacrux import rating as fide

from regence.tournament import conduct, entering, norms, ratings
from regence.tournament.club import Club
from regence.tournament.entrants import Entrant
from regence.tournament.entry_lists import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.model import Player
from regence.tournament.outings import Outing, outings_of
from regence.tournament.rating_sheets import roster
from regence.tournament.standings import standings
from regence.tournament.tables import as_csv
from regence.tournament.tiebreaks import NAMES
from tests.tournament.helpers import event_of, named, pair, random_event, score

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5}


def by_the_book(event, player):
    """From March 2026, the opponent that stands for an unplayed round has a ceiling."""
    everyone = outings_of(event)
    own, is_swiss = everyone[player], event.regulations.system == "swiss"

    def total(who):
        return sum(POINTS.get(it.mark, 0) for it in everyone[who])

    def adjusted(who):
        marks = "".join(it.mark for it in everyone[who])
        trailing = marks[len(marks.rstrip("HZ-")) :]
        return total(who) + 0.5 * trailing.count("Z") * is_swiss

    def dummy(it):
        ceiling = adjusted(it.opponent) if it.opponent else len(own) / 2
        return min(total(player), ceiling if event.date >= "2026-03" else 99)

    met = [it for it in own if it.opponent or is_swiss]
    worth = [adjusted(it.opponent) if it.is_played or not is_swiss else dummy(it) for it in met]
    voluntary = [value for value, it in zip(worth, met, strict=True) if it.mark in "HZ-"]
    running = [sum(POINTS.get(it.mark, 0) for it in own[: n + 1]) for n in range(len(own))]
    found = {
        "SB": sum(value * POINTS.get(it.mark, 0) for value, it in zip(worth, met, strict=True)),
        "WIN": sum(POINTS.get(it.mark) == 1 for it in own),
        "WON": sum(it.mark == "1" for it in own),
        "BPG": sum(it.is_played and not it.color for it in own),
        "BWG": sum(it.mark == "1" and not it.color for it in own),
    }
    if not is_swiss:
        leaders = [it for it in met if 2 * total(it.opponent) >= len(met)]
        return found | {"KS": sum(POINTS.get(it.mark, 0) for it in leaders)}
    return found | {
        "BH": sum(worth),
        "BH/C1": sum(worth) - min(voluntary or worth),
        "PS": sum(running),
        "TPR": ratings.performance(ratings.rated_games(own)),
    }


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("system", "count"), [("swiss", 17), ("round-robin", 7), ("round-robin", 8)]
)
def test_the_tiebreaks_are_as_fide_words_them(seed, system, count):
    event = random_event(Random(seed), system, count, 5, unplayed=seed > 0)
    codes = tuple(by_the_book(event, event.players[0]))
    event.regulations = replace(event.regulations, tiebreaks=codes, date=f"{2025 + seed % 2}-06-01")
    table = standings(event, len(event.rounds))
    for row in table:
        assert dict(zip(codes, row.tiebreaks, strict=True)) == by_the_book(event, row.player)
    merits = [(row.points, *row.tiebreaks) for row in table]
    assert merits == sorted(merits, reverse=True)


def test_the_organisers_order_decides():
    event = event_of(4, system="round-robin")
    pair(event)
    for round, results in enumerate([("1-0", "1/2-1/2"), ("1-0", "0-1"), ("1/2-1/2", "0-1")], 1):
        score(event, round, *results)
    for codes, order in (
        (("DE", "WIN"), "P2 1, P1 2"),
        (("WIN",), "P1 1, P2 2"),
        ((), "P1 1, P2 1"),
    ):
        event.regulations = replace(event.regulations, tiebreaks=codes)
        assert ", ".join(f"{it.player.name} {it.place}" for it in standings(event, 3)[:2]) == order


@pytest.mark.parametrize("code", NAMES)
def test_every_tiebreak_is_known_and_survives_an_unfinished_round(code):
    event = event_of("A 2000\nB 1900\nC\nD\nE 1500\nF\nG", tiebreaks=(code,))
    pair(event)
    score(event, 1, "1-0", "--")
    assert len(standings(event, 1)) == 7
    event = random_event(
        Random(1), "round-robin" if code == "DE" else "swiss", 12, 5, unplayed=True
    )
    event.regulations = replace(event.regulations, tiebreaks=(code,))
    assert len({row.tiebreaks[0] for row in standings(event, len(event.rounds))}) > 1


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
    assert ratings.change(rating, k, games) == (k, Fraction(expected), Fraction(gain))


def test_the_rules_around_the_tables():
    assert (
        ratings.expectation(2649, 1800) == Fraction(92, 100) == 1 - ratings.expectation(1800, 2700)
    )
    assert ratings.expectation(2650, 1800) == 1
    assert [ratings.rounded(Fraction(n, 2)) for n in (-3, -1, 1, 5)] == [-2, -1, 1, 3]
    assert ratings.change(1500, 40, [(1500, 1)] * 18).k == 38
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
    ],
)  # fmt: skip
def test_k_factors(facts, k):
    assert ratings.k_factor(Entrant("A", **facts), 2026) == k


def lacking(points, sought=norms.GM, *, mixed=True, extra=(), **changes):
    """Against nine opponents. `changes` has a list for any of their facts."""
    facts = {
        "rating": [2380] * 9,
        "title": ["GM"] * 3 + ["FM"] * 2 + ["CM"] * 4,
        "federation": ["ENG"] * 5 + ["FRA"] * 2 + ["GER"] * 2,
    } | changes
    marks = "1" * int(points) + "=" * (points % 1 > 0)
    outings = [
        Outing(mark, Player(n, n, Entrant(f"P{n}", *own)), True, True)
        for n, (mark, *own) in enumerate(zip(marks.ljust(9, "0"), *facts.values(), strict=False))
    ]
    found = norms.conditions(
        Entrant("A", federation="ENG"), [*outings, *extra], sought, mixed=mixed
    )
    return [condition.name for condition in found if not condition.is_met]


@pytest.mark.parametrize(
    ("points", "for_gm"), [(7, 2380), (6.5, 2434), (6, 2475), (5.5, 2520), (5, 2557), (4, 2643)]
)
def test_the_table_of_norms_for_nine_games(points, for_gm):
    for title, mean in ((norms.GM, for_gm), (norms.IM, for_gm - 150)):
        assert lacking(points, title, rating=[mean] * 9) == []
        assert "Performance" in lacking(points, title, rating=[mean - 1] * 9)


def test_each_condition_of_a_norm():
    assert lacking(9, rating=[2379] * 9) == ["Opponents’ mean"]
    assert lacking(3, rating=[2800] * 9) == ["Score"]
    assert lacking(8, mixed=False, rating=[2500] * 8) == ["Games"]
    assert lacking(8, mixed=False, rating=[2500] * 8, extra=[Outing("U")]) == []
    assert lacking(7, rating=[None] + [2403] * 8) == []
    assert lacking(8, rating=[None, None] + [2500] * 7) == ["Opponents’ mean"]
    assert lacking(7, title=["GM"] * 4 + ["CM"] * 5) == ["Titled opponents"]
    assert lacking(7, title=["GM"] * 2 + ["IM"] * 7) == ["GM opponents"]
    assert lacking(7, federation=["ENG"] * 6 + ["FRA", "GER", "ESP"]) == ["Compatriots"]
    assert lacking(7, federation=["FRA"] * 7 + ["GER"] * 2) == ["From one federation"]
    assert lacking(7, federation=["ENG"] * 4 + ["FRA"] * 5) == ["Other federations"]
    assert lacking(7, federation=["ENG"] * 9, mixed=False) == []
    for mark in "01":  # a loss after the norm, and a win that would spoil the mean
        assert lacking(7, extra=[Outing(mark, Player(0, 0, Entrant("B", 1500)), True, True)]) == []


def test_a_clubs_ratings_carry_on_and_have_no_floor():
    club = Club()
    first = event_of("Name,Rating\nA,20\nB,20\nC\nD", club, system="round-robin", ratings="club")
    pair(first)
    for round in (1, 2, 3):
        score(first, round, *(["1/2-1/2", "0-1"] if round == 2 else ["1/2-1/2"] * 2))
    conduct.finish(first)
    for _ in range(2):
        club.follow(first)
    # The newcomers have K 40 and expect 0.92 against the others, who have K 20.
    assert {it.entrant.name: it.rating for it in club.members} == {
        "A": 37,
        "B": 37,
        "C": 946,
        "D": 986,
    }
    conduct.set_result(first, 2, 2, "1/2-1/2")
    club.follow(first)
    second = event_of("c\nA 1900", Club.from_json(club.to_json()), ratings="club")
    assert [(it.entrant.rating, it.entrant.games) for it in second.players] == [(966, 3), (37, 33)]


def test_a_correction_reaches_the_roster_and_another_name_is_another_person():
    club = Club()
    event = event_of("A 180\nB 1800", club, system="match", rounds=1, ratings="club")
    entering.edit(event, event.players[0], {"rating": "1800", "name": "Aa"}, club)
    pair(event)
    score(event, 1)
    conduct.finish(event)
    club.follow(event)
    later = event_of("Aa 1810", club, ratings="club")
    later.id = "later"
    entering.edit(later, later.players[0], {"name": "C"}, club)
    assert {it.entrant.name: it.rating for it in club.members} == {"Aa": 1810, "B": 1790, "C": 1000}
    assert later.players[0].entrant.rating == 1000


def names_on(club):
    return sorted(it.entrant.name for it in club.members)


def test_a_removed_entry_leaves_the_roster_only_if_nothing_else_put_him_there():
    club = Club()
    club.enrol(read_entries("Listed"))
    event = event_of("Listed\nMistyped\nElsewhere\nAdopted\nStays", club, ratings="club")
    club.follow(event)
    other = replace(event_of("Z"), id="other")
    entering.enter(other, read_entries("Elsewhere"), club)
    club.enrol(read_entries("Adopted"))
    club = Club.from_json(club.to_json())
    for name in ("Listed", "Mistyped", "Elsewhere", "Adopted"):
        entering.remove(event, named(event, name))
        club.follow(event)
    assert names_on(club) == ["Adopted", "Elsewhere", "Listed", "Stays"]
    assert {(it.rating, it.games) for it in club.members} == {(1000, 0)}


def test_correcting_an_entry_to_another_member_strikes_out_only_one_whom_it_brought():
    club = Club()
    club.enrol(read_entries("Ann\nBob\nCid"))
    event = event_of("Ann\nCidd", club, ratings="club")
    entering.edit(event, named(event, "Ann"), {"name": "Bob"}, club)
    entering.edit(event, named(event, "Cidd"), {"name": "Cid"}, club)
    assert names_on(club) == ["Ann", "Bob", "Cid"]


def test_a_roster_reads_back_however_low_its_ratings_are():
    club, copy = Club(), Club()
    club.enrol(read_entries("Name,Rating\nA,20\nB,20\nC,20"))
    for member, gain in zip(club.members, (35, -20, -35), strict=True):
        member.events["last year"] = gain, 5
    entries = read_entries(as_csv([roster(club)]))
    for it in (club, copy):
        it.enrol(entries)
        assert [member.rating for member in it.members] == [55, 0, -15]
    assert read_entries("Name,Club rating\nA,0").entrants[0][1].rating is None
    with pytest.raises(TournamentError, match="is no rating"):
        read_entries("Name,Rating\nA,-15")
