import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby
from pathlib import Path
from random import Random

import networkx
import pytest
from gacrux import pairingdutch
from gacrux.crosstabledutch import crosstable_dutch

from regence.tournament import player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.gacrux_adapter import dutch
from regence.tournament.messages import join_sentences
from regence.tournament.model import Pairing, Round, Separation
from regence.tournament.pairing import manual, teams
from regence.tournament.pairing.berger import berger_table
from regence.tournament.reports.sheets import SHEETS
from regence.tournament.standings.ranking import standings
from regence.tournament.trf.reader import read_trf
from tests.helpers import regence
from tests.tournament.helpers import boards, named, pair, random_tournament, score, tournament_of


@pytest.mark.parametrize("name", ["dutch_2025_C5", "dutch_2025_C9", "issue_7"])
def test_the_pairings_of_bbppairings(data, name):
    done = regence("tournament", "pair", data / f"rules/trf/{name}.trf")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == (data / f"rules/trf/{name}.expected.txt").read_text()


def before_round(line, round):
    """A player's TRF line as it was before the round was paired, with any requested bye."""
    end = 89 + 10 * round
    return line[:end] if line[end - 1] in "HFZ" else line[: end - 10]


@pytest.mark.parametrize("name", [1, 2, 3, 4, 5, 6, pytest.param(200, marks=pytest.mark.slow)])
def test_each_generated_round_is_paired_again(data, name):
    text = (data / f"rules/trf/generated_{name}.trf").read_text()
    whole, notes = read_trf(text, "")
    assert notes == []
    for round in range(1, len(whole.rounds) + 1):
        lines = [before_round(line, round) for line in text.splitlines() if line.startswith("001")]
        head = [f"XXR {len(whole.rounds)}", f"XXC {whole.regulations.first_color}1"]
        tournament = read_trf("\n".join(head + lines), "").tournament
        assert sorted(pair(tournament)) == sorted(boards(whole, round)), round


def test_the_first_round():
    assert pair(tournament_of(7)) == ["P1-P4", "P5-P2", "P3-P6"]
    assert pair(tournament_of(4, first_color="black")) == ["P3-P1", "P2-P4"]


def test_start_numbers_go_by_rating_then_title_then_name():
    tournament = tournament_of("D\nC 2300\nFM B 2300\nIM E 2300\nA 2300\nF 2301")
    assert [player.name for player in tournament.players] == list("FEBACD")


def test_late_entries_withdrawals_and_byes():
    tournament = tournament_of(6, rounds=4)
    player_actions.give_bye(tournament, named(tournament, "P6"), 1, "half")
    assert pair(tournament) == ["P1-P3", "P4-P2"]
    assert named(tournament, "P5").byes == {1: "pairing"}
    with pytest.raises(TournamentError, match="no result yet in round 1 board 1 and round 1"):
        pair(tournament)
    score(tournament, 1)
    player_actions.enter(tournament, read_entries("Late 2480"), None, "half")
    player_actions.withdraw(tournament, named(tournament, "P3"))
    assert named(tournament, "Late").number == 3
    assert sorted("-".join(pair(tournament)).split("-")) == ["Late", "P1", "P2", "P4", "P5", "P6"]
    points = {row.player.name: row.points for row in standings(tournament, 1)}
    assert points == {"P1": 1, "P4": 1, "P5": 1, "Late": 0.5, "P6": 0.5, "P2": 0, "P3": 0}


def test_a_result_corrected_later_leaves_the_pairings():
    tournament = tournament_of(8, rounds=3)
    for round in (1, 2):
        pair(tournament)
        score(tournament, round)
    before = boards(tournament, 2)
    assert join_sentences(round_actions.set_result(tournament, 1, 1, "0-1")).endswith(
        "P1 – P5: 0–1, in place of 1–0."
    )
    assert boards(tournament, 2) == before
    assert standings(tournament, 1)[-4].player.name == "P1"


def test_a_postponed_game_counts_as_a_draw():
    one, other = tournament_of(8), tournament_of(8)
    for tournament, last in ((one, []), (other, ["1/2-1/2"])):
        pair(tournament)
        score(tournament, 1, "1-0", "0-1", "1/2-1/2", *last)
    assert pair(one, postponed=True) == pair(other)
    assert one.pairing(1, 4).result is None


def test_pairing_by_hand():
    tournament = tournament_of(7)
    pair(tournament)

    def meet(white, black):
        manual.pair_by_hand(
            tournament, 1, named(tournament, white), black and named(tournament, black)
        )
        return boards(tournament, 1), [player.name for player in tournament.players if player.byes]

    assert meet("P1", "P2") == (["P1-P2", "P5-P4", "P3-P6"], ["P7"])
    assert meet("P7", "P3") == (["P1-P2", "P5-P4", "P7-P3"], ["P6"])
    assert meet("P1", None) == (["P6-P2", "P5-P4", "P7-P3"], ["P1"])
    player_actions.enter(tournament, read_entries("Late"), None)
    assert meet("Late", "P1") == (["P6-P2", "P5-P4", "P7-P3", "Late-P1"], [])
    score(tournament, 1)
    assert meet("P2", "P6")[0][0] == "P2-P6"
    assert tournament.pairing(1, 1).result == "0-1"
    with pytest.raises(TournamentError, match="board 1 has begun, or has a result"):
        meet("P2", "P4")


def paired_so(count, *rounds):
    tournament = tournament_of(count, rounds=9)
    for number, round in enumerate(rounds, 1):
        pair(tournament, by_hand=True)
        for white, black in round.split():
            manual.pair_by_hand(
                tournament,
                number,
                tournament.player(int(white)),
                tournament.players_by_id().get(int(black)),
            )
        score(tournament, number)
    return tournament


@pytest.mark.parametrize(
    ("count", "rounds", "why"),
    [
        (4, ["12 34", "31 42", "14 23"], "everybody has met everybody else"),
        (3, ["12 30", "31 20", "23 10"], "everybody has already had a bye"),
        (4, ["12", "31", "14"], "P1 has met all the others"),
        (6, ["14 25 36", "51 62 43", "16 24 35"], "brings together two who have met"),
        (6, ["13 24", "14 23 56", "51 62", "16 25", "35 46", "63 54", "34", "12"], "everybody"),
        (4, ["13 24", "14 23"], None),
    ],
)
def test_why_a_round_cannot_be_paired(count, rounds, why):
    tournament = paired_so(count, *rounds)
    with pytest.raises(
        TournamentError, match=f"cannot be paired: .*{why or 'three times running'}"
    ):
        pair(tournament)


def test_players_who_may_not_meet_are_named_as_the_cause():
    tournament = tournament_of(4)
    tournament.separations.append(Separation((1, 2, 3), 1, 1))
    with pytest.raises(TournamentError, match="may not meet count as having met") as refusal:
        pair(tournament)
    assert refusal.value.code == "round_unpairable"
    assert refusal.value.params["reason"]["code"] == "with_separations"


def test_only_pairing_loads_the_pairing_engine_and_only_tiebreaks_load_gacrux():
    program = """
import sys
import regence.server.tournaments.pairing_pool
from regence.tournament.reports.sheets import SHEETS
from tests.tournament.helpers import tournament_of, pair, score
tournament = tournament_of(4, system="round-robin")
pair(tournament)
score(tournament, 1)
SHEETS["pairings"](tournament, 1)
assert "gacrux" not in sys.modules
SHEETS["standings"](tournament, 1)
assert "gacrux" in sys.modules and "networkx" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[3])


def test_berger_tables_are_those_of_fides_handbook():
    six = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    for count, wanted in ((6, six), (5, [round[4:] for round in six])):
        table = berger_table(count)
        assert [" ".join(f"{w + 1}-{b + 1}" for w, b in round) for round in table] == wanted


@pytest.mark.parametrize("count", range(2, 21))
def test_a_double_round_robin_is_fair(count):
    table = berger_table(count, 2)
    games = Counter(game for round in table for game in round)
    assert games == Counter(
        game for a, b in combinations(range(count), 2) for game in ((a, b), (b, a))
    )
    for player in range(count):
        colors = [game.index(player) for round in table for game in round if player in game]
        assert count < 5 or max(len(list(run)) for _, run in groupby(colors)) <= 2


def test_leaving_and_joining_a_round_robin():
    tournament = tournament_of(5, system="round-robin")
    pair(tournament)
    score(tournament, 1)
    player_actions.withdraw(tournament, named(tournament, "P2"))
    table = {row.player.name: (row.place, row.points) for row in standings(tournament, 5)}
    assert table["P2"] == (None, 0)
    assert (table["P3"], table["P1"][1]) == ((1, 1), 0)
    player_actions.reinstate(tournament, named(tournament, "P2"))
    assert sum(bool(pairing.result) for _, _, pairing in tournament.pairings()) == 2
    player_actions.enter(tournament, read_entries("Late"), None)
    assert len({frozenset(pairing.players) for _, _, pairing in tournament.pairings()}) == 15
    with pytest.raises(TournamentError, match="has no room"):
        player_actions.enter(tournament, read_entries("Later"), None)


def test_a_match_alternates_and_may_end_early():
    tournament = tournament_of("B 1500\nA 2000", system="match", rounds=4)
    pair(tournament)
    assert [boards(tournament, n) for n in (1, 2, 3, 4)] == [["B-A"], ["A-B"]] * 2
    for round, result in enumerate(["0-1", "1-0", "1/2-1/2"], 1):
        score(tournament, round, result)
    round_actions.finish(tournament)
    assert [(row.player.name, row.points) for row in standings(tournament, 3)] == [
        ("A", 2.5),
        ("B", 0.5),
    ]


def test_a_team_match():
    squads = "Name,Team\n" + "".join(f"{n},{n[0]}\n" for n in "H1 H2 H3 H4 H5 A1 A2 A3".split())
    tournament = tournament_of(squads, system="teams", cycles=2)
    player_actions.give_bye(tournament, named(tournament, "H2"), 1, "zero")
    assert pair(tournament) == ["H1-A1", "A2-H3", "H4-A3", "None-H5"]
    assert tournament.pairing(1, 4).result == "-+"
    with pytest.raises(TournamentError, match="defaulted"):
        round_actions.set_result(tournament, 1, 4, "1-0")
    player_actions.enter(tournament, read_entries("Name,Team\nA4,a"), None)
    notes = teams.set_line_up(
        tournament, 1, "A", [named(tournament, f"A{n}").id for n in (1, 2, 4, 3)]
    )
    assert notes[-1].code == "line_up_out_of_order"
    assert (boards(tournament, 1)[2:], tournament.pairing(1, 4).result) == (
        ["H4-A4", "A3-H5"],
        None,
    )
    score(tournament, 1, "0-1", "1-0", "1-0", "0-1")
    (card,) = SHEETS["pairings"](tournament, 1)
    assert [row[3] for row in card.formatted_rows()] == ["0–1", "0–1", "1–0", "1–0", "2–2"]
    assert re.match("A is ahead on board count", card.note)
    assert pair(tournament) == ["A1-H1", "H2-A2", "A3-H3", "H4-A4"]
    score(tournament, 2, "0-1", "1-0", "1/2-1/2", "1/2-1/2")
    table = [
        (team.name, team.match_points, team.game_points)
        for team in teams.team_standings(tournament, 2)
    ]
    assert table == [("H", 3, 5), ("A", 1, 3)]


def test_a_round_that_is_taken_back_is_paired_with_those_who_are_there_now():
    tournament = tournament_of(8)
    pair(tournament)
    score(tournament, 1)
    pair(tournament)
    player_actions.withdraw(tournament, named(tournament, "P3"))
    player_actions.enter(tournament, read_entries("Late"), None, "half")
    round_actions.unpair(tournament)
    paired = "-".join(pair(tournament)).split("-")
    assert ("P3" in paired, "Late" in paired, named(tournament, "Late").byes) == (
        False,
        True,
        {1: "half"},
    )
    round_actions.unpair(tournament)
    pair(tournament, by_hand=True)
    with pytest.raises(TournamentError, match="round 2 has no games"):
        pair(tournament)


def test_a_withdrawal_does_not_make_later_rounds_look_played():
    tournament = tournament_of(6, system="round-robin")
    pair(tournament)
    for round in (1, 2, 3):
        score(tournament, round)
    player_actions.withdraw(tournament, named(tournament, "P6"))
    assert SHEETS["standings"](tournament, None)[0].title == "Standings after round 3"
    round_actions.finish(tournament)
    round_actions.change_regulations(tournament, replace(tournament.regulations, place="Riga"))
    assert len(tournament.rounds) == 3
    round_actions.reopen(tournament)
    pair(tournament)
    assert [pairing.result for pairing in tournament.round(4).pairings] == ["-+", None, None]


def test_a_round_robin_goes_on_from_rounds_in_another_order():
    tournament = tournament_of(6, system="round-robin")
    pair(tournament)
    tournament.rounds = tournament.rounds[:2:-1]
    pair(tournament)
    assert len({frozenset(pairing.players) for _, _, pairing in tournament.pairings()}) == 15
    tournament.rounds = [Round([Pairing(1, 2), Pairing(3, 4), Pairing(5, 6)])]
    with pytest.raises(TournamentError, match="not from the Berger table"):
        pair(tournament)


@pytest.mark.parametrize("seeds", [3, pytest.param(300, marks=pytest.mark.slow)])
def test_our_matching_gives_the_pairings_that_gacrux_gives_with_its_own(seeds, monkeypatch):
    def rounds(seed):
        tournament = random_tournament(Random(seed), "swiss", 15 + 7 * seed % 40, 6, unplayed=True)
        return [boards(tournament, number) for number in range(1, 7)]

    ours = list(map(rounds, range(seeds)))
    monkeypatch.setattr(pairingdutch, "nx", networkx)
    monkeypatch.setattr(dutch, "_LeanCrosstable", crosstable_dutch)
    assert list(map(rounds, range(seeds))) == ours
