"""TRF's records and dialects, and what survives our own report."""

import re
from random import Random

import pytest
from gacrux.trf2json import trf2json

from regence.tournament import files, player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from regence.tournament.pairing import teams
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.results import Scoring
from regence.tournament.standings.ranking import standings
from regence.tournament.standings.tiebreak_codes import NAMES
from regence.tournament.trf.reader import read_trf
from tests.tournament.helpers import boards, pair, score, tournament_of
from tests.tournament.trf.helpers import SAMPLES, player_line, sample

RESULTS = ["1-0", "0-1", "1/2-1/2"] * 4 + ["+-", "-+", "--", "0-0", "1/2-0"]


def read(*lines):
    return read_trf("\n".join(lines), "")


def exported(tournament):
    return read_trf(files.export_text(tournament, "trf"), "")


def untidy_tournament(chance):
    """With withdrawals, byes, late entries and defaults, and stopped at any point."""
    system = chance.choice(["swiss", "round-robin", "round-robin", "match", "teams"])
    count = {"swiss": chance.randint(12, 17), "match": 2}.get(system, chance.randint(2, 7))
    entries = count
    if system == "teams":
        squads = (f"T{team}" for team in range(min(count, 5)) for _ in range(chance.randint(2, 4)))
        entries = "Name,Team\n" + "\n".join(f"P{n},{team}" for n, team in enumerate(squads))
    tournament = tournament_of(
        entries,
        system=system,
        rounds=chance.randint(2, 5),
        cycles=chance.randint(1, 3),
        boards=3,
        first_color=chance.choice(["white", "black"]),
        scoring=chance.choice([Scoring(), Scoring(), Scoring(3, 1, 0, 1)]),
        tiebreaks=tuple(chance.sample(list(NAMES), 4)) if chance.random() < 0.7 else None,
        date=chance.choice(["", "2025-05-01", "2026-05-01"]),
        time=chance.choice(["", "90+30", "15 min + 10 sec"]),
    )
    last = chance.choice([tournament.planned_rounds, chance.randint(1, tournament.planned_rounds)])
    for round in range(1, last + 1):
        player = chance.choice(tournament.players)
        if system == "swiss" and not player.left:
            player_actions.give_bye(
                tournament, player, round, chance.choice(["half", "zero", "full"])
            )
            if round == 2:
                player_actions.enter(tournament, read_entries("Late 2450"), None, "half")
        if round > len(tournament.rounds):
            pair(tournament, postponed=True)
        if system == "teams":
            team = tournament.round(round).matches[0][0]
            ids = [
                None,
                None,
                *(player.id for player in teams.squad_of(tournament, team) if not player.left),
            ]
            teams.set_line_up(tournament, round, team, chance.sample(ids, min(3, len(ids))))
        for board, pairing in enumerate(tournament.round(round).pairings, 1):
            if not pairing.result and chance.random() < 0.97:
                round_actions.set_result(tournament, round, board, chance.choice(RESULTS))
        if chance.random() < 0.2:
            player = chance.choice(tournament.players)
            if not player.left:
                player_actions.withdraw(tournament, player)
    return tournament


@pytest.mark.parametrize("seed", range(50))
def test_an_event_has_the_same_tables_after_its_own_report(seed):
    tournament = untidy_tournament(Random(seed))
    again, notes = exported(tournament)
    assert [note for note in notes if note.code != "trf_games_adjourned"] == []
    for sheet in ("standings", "crosstable", "ratings", "norms"):
        assert SHEETS[sheet](again, None) == SHEETS[sheet](tournament, None)
    assert [player.left for player in again.players] == [
        player.left for player in tournament.players
    ]
    assert files.export_text(again, "trf") == files.export_text(tournament, "trf")


def places(tournament):
    return [
        (row.player.name, row.place, row.points)
        for row in standings(tournament, len(tournament.rounds))
    ]


def test_an_annulled_player_stays_annulled_also_in_another_programs_report():
    tournament = sample("annulled.json")
    text = files.export_text(tournament, "trf")
    theirs, notes = read(*(line for line in text.splitlines() if line[:3] not in ("182", "###")))
    assert places(read(text).tournament) == places(theirs) == places(tournament)
    assert places(tournament)[-1] == ("Flo", None, 0)
    assert notes[0].code == "trf_withdrawals_assumed"
    player_actions.reinstate(theirs, theirs.players[-1])
    assert sum(not pairing.result for _, _, pairing in theirs.pairings()) == 4


def test_forfeits_with_no_opponent_in_a_round_robin():
    tournament, _ = read(
        "092 Round robin",
        player_line(1, "4 w 1", "2 w 1", "3 b 0"),
        player_line(2, "3 w =", "1 b 0", "0000 - +"),
        player_line(3, "2 b =", "0000 - +", "1 w 1"),
        player_line(4, "1 b 0", "0000 - -", "0000 - -"),
    )
    assert places(tournament) == [("P3", 1, 1.5), ("P1", 2, 1), ("P2", 3, 0.5), ("P4", None, 0)]


def test_a_free_day_scores_nothing():
    tournament, notes = read(
        "192 BERGER_ROUNDROBIN",
        player_line(1, "0000 - U", "2 w 1", points="2.0"),
        player_line(2, "3 w =", "1 b 0", points="0.5"),
        player_line(3, "2 b =", "0000 - +", points="1.5"),
    )
    assert [points for _, _, points in places(tournament)] == [1, 0.5, 0.5]
    assert [note.code for note in notes] == ["trf_free_days_cleared"]


@pytest.mark.parametrize(
    ("kind", "third"), [("BERGER_ROUNDROBIN_G2", "P2-P4"), ("FIDE_DOUBLEROUNDROBIN", "P4-P3")]
)
def test_a_double_round_robin_goes_on_by_the_table_that_it_names(kind, third):
    tournament, _ = read(f"192 {kind}", *map(player_line, range(1, 5)))
    pair(tournament)
    assert (len(tournament.rounds), boards(tournament, 3)[0]) == (6, third)
    tournament, _ = read("192 CUSTOM_ROUNDROBIN", *map(player_line, range(1, 5)))
    with pytest.raises(TournamentError, match="CUSTOM_ROUNDROBIN, not by the Berger"):
        pair(tournament)


@pytest.mark.parametrize("mark", "U+1FHZ")
def test_a_bye_given_beforehand_is_kept(mark):
    text = (SAMPLES / "trf-preset-bye.trf").read_text().replace("0  0000 - U", f"0  0000 - {mark}")
    tournament, _ = read(text)
    assert pair(tournament) == ["Berg, A-Foss, A", "Eide, A-Aas, A"]
    assert [player.number for player in tournament.players if 2 in player.byes] == [3]


def test_a_round_has_no_second_bye():
    with pytest.raises(TournamentError, match="Dahl, A already has its bye"):
        pair(sample("trf-preset-bye.trf", "XXZ 4"))


@pytest.mark.parametrize(("worth", "group"), [("0.0", {1, 4, 5, 6}), ("1.0", {1, 2, 3, 4})])
def test_an_adjourned_game_counts_for_the_pairing_as_the_report_says(worth, group):
    text = (SAMPLES / "trf-adjourned.trf").read_text().replace("X 0.5", f"X {worth}")
    tournament, notes = exported(read(text).tournament)
    assert len(notes) == 1
    pair(tournament)
    assert sum(set(pairing.players) <= group for pairing in tournament.round(2).pairings) == 2


def test_an_adjourned_game_is_a_draw_until_it_has_a_result():
    tournament, drawn = sample("trf-adjourned.trf"), sample("trf-adjourned.trf")
    board = next(board for _, board, pairing in tournament.pairings() if not pairing.result)
    round_actions.set_result(drawn, 1, board, "1/2-1/2")
    assert pair(tournament) == pair(drawn)
    assert re.search(r" 0\.5 +\d +4 w \?", files.export_text(tournament, "trf"))
    score(tournament, 2)
    with pytest.raises(TournamentError, match="no result yet in round 1"):
        round_actions.finish(tournament)


@pytest.mark.parametrize(
    "line",
    ["240 F   2    3", "250  1.0       1   2    1    2", "260   1   3    1    2",
     "299 +   2.0   2.5", "320  1.0  1.0 003", "330 +-   2   1   2", "362 TW 3.0"],
)  # fmt: skip
def test_a_teams_number_is_not_a_players(line):
    tournament = sample("trf-team-bye.trf", line)
    assert [player.byes for player in tournament.players] == [{}] * 4 + [{1: "half"}] * 2
    assert [player.entrant.team for player in tournament.players[::2]] == ["North", "South", "West"]
    assert (tournament.separations, [player.bonus for player in tournament.players]) == (
        [],
        [{}] * 6,
    )


def test_a_team_round_robin_is_read_with_or_without_its_line_ups():
    entries = "Name,Team\n" + "\n".join(f"P{n},{team}" for n, team in enumerate("AABBCCD"))
    tournament = tournament_of(entries, system="teams", boards=2)
    for round in (1, 2):
        pair(tournament)
        for _, _, pairing in tournament.pairings():
            pairing.result = pairing.result or ("1-0" if round == 1 else "1/2-1/2")
    text = files.export_text(tournament, "trf")
    theirs = trf2json()
    theirs.parse_file(text, 0)
    assert theirs.get_status() == 0
    older, _ = read(*(line for line in text.splitlines() if line[:3] in ("001", "013", "092")))
    assert teams.team_standings(older, 2) == teams.team_standings(tournament, 2)
    assert pair(older) == pair(tournament)


def test_a_match_that_a_team_forfeits_is_reported_so():
    tournament = tournament_of("Name,Team\nA,X\nB,X\nC,Y\nD,Y", system="teams", boards=2, cycles=2)
    pair(tournament)
    teams.set_line_up(tournament, 1, "X", [])
    lines = files.export_text(tournament, "trf").splitlines()
    assert "330 -+ 001 001 002" in lines
    again, _ = read(*(line for line in lines if not line.startswith("300")))
    assert teams.team_standings(again, 1) == teams.team_standings(tournament, 1)


@pytest.mark.parametrize(
    ("sex", "written", "title"),
    [
        ("w", "gf", "WGM"), ("w", "mf", "WIM"), ("", "mf", "WIM"), ("f", "ff", "WFM"),
        ("w", "cf", "WCM"), ("m", "g", "GM"), ("m", "m", "IM"), ("w", "f", "FM"), ("u", "c", "CM"),
        ("w", "wg", "WGM"), ("w", "wm", "WIM"), ("m", "MF", "FM"), ("m", "mf", "FM"),
    ],
)  # fmt: skip
def test_titles(sex, written, title):
    tournament, notes = read(player_line(1, sex=sex, title=written))
    assert (tournament.players[0].entrant.title, notes) == (title, [])


def test_a_fact_that_no_pairing_needs_is_left_out_if_it_is_wrong():
    tournament, notes = read(player_line(1, title="IA", rating=2000, federation="D"))
    assert tournament.players[0].entrant.rating == 2000
    assert [str(note).split(" cannot")[0] for note in notes] == [
        "On line 1, the title",
        "On line 1, the federation",
    ]


@pytest.mark.parametrize(
    "start",
    ["2005/07/28", "28. 07. 2005", "28/07/2005", "Jul 28, 2005", "28 July 2005", "20050728"],
)
@pytest.mark.parametrize("second", ["05/07/29", "29.07.05", "29/07/05", "2005-07-29"])
def test_dates(start, second):
    tournament, notes = read(f"042 {start}", f"{'132':99}{second:>10}", player_line(1))
    assert (tournament.date, tournament.dates, notes) == ("2005-07-28", {2: "2005-07-29"}, [])


def test_a_round_is_dated_by_the_organiser_alone():
    tournament = tournament_of(4, rounds=3)
    pair(tournament)
    score(tournament, 1)
    assert not {"042", "052", "132"} & {
        line[:3] for line in files.export_text(tournament, "trf").splitlines()
    }
    round_actions.set_date(tournament, 1, "2020-03-01")
    round_actions.set_date(tournament, 3, "2020-03-15")
    lines = {line[:3]: line for line in files.export_text(tournament, "trf").splitlines()}
    assert (lines["042"], lines["052"]) == ("042 2020/03/01", "052 2020/03/15")
    assert lines["132"][91:] == "20/03/01            20/03/15"
    assert exported(tournament).tournament.dates == tournament.dates


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("042 spring", "Line 1 of the file is not used"), ("222 W300-B240", "not used"),
        ("042 10/09/24", "read as 2010-09-24, not 2024-09-10"), ("032 England", "not used"),
        ("212 DE,PTS", "points come first"), ("202 OTHER_X", "the usual ones are used"),
    ],
)  # fmt: skip
def test_what_is_doubtful_is_named(line, note):
    assert note in join_sentences(read(line, player_line(1)).notes)


def test_the_order_of_the_lines_may_be_the_order_of_rank():
    tournament, _ = read("XXC rank", "XXR 3", *map(player_line, (4, 1, 3, 2)))
    assert pair(exported(tournament).tournament) == pair(tournament) == ["P4-P3", "P2-P1"]
