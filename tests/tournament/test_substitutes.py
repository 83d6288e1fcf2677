"""Somebody else in a player's place, and corrections that are not what they seem."""

import pytest

from regence.tournament import player_actions, round_actions
from regence.tournament.entrants import Entrant, entrant_from_typed, is_respelling
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from regence.tournament.reports.sheets import tables_of
from tests.tournament.club.season import Season
from tests.tournament.helpers import named

FOUR = "Name,Born,Rating\nAnn,2014-03-25,1500\nBob,,1400\nCid,,1300\nDan,,1200"


@pytest.fixture
def season(tmp_path):
    season = Season(tmp_path, "Name,Born,Rating\nEve,2012,1600")
    season.new("league", FOUR)
    season.pair("league")
    return season


def substitute(season, who, other, id="league"):
    def change(tournament, club):
        chosen = club.member_called(other) if isinstance(other, str) else other
        return player_actions.substitute(tournament, named(tournament, who), chosen, club)

    return season.change(id, change)


def score(season, round, board, result):
    season.change(
        "league", lambda tournament, _: round_actions.set_result(tournament, round, board, result)
    )


@pytest.mark.parametrize(
    ("other", "name", "rating", "born"),
    [("Eve", "Eve", 1600, "2012"), (Entrant("Zoe"), "Zoe", 1000, "")],
)
def test_a_substitute_has_their_own_facts_and_the_absent_member_stays(
    season, other, name, rating, born
):
    ann = season.club.member_called("Ann").entrant
    assert substitute(season, "Ann", other) == f"{name} takes the place of Ann."
    player = named(season.event("league"), name)
    assert (player.number, player.entrant.rating, player.entrant.born) == (1, rating, born)
    score(season, 1, 1, "1/2-1/2")
    score(season, 1, 2, "1/2-1/2")
    season.change("league", lambda tournament, _: round_actions.finish(tournament))
    member = season.club.member_called("Ann")
    assert (member.entrant, member.rating, member.history) == (ann, 1500, [])
    assert season.club.member_called(name).games == 1
    assert "has taken" in tables_of(season.event("league"), "ratings", None, None)[0].note


def test_a_forfeit_stands_but_a_withdrawal_is_dropped(season):
    score(season, 1, 1, "-+")
    season.change(
        "league",
        lambda tournament, _: player_actions.withdraw(tournament, named(tournament, "Ann")),
    )
    assert substitute(season, "Ann", "Eve").endswith("stand, in round 1.")
    tournament = season.event("league")
    eve = named(tournament, "Eve")
    results = [
        pairing.result for _, _, pairing in tournament.pairings() if eve.id in pairing.players
    ]
    assert (results, eve.left) == (["-+", None, None], None)


def test_nobody_plays_twice_or_takes_over_a_played_game(season):
    score(season, 1, 1, "1-0")
    for who, other, fault in (
        ("Ann", "Eve", "has played a game"),
        ("Bob", "Cid", "entered twice"),
        ("Bob", Entrant("Bob"), "entered twice"),
        ("Bob", Entrant("Zoe 25/03/2014"), "date"),
    ):
        with pytest.raises(TournamentError, match=fault):
            substitute(season, who, other)


def test_a_substitute_takes_the_board_in_a_team(tmp_path):
    season = Season(tmp_path)
    season.new("cup", "Name,Team\nA,Hill\nB,Hill\nX,Dale\nY,Dale", system="teams", boards=2)
    substitute(season, "A", Entrant("Zoe", 900), "cup")
    players = [(player.name, player.entrant.team) for player in season.event("cup").players]
    assert players == [("Zoe", "Hill"), ("B", "Hill"), ("X", "Dale"), ("Y", "Dale")]


def test_a_new_spelling_is_told_from_another_person():
    same = [("Ann", "Anne"), ("Tal, Mikhail", "Mihail Tal"), ("S. Lee", "Sam Lee"), ("Bo", "Bo Li")]
    others = [("Ann Roy", "Zoe Quist"), ("Tom Richardson", "Amy Richardson"), ("Al Wu", "Al Fox")]
    assert [is_respelling(*names) for names in same + others] == [True] * 4 + [False] * 3


@pytest.mark.parametrize(
    "born", ["31/02/2014", "2014-02-30", "29 Feb 2014", "13.13.2014", "31/4/14"]
)
def test_an_impossible_birth_is_refused_when_it_is_typed(season, born):
    with pytest.raises(TournamentError, match="no such day"):
        season.edit("league", "Ann", born=born)
    with pytest.raises(TournamentError, match="no such day"):
        season.club.edit(season.club.member_called("Ann"), {"born": born})


def test_a_possible_birth_is_read_and_a_lost_day_is_remarked_on(season):
    for born in ("2012", "2012/00/00", "29/02/2012", "Feb 29, 2012", "29.2.12", "03/2012"):
        assert entrant_from_typed({"name": "A", "born": born}).born[:4] == "2012"
    assert "kept as a year" in season.edit("league", "Ann", born="03/04/2014")
    assert "kept as a year" not in season.edit("league", "Ann", born="2013")


def test_dates_that_put_the_rounds_out_of_order_are_remarked_on(season):
    tournament = season.event("league")

    def set_date(round, date):
        return join_sentences(round_actions.set_date(tournament, round, date))

    assert set_date(1, "2026-03-08") == "Round 1 is on 2026-03-08."
    assert "before round 1, which is on 2026-03-08" in set_date(3, "2026-03-01")
    assert "after round 3" in set_date(2, "2026-03-08")
    assert set_date(3, "2026-03-08") == "Round 3 is on 2026-03-08."
