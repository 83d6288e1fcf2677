"""Dates, the schedule, byes that are kept, and what may not change rounds that were played."""

import time
from dataclasses import replace
from itertools import combinations

import pytest

from regence.tournament import files, player_actions, round_actions
from regence.tournament.errors import TournamentError
from regence.tournament.pairing import manual
from regence.tournament.pgn_games import add_games
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.results import Scoring
from regence.tournament.standings.ranking import standings
from tests.tournament.clubs import rows_of
from tests.tournament.helpers import boards, event_of, named, pair, score

TEAMS = "Name,Team\nA,Rooks\nB,Pawns\nC,Kings"


def finished(**rules):
    event = event_of(5, rounds=3, **rules)
    player_actions.give_bye(event, named(event, "P1"), 2, "half")
    pair(event)
    score(event, 1)
    round_actions.finish(event)
    return event


def test_requested_byes_come_back_with_the_player():
    event = event_of(6, rounds=4)
    player = named(event, "P1")
    for round, bye in ((2, "half"), (4, "full")):
        player_actions.give_bye(event, player, round, bye)
    pair(event)
    score(event, 1)
    player_actions.withdraw(event, player)
    event = files.read_own(event.to_json())
    player_actions.reinstate(event, player := named(event, "P1"))
    assert player.byes == {2: "half", 4: "full"}

    player_actions.withdraw(event, player)
    with pytest.raises(TournamentError, match="must be reinstated"):
        player_actions.give_bye(event, player, 3, "half")
    pair(event)
    assert "Round 2 was paired meanwhile" in player_actions.reinstate(event, player)
    assert next(it.points for it in standings(event, 2) if it.player is player) == 1
    round_actions.unpair(event)
    assert player.byes == {2: "half", 4: "full"}


def test_requested_byes_come_back_with_their_round():
    event = finished()
    assert named(event, "P1").byes == {}
    round_actions.reopen(event)
    for rounds, byes in ((1, {}), (3, {2: "half"})):
        round_actions.regulate(event, replace(event.regulations, rounds=rounds))
        assert named(event, "P1").byes == byes


@pytest.mark.parametrize(
    "change",
    [
        lambda it: player_actions.give_bye(it, named(it, "P5"), 1, "zero"),
        lambda it: player_actions.give_bye(it, named(it, "P5"), 1, None),
        lambda it: player_actions.give_bye(it, named(it, "P2"), 2, "full"),
        lambda it: player_actions.edit(it, named(it, "P3"), {"rating": "1400"}, None),
        lambda it: manual.meet(it, 1, named(it, "P3"), named(it, "P1")),
        lambda it: round_actions.regulate(it, replace(it.regulations, scoring=Scoring(3, 1, 0, 1))),
        lambda it: round_actions.regulate(it, replace(it.regulations, tiebreaks=("BH",))),
    ],
)
def test_a_finished_event_keeps_its_places_until_it_is_reopened(change):
    with pytest.raises(TournamentError, match="reopen it first"):
        change(finished(tiebreaks=("ARO/C1", "BPG")))
    round_actions.reopen(event := finished(tiebreaks=("ARO/C1", "BPG")))
    assert change(event)


def test_a_finished_event_takes_corrections_that_leave_its_places():
    event = finished()
    places = [(it.player.id, it.place) for it in standings(event, 1)]
    player_actions.edit(event, named(event, "P3"), {"rating": "2900", "name": "Aaron"}, None)
    manual.meet(event, 1, named(event, "Aaron"), named(event, "P1"))
    round_actions.regulate(event, replace(event.regulations, place="Riga"))
    round_actions.set_date(event, 1, "2026-03-01")
    assert [(it.player.id, it.place) for it in standings(event, 1)] == places


def test_a_change_to_a_paired_round_says_what_it_undoes():
    round_actions.reopen(event := finished())
    assert "from 1 to ½" in player_actions.give_bye(event, named(event, "P5"), 1, "half")
    score(event, 1, "+-")
    said = manual.meet(event, 1, named(event, "P1"), named(event, "P5"))
    assert "takes back the forfeit on board 1 and the half-point bye of P5" in said


def test_a_score_is_not_lost_to_another_in_silence():
    pair(event := event_of(2))
    game = '[White "P1"]\n[Black "P2"]\n\n{} 1-0'.format
    for moves in ("1. e4", "1. e4", ""):
        assert "replaces" not in add_games(event, game(moves))
        assert "1. e4" in event.pairing(1, 1).pgn
    assert "replaces the score of round 1 board 1" in add_games(event, game("1. d4"))


def test_a_round_has_the_date_that_it_is_given_and_no_other(monkeypatch):
    event = event_of(4, rounds=3, date="2025-03-01")
    round_actions.set_date(event, 3, "2025-03-15")
    for round in (1, 2, 3):
        pair(event)
        round_actions.unpair(event)
        pair(event)
        score(event, round)
    assert [event.date_of(n) for n in (1, 2, 3)] == ["2025-03-01", "", "2025-03-15"]
    assert files.written(event, "pgn").count('[Date "????.??.??"]') == 2
    assert SHEETS["pairings"](event, 3)[0].title == "Round 3, 2025-03-15"
    assert round_actions.set_date(event, 3, "") == "Round 3 has no date."
    for round, date in ((4, "2025-03-22"), (0, "2025-03-22"), (2, "2025-02-30"), (2, "8/3/25")):
        with pytest.raises(TournamentError, match=r"no round|no date"):
            round_actions.set_date(event, round, date)

    pair(undated := event_of(4))
    year = undated.year
    monkeypatch.setattr(time, "strftime", lambda _: str(year + 1))
    assert (undated.date, undated.year) == ("", year)


def test_a_match_card_has_its_date_or_room_for_one():
    pair(event := event_of(TEAMS, system="teams", boards=1))
    assert "Date: ___" in SHEETS["pairings"](event, 1)[0].note
    round_actions.set_date(event, 1, "2026-03-01")
    (card,) = SHEETS["pairings"](event, 1)
    assert (card.title, "Date" in card.note) == ("Round 1, 2026-03-01: Pawns – Kings", False)


@pytest.mark.parametrize(("count", "cycles"), [(4, 1), (5, 1), (7, 2)])
def test_a_round_robins_whole_table_is_there_before_it_is_played(count, cycles):
    event = event_of(count, system="round-robin", cycles=cycles)
    round_actions.set_date(event, 2, "2026-03-08")
    foreseen = rows_of(SHEETS["schedule"](event, None)[0])
    assert not event.rounds
    games = [row for row in foreseen if row["Board"]]
    names = [player.name for player in event.players]
    assert sorted(tuple(sorted((it["White"], it["Black"]))) for it in games) == sorted(
        list(combinations(names, 2)) * cycles
    )
    assert len(foreseen) - len(games) == count % 2 * event.planned
    assert {row["Round"] for row in foreseen if row["Date"]} == {2}
    pair(event)
    assert rows_of(SHEETS["schedule"](event, None)[0]) == foreseen
    assert [f"{it['White']}-{it['Black']}" for it in games if it["Round"] == 3] == boards(event, 3)
    assert len(SHEETS["crosstable"](event, None)[0].rows) == count
    score(event, 2)
    assert {it["Result"] for it in rows_of(SHEETS["schedule"](event, 2)[0]) if it["Board"]} == {
        "1–0"
    }


def test_a_leagues_fixtures_are_foreseen():
    event = event_of(TEAMS, system="teams", boards=1)
    foreseen = SHEETS["schedule"](event, None)[0].rows
    for round in (1, 2, 3):
        pair(event)
        score(event, round)
    played = SHEETS["schedule"](event, None)[0].rows
    assert played[:2] == [[1, "Pawns", "1–0", "Kings"], [1, "Rooks", "", "(free)"]]
    assert [[*row[:2], "", row[3]] for row in played] == foreseen
