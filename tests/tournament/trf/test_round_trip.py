"""Our TRF reports read back, here and in gacrux, and a faulty one names its line."""

from random import Random

import pytest
from gacrux.trf2json import trf2json

from regence.tournament import files, player_actions
from regence.tournament.errors import TournamentError
from regence.tournament.results import Scoring
from regence.tournament.standings.player_rounds import pairing_cards
from regence.tournament.standings.ranking import standings
from regence.tournament.trf.reader import read_trf
from tests.tournament.helpers import pair, random_tournament, score, tournament_of


def history(tournament):
    return [
        (
            player.entrant,
            [(o.mark, o.opponent and o.opponent.number, o.color, o.rated) for o in own],
        )
        for player, own in pairing_cards(tournament, len(tournament.rounds) + 1).items()
    ]


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_a_report_reads_back_here_and_in_fides_program(system):
    tournament = random_tournament(Random(1), system, 11, 4, unplayed=True)
    player_actions.edit(
        tournament, tournament.players[0], {"name": "Таль 李", "title": "wgm", "born": "1936"}, None
    )
    tournament.pairing(1, 1).rated = False
    text = files.export_text(tournament, "trf")
    again, notes = read_trf(text, "")
    assert (history(again), again.regulations.system, notes) == (history(tournament), system, [])
    assert files.export_text(again, "trf") == text
    theirs = trf2json()
    theirs.parse_file(text, 0)
    assert theirs.get_status() == 0
    points = {row["cid"]: row["gamePoints"] for row in theirs.get_tournament(1)["competitors"]}
    assert points == {
        row.player.number: row.points for row in standings(tournament, len(tournament.rounds))
    }


def test_the_open_of_gros(data):
    tournament, notes = read_trf((data / "rules/trf/gros_2010.trf").read_text(), "")
    assert (len(tournament.players), len(tournament.rounds), tournament.planned_rounds, notes) == (
        52,
        4,
        9,
        [],
    )
    assert tournament.regulations.date == "2010-09-24"
    assert pair(tournament)[0] == "Mirzoev Azer-Argandona Riveiro Inigo"
    paired = {id for pairing in tournament.round(5).pairings for id in pairing.players}
    assert (len(paired), paired & {22, 28, 43}) == (48, set())


def report(count=8, *more):
    return "\n".join(
        [files.export_text(tournament_of(count, rounds=5), "trf").replace("152 W", ""), *more]
    )


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ([], "P1-P5"), (["XXC black1"], "P5-P1"), (["152 B"], "P5-P1"), (["XXZ 1 2"], "P3-P6"),
        (["240 H 001 0001 0002"], "P3-P6"), (["XXP 1 5"], "P1-P6"),
        (["260 001 001 0001 0005"], "P1-P6"),
        (["260 002 005 0001 0005"], "P1-P5"), ([f"XXA {n:4}  1.0" for n in (1, 2, 3, 4)], "P1-P3"),
        (["250       1.0   1   2    1    4"], "P1-P3"), (["192 FIDE_DUTCH_2025_BAKU"], "P1-P3"),
    ],
)  # fmt: skip
def test_what_binds_the_pairing(lines, first):
    tournament = read_trf(report(8, *lines), "").tournament
    assert (
        pair(read_trf(files.export_text(tournament, "trf"), "").tournament)[0]
        == pair(tournament)[0]
        == first
    )


def test_an_acceleration_of_nobody_changes_nothing():
    tournament = read_trf(report(8, "250       1.0   1   2    0    0"), "").tournament
    assert not any(player.bonus for player in tournament.players)


@pytest.mark.parametrize("line", ["XXS WW=3 BW=3 D=1", "162  W 3.0    D 1.0", "BBW  3.0\nBBD  1.0"])
def test_other_scoring(line):
    tournament = read_trf(report(5, line), "").tournament
    assert tournament.regulations.scoring == Scoring(3, 1, 0, 3)
    pair(tournament)
    score(tournament, 1, "1-0", "1/2-1/2")
    again, notes = read_trf(files.export_text(tournament, "trf"), "")
    assert ([row.points for row in standings(again, 1)], notes) == ([3, 3, 1, 1, 0], [])
    assert len(pair(again)) == 2


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("3 w 1", "3 w 0", None), ("1 b 0", "1 b 1", "and line 13 disagree about the result"),
        ("3 w 1", "3 b 1", "disagree about the colours"),
        ("3 w 1", "9 w 1", "no opponent number 9"),
        ("3 w 1", "3 x 1", "round 1 has '3 x 1'"), ("P1 ", "P1", "out of its columns"),
        ("P1 ", "P1é", None), ("P1  ", "P1é", None),
    ],
)  # fmt: skip
def test_a_faulty_report_names_its_line(old, new, fault):
    tournament = tournament_of(4, rounds=3)
    pair(tournament)
    score(tournament, 1)
    text = files.export_text(tournament, "trf").replace(old, new)
    if fault:
        with pytest.raises(TournamentError, match=f"line 11: .*{fault}"):
            read_trf(text, "")
    else:
        read, notes = read_trf(text, "")
        assert read.players[0].entrant.rating == 2493
        assert [(note.code, note.json_params()) for note in notes] == (
            [("trf_points_differ", {"lines": [11]})] if new == "3 w 0" else []
        )


def test_a_withdrawal_survives_a_report():
    tournament = tournament_of(8, rounds=5)
    player_actions.withdraw(tournament, tournament.players[2])
    again = read_trf(files.export_text(tournament, "trf"), "").tournament
    assert (again.players[2].left, again.regulations.seeding) == (1, "rating")
