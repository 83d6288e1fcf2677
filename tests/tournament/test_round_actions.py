"""Dates, the schedule, byes that are kept, and what may not change rounds that were played."""

import time
from dataclasses import replace
from itertools import combinations

import pytest

from regence.tournament import files, player_actions, round_actions
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from regence.tournament.pairing import manual
from regence.tournament.pgn_games import add_games
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.results import Scoring
from regence.tournament.standings.ranking import standings
from tests.tournament.helpers import boards, named, pair, rows_of, score, tournament_of

TEAMS = "Name,Team\nA,Rooks\nB,Pawns\nC,Kings"


def finished(**rules):
    tournament = tournament_of(5, rounds=3, **rules)
    player_actions.give_bye(tournament, named(tournament, "P1"), 2, "half")
    pair(tournament)
    score(tournament, 1)
    round_actions.finish(tournament)
    return tournament


def test_requested_byes_come_back_with_the_player():
    tournament = tournament_of(6, rounds=4)
    player = named(tournament, "P1")
    for round, bye in ((2, "half"), (4, "full")):
        player_actions.give_bye(tournament, player, round, bye)
    pair(tournament)
    score(tournament, 1)
    player_actions.withdraw(tournament, player)
    tournament = files.read_own_format(tournament.to_json())
    player = named(tournament, "P1")
    player_actions.reinstate(tournament, player)
    assert player.byes == {2: "half", 4: "full"}

    player_actions.withdraw(tournament, player)
    with pytest.raises(TournamentError, match="must be reinstated"):
        player_actions.give_bye(tournament, player, 3, "half")
    pair(tournament)
    assert "Round 2 was paired meanwhile" in join_sentences(
        player_actions.reinstate(tournament, player)
    )
    assert next(row.points for row in standings(tournament, 2) if row.player is player) == 1
    round_actions.unpair(tournament)
    assert player.byes == {2: "half", 4: "full"}


def test_requested_byes_come_back_with_their_round():
    tournament = finished()
    assert named(tournament, "P1").byes == {}
    round_actions.reopen(tournament)
    for rounds, byes in ((1, {}), (3, {2: "half"})):
        round_actions.change_regulations(tournament, replace(tournament.regulations, rounds=rounds))
        assert named(tournament, "P1").byes == byes


@pytest.mark.parametrize(
    "change",
    [
        lambda tournament: player_actions.give_bye(tournament, named(tournament, "P5"), 1, "zero"),
        lambda tournament: player_actions.give_bye(tournament, named(tournament, "P5"), 1, None),
        lambda tournament: player_actions.give_bye(tournament, named(tournament, "P2"), 2, "full"),
        lambda tournament: player_actions.edit(
            tournament, named(tournament, "P3"), {"rating": "1400"}, None
        ),
        lambda tournament: manual.pair_by_hand(
            tournament, 1, named(tournament, "P3"), named(tournament, "P1")
        ),
        lambda tournament: round_actions.change_regulations(
            tournament, replace(tournament.regulations, scoring=Scoring(3, 1, 0, 1))
        ),
        lambda tournament: round_actions.change_regulations(
            tournament, replace(tournament.regulations, tiebreaks=("BH",))
        ),
    ],
)
def test_a_finished_event_keeps_its_places_until_it_is_reopened(change):
    with pytest.raises(TournamentError, match="reopen it first"):
        change(finished(tiebreaks=("ARO/C1", "BPG")))
    tournament = finished(tiebreaks=("ARO/C1", "BPG"))
    round_actions.reopen(tournament)
    assert change(tournament)


def test_a_finished_event_takes_corrections_that_leave_its_places():
    tournament = finished()
    places = [(row.player.id, row.place) for row in standings(tournament, 1)]
    player_actions.edit(
        tournament, named(tournament, "P3"), {"rating": "2900", "name": "Aaron"}, None
    )
    manual.pair_by_hand(tournament, 1, named(tournament, "Aaron"), named(tournament, "P1"))
    round_actions.change_regulations(tournament, replace(tournament.regulations, place="Riga"))
    round_actions.set_date(tournament, 1, "2026-03-01")
    assert [(row.player.id, row.place) for row in standings(tournament, 1)] == places


def test_a_change_to_a_paired_round_says_what_it_undoes():
    tournament = finished()
    round_actions.reopen(tournament)
    assert "from 1 to ½" in join_sentences(
        player_actions.give_bye(tournament, named(tournament, "P5"), 1, "half")
    )
    score(tournament, 1, "+-")
    said = manual.pair_by_hand(tournament, 1, named(tournament, "P1"), named(tournament, "P5"))
    assert "takes back the forfeit on board 1 and the half-point bye of P5" in join_sentences(said)


def test_a_score_is_not_lost_to_another_in_silence():
    tournament = tournament_of(2)
    pair(tournament)
    game = '[White "P1"]\n[Black "P2"]\n\n{} 1-0'.format
    for moves in ("1. e4", "1. e4", ""):
        assert "replaces" not in join_sentences(add_games(tournament, game(moves)))
        assert "1. e4" in tournament.pairing(1, 1).pgn
    assert "replaces the moves of round 1 board 1" in join_sentences(
        add_games(tournament, game("1. d4"))
    )


def test_a_round_has_the_date_that_it_is_given_and_no_other(monkeypatch):
    tournament = tournament_of(4, rounds=3, date="2025-03-01")
    round_actions.set_date(tournament, 3, "2025-03-15")
    for round in (1, 2, 3):
        pair(tournament)
        round_actions.unpair(tournament)
        pair(tournament)
        score(tournament, round)
    assert [tournament.date_of(n) for n in (1, 2, 3)] == ["2025-03-01", "", "2025-03-15"]
    assert files.export_text(tournament, "pgn").count('[Date "????.??.??"]') == 2
    assert SHEETS["pairings"](tournament, 3)[0].title == "Round 3, 2025-03-15"
    assert join_sentences(round_actions.set_date(tournament, 3, "")) == "Round 3 has no date."
    for round, date in ((4, "2025-03-22"), (0, "2025-03-22"), (2, "2025-02-30"), (2, "8/3/25")):
        with pytest.raises(TournamentError, match=r"no round|not a date"):
            round_actions.set_date(tournament, round, date)

    undated = tournament_of(4)
    pair(undated)
    year = undated.year
    monkeypatch.setattr(time, "strftime", lambda _: str(year + 1))
    assert (undated.date, undated.year) == ("", year)


def test_a_match_card_has_its_date_or_room_for_one():
    tournament = tournament_of(TEAMS, system="teams", boards=1)
    pair(tournament)
    assert "Date: ___" in SHEETS["pairings"](tournament, 1)[0].note
    round_actions.set_date(tournament, 1, "2026-03-01")
    (card,) = SHEETS["pairings"](tournament, 1)
    assert (card.title, "Date" in card.note) == ("Round 1, 2026-03-01: Pawns – Kings", False)


@pytest.mark.parametrize(("count", "cycles"), [(4, 1), (5, 1), (7, 2)])
def test_a_round_robins_whole_table_is_there_before_it_is_played(count, cycles):
    tournament = tournament_of(count, system="round-robin", cycles=cycles)
    round_actions.set_date(tournament, 2, "2026-03-08")
    foreseen = rows_of(SHEETS["schedule"](tournament, None)[0])
    assert not tournament.rounds
    games = [row for row in foreseen if row["Board"]]
    names = [player.name for player in tournament.players]
    assert sorted(tuple(sorted((row["White"], row["Black"]))) for row in games) == sorted(
        list(combinations(names, 2)) * cycles
    )
    assert len(foreseen) - len(games) == count % 2 * tournament.planned_rounds
    assert {row["Round"] for row in foreseen if row["Date"]} == {2}
    pair(tournament)
    assert rows_of(SHEETS["schedule"](tournament, None)[0]) == foreseen
    assert [f"{row['White']}-{row['Black']}" for row in games if row["Round"] == 3] == boards(
        tournament, 3
    )
    assert len(SHEETS["crosstable"](tournament, None)[0].rows) == count
    score(tournament, 2)
    assert {
        row["Result"] for row in rows_of(SHEETS["schedule"](tournament, 2)[0]) if row["Board"]
    } == {"1–0"}


def test_a_leagues_fixtures_are_foreseen():
    tournament = tournament_of(TEAMS, system="teams", boards=1)
    foreseen = SHEETS["schedule"](tournament, None)[0].rows
    for round in (1, 2, 3):
        pair(tournament)
        score(tournament, round)
    played = SHEETS["schedule"](tournament, None)[0].rows
    assert played[:2] == [[1, "Pawns", "1–0", "Kings"], [1, "Rooks", "", "(free)"]]
    assert [[*row[:2], "", row[3]] for row in played] == foreseen
