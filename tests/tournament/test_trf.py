"""TRF's records and dialects, and what survives our own report."""

import re
from random import Random

import pytest
from gacrux.trf2json import trf2json

from regence.tournament import files, player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.pairing import teams
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.results import Scoring
from regence.tournament.standings.ranking import standings
from regence.tournament.standings.tiebreaks import NAMES
from regence.tournament.trf.reader import read_trf
from tests.tournament.helpers import boards, event_of, pair, score
from tests.tournament.reports import SAMPLES, player_line, sample

RESULTS = ["1-0", "0-1", "1/2-1/2"] * 4 + ["+-", "-+", "--", "0-0", "1/2-0"]


def read(*lines):
    return read_trf("\n".join(lines), "")


def exported(event):
    return read_trf(files.written(event, "trf"), "")


def untidy_event(chance):
    """With withdrawals, byes, late entries and defaults, and stopped at any point."""
    system = chance.choice(["swiss", "round-robin", "round-robin", "match", "teams"])
    count = {"swiss": chance.randint(12, 17), "match": 2}.get(system, chance.randint(2, 7))
    entries = count
    if system == "teams":
        squads = (f"T{team}" for team in range(min(count, 5)) for _ in range(chance.randint(2, 4)))
        entries = "Name,Team\n" + "\n".join(f"P{n},{team}" for n, team in enumerate(squads))
    event = event_of(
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
    last = chance.choice([event.planned, chance.randint(1, event.planned)])
    for round in range(1, last + 1):
        player = chance.choice(event.players)
        if system == "swiss" and not player.left:
            player_actions.give_bye(event, player, round, chance.choice(["half", "zero", "full"]))
            if round == 2:
                player_actions.enter(event, read_entries("Late 2450"), None, "half")
        if round > len(event.rounds):
            pair(event, postponed=True)
        if system == "teams":
            team = event.round(round).matches[0][0]
            ids = [None, None, *(it.id for it in teams.squad_of(event, team) if not it.left)]
            teams.line_up(event, round, team, chance.sample(ids, min(3, len(ids))))
        for board, pairing in enumerate(event.round(round).pairings, 1):
            if not pairing.result and chance.random() < 0.97:
                round_actions.set_result(event, round, board, chance.choice(RESULTS))
        if chance.random() < 0.2 and not (player := chance.choice(event.players)).left:
            player_actions.withdraw(event, player)
    return event


@pytest.mark.parametrize("seed", range(50))
def test_an_event_has_the_same_tables_after_its_own_report(seed):
    event = untidy_event(Random(seed))
    again, notes = exported(event)
    assert [note for note in notes if "adjourned" not in note] == []
    for sheet in ("standings", "crosstable", "ratings", "norms"):
        assert SHEETS[sheet](again, None) == SHEETS[sheet](event, None)
    assert [it.left for it in again.players] == [it.left for it in event.players]
    assert files.written(again, "trf") == files.written(event, "trf")


def places(event):
    return [(it.player.name, it.place, it.points) for it in standings(event, len(event.rounds))]


def test_an_annulled_player_stays_annulled_also_in_another_programs_report():
    event = sample("annulled.json")
    text = files.written(event, "trf")
    theirs, notes = read(*(it for it in text.splitlines() if it[:3] not in ("182", "###")))
    assert places(read(text).event) == places(theirs) == places(event)
    assert places(event)[-1] == ("Flo", None, 0)
    assert "withdrawn" in notes[0]
    player_actions.reinstate(theirs, theirs.players[-1])
    assert sum(not it.result for _, _, it in theirs.pairings()) == 4


def test_forfeits_with_no_opponent_in_a_round_robin():
    event, _ = read(
        "092 Round robin",
        player_line(1, "4 w 1", "2 w 1", "3 b 0"),
        player_line(2, "3 w =", "1 b 0", "0000 - +"),
        player_line(3, "2 b =", "0000 - +", "1 w 1"),
        player_line(4, "1 b 0", "0000 - -", "0000 - -"),
    )
    assert places(event) == [("P3", 1, 1.5), ("P1", 2, 1), ("P2", 3, 0.5), ("P4", None, 0)]


def test_a_free_day_scores_nothing():
    event, notes = read(
        "192 BERGER_ROUNDROBIN",
        player_line(1, "0000 - U", "2 w 1", points="2.0"),
        player_line(2, "3 w =", "1 b 0", points="0.5"),
        player_line(3, "2 b =", "0000 - +", points="1.5"),
    )
    assert [points for _, _, points in places(event)] == [1, 0.5, 0.5]
    assert ["free days" in note for note in notes] == [True]


@pytest.mark.parametrize(
    ("kind", "third"), [("BERGER_ROUNDROBIN_G2", "P2-P4"), ("FIDE_DOUBLEROUNDROBIN", "P4-P3")]
)
def test_a_double_round_robin_goes_on_by_the_table_that_it_names(kind, third):
    event, _ = read(f"192 {kind}", *map(player_line, range(1, 5)))
    pair(event)
    assert (len(event.rounds), boards(event, 3)[0]) == (6, third)
    event, _ = read("192 CUSTOM_ROUNDROBIN", *map(player_line, range(1, 5)))
    with pytest.raises(TournamentError, match="CUSTOM_ROUNDROBIN, not by the Berger"):
        pair(event)


@pytest.mark.parametrize("mark", "U+1FHZ")
def test_a_bye_given_beforehand_is_kept(mark):
    text = (SAMPLES / "trf-preset-bye.trf").read_text().replace("0  0000 - U", f"0  0000 - {mark}")
    event, _ = read(text)
    assert pair(event) == ["Berg, A-Foss, A", "Eide, A-Aas, A"]
    assert [it.number for it in event.players if 2 in it.byes] == [3]


def test_a_round_has_no_second_bye():
    with pytest.raises(TournamentError, match="Dahl, A already has its bye"):
        pair(sample("trf-preset-bye.trf", "XXZ 4"))


@pytest.mark.parametrize(("worth", "group"), [("0.0", {1, 4, 5, 6}), ("1.0", {1, 2, 3, 4})])
def test_an_adjourned_game_counts_for_the_pairing_as_the_report_says(worth, group):
    text = (SAMPLES / "trf-adjourned.trf").read_text().replace("X 0.5", f"X {worth}")
    event, notes = exported(read(text).event)
    assert len(notes) == 1
    pair(event)
    assert sum(set(it.players) <= group for it in event.round(2).pairings) == 2


def test_an_adjourned_game_is_a_draw_until_it_has_a_result():
    event, drawn = sample("trf-adjourned.trf"), sample("trf-adjourned.trf")
    board = next(board for _, board, it in event.pairings() if not it.result)
    round_actions.set_result(drawn, 1, board, "1/2-1/2")
    assert pair(event) == pair(drawn)
    assert re.search(r" 0\.5 +\d +4 w \?", files.written(event, "trf"))
    score(event, 2)
    with pytest.raises(TournamentError, match="no result yet in round 1"):
        round_actions.finish(event)


@pytest.mark.parametrize(
    "line",
    ["240 F   2    3", "250  1.0       1   2    1    2", "260   1   3    1    2",
     "299 +   2.0   2.5", "320  1.0  1.0 003", "330 +-   2   1   2", "362 TW 3.0"],
)  # fmt: skip
def test_a_teams_number_is_not_a_players(line):
    event = sample("trf-team-bye.trf", line)
    assert [it.byes for it in event.players] == [{}] * 4 + [{1: "half"}] * 2
    assert [it.entrant.team for it in event.players[::2]] == ["North", "South", "West"]
    assert (event.separations, [it.bonus for it in event.players]) == ([], [{}] * 6)


def test_a_team_round_robin_is_read_with_or_without_its_line_ups():
    entries = "Name,Team\n" + "\n".join(f"P{n},{team}" for n, team in enumerate("AABBCCD"))
    event = event_of(entries, system="teams", boards=2)
    for round in (1, 2):
        pair(event)
        for _, _, pairing in event.pairings():
            pairing.result = pairing.result or ("1-0" if round == 1 else "1/2-1/2")
    text = files.written(event, "trf")
    (theirs := trf2json()).parse_file(text, 0)
    assert theirs.get_status() == 0
    older, _ = read(*(it for it in text.splitlines() if it[:3] in ("001", "013", "092")))
    assert teams.team_standings(older, 2) == teams.team_standings(event, 2)
    assert pair(older) == pair(event)


def test_a_match_that_a_team_forfeits_is_reported_so():
    event = event_of("Name,Team\nA,X\nB,X\nC,Y\nD,Y", system="teams", boards=2, cycles=2)
    pair(event)
    teams.line_up(event, 1, "X", [])
    lines = files.written(event, "trf").splitlines()
    assert "330 -+ 001 001 002" in lines
    again, _ = read(*(line for line in lines if not line.startswith("300")))
    assert teams.team_standings(again, 1) == teams.team_standings(event, 1)


@pytest.mark.parametrize(
    ("sex", "written", "title"),
    [
        ("w", "gf", "WGM"), ("w", "mf", "WIM"), ("", "mf", "WIM"), ("f", "ff", "WFM"),
        ("w", "cf", "WCM"), ("m", "g", "GM"), ("m", "m", "IM"), ("w", "f", "FM"), ("u", "c", "CM"),
        ("w", "wg", "WGM"), ("w", "wm", "WIM"), ("m", "MF", "FM"), ("m", "mf", "FM"),
    ],
)  # fmt: skip
def test_titles(sex, written, title):
    event, notes = read(player_line(1, sex=sex, title=written))
    assert (event.players[0].entrant.title, notes) == (title, [])


def test_a_fact_that_no_pairing_needs_is_left_out_if_it_is_wrong():
    event, notes = read(player_line(1, title="IA", rating=2000, federation="D"))
    assert event.players[0].entrant.rating == 2000
    assert [note.split(" cannot")[0] for note in notes] == [
        "On line 1, the title",
        "On line 1, the federation",
    ]


@pytest.mark.parametrize(
    "start",
    ["2005/07/28", "28. 07. 2005", "28/07/2005", "Jul 28, 2005", "28 July 2005", "20050728"],
)
@pytest.mark.parametrize("second", ["05/07/29", "29.07.05", "29/07/05", "2005-07-29"])
def test_dates(start, second):
    event, notes = read(f"042 {start}", f"{'132':99}{second:>10}", player_line(1))
    assert (event.date, event.dates, notes) == ("2005-07-28", {2: "2005-07-29"}, [])


def test_a_round_is_dated_by_the_organiser_alone():
    event = event_of(4, rounds=3)
    pair(event)
    score(event, 1)
    assert not {"042", "052", "132"} & {it[:3] for it in files.written(event, "trf").splitlines()}
    round_actions.set_date(event, 1, "2020-03-01")
    round_actions.set_date(event, 3, "2020-03-15")
    lines = {it[:3]: it for it in files.written(event, "trf").splitlines()}
    assert (lines["042"], lines["052"]) == ("042 2020/03/01", "052 2020/03/15")
    assert lines["132"][91:] == "20/03/01            20/03/15"
    assert exported(event).event.dates == event.dates


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("042 spring", "Line 1 of the file is not used"), ("222 W300-B240", "not used"),
        ("042 10/09/24", "read as 2010-09-24, not 2024-09-10"), ("032 England", "not used"),
        ("212 DE,PTS", "points come first"), ("202 OTHER_X", "the usual ones are used"),
    ],
)  # fmt: skip
def test_what_is_doubtful_is_named(line, note):
    assert note in " ".join(read(line, player_line(1)).notes)


def test_the_order_of_the_lines_may_be_the_order_of_rank():
    event, _ = read("XXC rank", "XXR 3", *map(player_line, (4, 1, 3, 2)))
    assert pair(exported(event).event) == pair(event) == ["P4-P3", "P2-P1"]
