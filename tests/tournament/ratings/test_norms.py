"""Norms, against the articles of FIDE's Handbook B.01."""

from dataclasses import replace

import pytest

from regence.tournament import player_actions, round_actions
from regence.tournament.entrants import Entrant
from regence.tournament.model import Pairing, Player, Round, Tournament
from regence.tournament.regulations import Regulations
from regence.tournament.reports.sheets import SHEETS
from tests.tournament.helpers import pair, rows_of
from tests.tournament.trf.helpers import sample

RESULTS = {"1": "1-0", "=": "1/2-1/2", "0": "0-1", "+": "+-", "-": "-+", "?": None}
MIX = ["ENG"] * 5 + ["FRA"] * 2 + ["GER"] * 2


def lacking(tournament, title="GM", round=None):
    """The conditions that the first player does not meet."""
    (table,) = (
        table for table in SHEETS["norms"](tournament, round) if table.title == f"{title} norms"
    )
    (row,) = (row for row in rows_of(table) if row["Name"] == tournament.players[0].name)
    unmet = [name for name, cell in row.items() if cell.startswith("✗")]
    assert row["Norm"] == ("No" if unmet else "Yes")
    return unmet


def players(count, rating=2380, title=None, federation=MIX):
    """The candidate and the opponents. A fact is one value, or a list for the first of them."""
    facts = rating, title or ["GM"] * 3 + ["FM"] * 2 + ["CM"] * 4, federation
    columns = [
        fact + fact[-1:] * count if isinstance(fact, list) else [fact] * count for fact in facts
    ]
    entrants = [Entrant(f"P{n}", *(column[n] for column in columns)) for n in range(count)]
    entrants.insert(0, Entrant("A", 2300, federation="ENG", sex="w"))
    return [Player(id, id, entrant) for id, entrant in enumerate(entrants, 1)]


def swiss(marks, rules=None, **facts):
    """`marks` are the candidate's results, in TRF's codes."""
    rules = Regulations(**{"name": "Open", "rounds": len(marks), **(rules or {})})
    tournament = Tournament("", rules, players(len(marks), **facts), entered=len(marks) + 1)
    for round, mark in enumerate(marks, 1):
        if mark in RESULTS:
            tournament.rounds.append(Round([Pairing(1, round + 1, RESULTS[mark])]))
        else:
            tournament.rounds.append(Round([Pairing(2, 3, "1-0")]))
            tournament.players[0].byes[round] = {"U": "pairing", "F": "full", "H": "half"}[mark]
    return tournament


def round_robin(marks, cycles=1, **facts):
    """The candidate has these results in order. The others draw."""
    count = len(marks) // cycles
    rules = Regulations(name="Closed", system="round-robin", cycles=cycles)
    tournament = Tournament("", rules, players(count, **facts), entered=count + 1)
    pair(tournament)
    own = iter(marks)
    for _, _, game in tournament.pairings():
        mark = next(own) if 1 in game.players else "="
        game.result = RESULTS[
            mark if game.white == 1 else mark.translate(str.maketrans("10+-", "01-+"))
        ]
    return tournament


def scoring(points):
    draw = "=" if points % 1 else ""
    return ("1" * int(points) + draw).ljust(9, "0")


@pytest.mark.parametrize(
    ("points", "for_gm"), [(7, 2380), (6.5, 2434), (6, 2475), (5.5, 2520), (5, 2557), (4, 2643)]
)
def test_the_table_of_norms_for_nine_games(points, for_gm):
    for title, lower in (("GM", 0), ("IM", 150), ("WGM", 200), ("WIM", 350)):
        assert lacking(swiss(scoring(points), rating=for_gm - lower), title) == []
        assert "Performance" in lacking(swiss(scoring(points), rating=for_gm - lower - 1), title)


@pytest.mark.parametrize(
    ("points", "facts", "unmet"),
    [
        (9, {"rating": 2379}, ["Opponents’ mean"]),
        (3, {"rating": 2800}, ["Score"]),
        (7, {"rating": [None, 2403]}, []),
        (8, {"rating": [None, None, 2500]}, ["Opponents’ mean"]),
        (7, {"title": ["GM"] * 4 + ["CM"]}, ["Titled opponents"]),
        (7, {"title": ["GM"] * 2 + ["IM"]}, ["GM opponents"]),
        (7, {"federation": ["ENG"] * 6 + ["FRA", "GER", "ESP"]}, ["Compatriots"]),
        (7, {"federation": ["FRA"] * 7 + ["GER"]}, ["From one federation"]),
        (7, {"federation": ["ENG"] * 4 + ["FRA"]}, ["Other federations"]),
        (7, {"federation": "ENG", "rules": {"mixed_federations": False}}, []),
        (7, {"federation": ["ENG"] * 4 + ["FRA"] * 3 + ["FID"]}, ["Other federations"]),
        (7, {"federation": ["FRA", "GER", "FID"]}, []),
        (8, {"federation": ["FRA", "GER"] * 4 + ["NON"]}, ["Games"]),
    ],
)
def test_each_condition(points, facts, unmet):
    assert lacking(swiss(scoring(points), **facts)) == unmet


@pytest.mark.parametrize(
    ("name", "round", "unmet"),
    [
        ("fid", None, ["Other federations"]), ("unrated", None, ["Games"]),
        ("eleven-rounds", None, ["Games"]), ("unfinished", 9, ["Rounds"]),
        ("unfinished", None, ["Performance"]),
    ],
)  # fmt: skip
def test_reports_that_look_like_a_norm(name, round, unmet):
    assert lacking(sample(f"norm-{name}.trf"), round=round) == unmet


@pytest.mark.parametrize(
    ("marks", "rounds", "is_norm"),
    [
        ("1111111=U", 9, True), ("1111111=+", 9, True), ("1111111=F", 9, False),
        ("1111111=H", 9, False), ("1111111=-", 9, False), ("111111+=U", 9, False),
        ("1111111=U", 11, False), ("1111111=UH", 10, False),
        ("1111111=H+", 10, True),  # the last game was needed, and could have been lost
        ("11111===H+", 10, False), ("1111111=+H", 10, False),
        ("1111111000", 10, True), ("111111100", 11, True), ("111?111111", 10, False),
    ],
)  # fmt: skip
def test_the_number_of_games(marks, rounds, is_norm):
    tournament = swiss(
        marks, {"rounds": rounds}, rating=2400, title="GM", federation=["FRA", "GER"] * 5
    )
    assert (lacking(tournament) == []) == is_norm


def test_a_win_that_spoils_the_mean_is_left_out():
    assert lacking(swiss("1111111001", rating=[2380] * 9 + [1500])) == []


def test_more_than_two_rounds_on_a_day_are_pointed_out():
    tournament = swiss(scoring(7))
    for round in (1, 2, 3):
        assert "two rounds a day" not in SHEETS["norms"](tournament, None)[0].note
        round_actions.set_date(tournament, round, "2026-05-01")
    assert "two rounds a day" in SHEETS["norms"](tournament, None)[0].note


def test_a_round_robin_counts_whole():
    facts = {"rating": 2500, "title": "GM", "federation": ["FRA", "GER"] * 6}
    assert lacking(round_robin("1111111====", **facts)) == []
    assert lacking(round_robin("1111111====", **facts), round=10) == ["Rounds"]
    assert lacking(round_robin("1111111===?", **facts)) == ["Rounds"]
    assert lacking(round_robin("1111111==+=", **facts)) == []
    tournament = round_robin("1111111==??", **facts)
    player_actions.withdraw(tournament, tournament.players[0])
    assert lacking(tournament) == ["Rounds"]
    # Without two of the wins, there would be few enough compatriots.
    facts["federation"] = ["ENG"] * 7 + ["FRA", "GER"] * 2
    assert lacking(round_robin("1" * 11, **facts)) == ["Compatriots"]
    assert lacking(swiss("1" * 11, **facts)) == []


def test_an_unrated_opponent_counts_after_scoring_against_the_rated():
    tournament = sample("norm-unrated.trf")
    round_actions.set_result(tournament, 9, 5, "1/2-1/2")
    assert 10 in tournament.pairing(9, 5).players
    assert lacking(tournament) == []


def test_a_double_round_robin():
    facts = {"rating": 2500, "federation": ["FRA", "GER", "ESP"] * 3}
    assert lacking(round_robin("1" * 10, 2, title=["GM"] * 3 + ["IM"], **facts)) == []
    assert lacking(round_robin("1" * 14, 2, title=["GM"] * 3 + ["IM"], **facts)) == ["GM opponents"]
    assert lacking(round_robin("1" * 12, 3, title="GM", **facts)) == ["Opponents"]
    # The lowest opponent is lifted to 2200 in both games.
    facts["rating"] = [2000, 2425]
    assert lacking(round_robin("1" * 10, 2, title="GM", **facts)) == []


def large_swiss(visitors, host="ENG"):
    """The candidate meets only compatriots, and the visitors meet each other."""
    tournament = swiss(scoring(7), {"federation": host}, federation="ENG")
    ids = range(11, 11 + len(visitors))
    tournament.players += [
        Player(id, id, visitor) for id, visitor in zip(ids, visitors, strict=True)
    ]
    for round in tournament.rounds:
        round.pairings += [Pairing(id, id + 1, "1/2-1/2") for id in ids[::2]]
    return tournament


def test_a_large_international_swiss_needs_no_mix():
    visitors = [
        Entrant(f"V{n}", 2200, "WIM" if n < 10 else "FM", ("FRA", "GER", "ESP")[n % 3])
        for n in range(20)
    ]
    no_mix = ["Other federations", "Compatriots"]
    assert lacking(large_swiss(visitors)) == []
    assert lacking(large_swiss(visitors, "FRA")) == lacking(large_swiss(visitors, "")) == no_mix
    for fault in ({"rating": None}, {"title": "FM"}, {"federation": "FID"}, {"federation": "ENG"}):
        assert lacking(large_swiss([replace(visitors[0], **fault), *visitors[1:]])) == no_mix
    two_federations = [
        replace(visitor, federation=visitor.federation.replace("ESP", "FRA"))
        for visitor in visitors
    ]
    assert lacking(large_swiss(two_federations)) == no_mix
    # Two more may stand in for two who miss a round, unless they miss two rounds themselves.
    tournament = large_swiss(
        [*visitors, replace(visitors[-1], name="X"), replace(visitors[-1], name="Y")]
    )
    del tournament.rounds[0].pairings[-2]
    del tournament.rounds[1].pairings[-1]
    assert lacking(tournament) == []
    del tournament.rounds[2].pairings[-1]
    assert lacking(tournament) == no_mix


@pytest.mark.parametrize(
    "rules",
    [{"time": time} for time in ("3+2", "15 min + 10 sec", "Rapid", "60+30", "89+30", "3days", "-")]
    + [{"time": "90+30", "online": True}, {"variant": "chess960"}],
)
def test_no_norm_is_made_under_these_regulations(rules):
    assert lacking(swiss(scoring(7), {"time": "90+30"})) == []
    (table,) = SHEETS["norms"](swiss(scoring(7), rules), None)
    assert (table.rows, table.note[:6]) == ([], "A norm")


@pytest.mark.parametrize(
    "line", ["222 900+10", "122 90 min\n222 180+2", "092 Swiss (Blitz)", "192 FIDE_SCHEVENINGEN"]
)
def test_a_report_says_that_no_norm_is_made(line):
    assert [table.rows for table in SHEETS["norms"](sample("norm-fid.trf", line), None)] == [[]]
