"""The tie-breaks are gacrux's, so here they are worked out again from the words of FIDE's C.07."""

import json
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from regence.tournament import player_actions, round_actions
from regence.tournament.ratings import fide
from regence.tournament.results import Scoring
from regence.tournament.standings.player_rounds import pairing_cards
from regence.tournament.standings.ranking import standings
from regence.tournament.standings.tiebreak_codes import NAMES
from regence.tournament.trf.reader import read_trf
from tests.tournament.helpers import pair, random_tournament, score, tournament_of
from tests.tournament.trf.helpers import sample

POINTS = {"1": 1, "+": 1, "U": 1, "F": 1, "=": 0.5, "H": 0.5}


def by_the_book(tournament, player):
    """From March 2026, the opponent that stands for an unplayed round has a ceiling."""
    everyone = pairing_cards(tournament)
    card, is_swiss = everyone[player], tournament.regulations.system == "swiss"

    def total(someone):
        return sum(POINTS.get(game.mark, 0) for game in everyone[someone])

    def adjusted(someone):
        marks = "".join(game.mark for game in everyone[someone])
        trailing = marks[len(marks.rstrip("HZ-")) :]
        return total(someone) + 0.5 * trailing.count("Z") * is_swiss

    def dummy(game):
        ceiling = adjusted(game.opponent) if game.opponent else len(card) / 2
        return min(total(player), ceiling if tournament.date >= "2026-03" else 99)

    met = [game for game in card if game.opponent or is_swiss]
    worth = [
        adjusted(game.opponent) if game.is_played or not is_swiss else dummy(game) for game in met
    ]
    voluntary = [value for value, game in zip(worth, met, strict=True) if game.mark in "HZ-"]
    running = [sum(POINTS.get(game.mark, 0) for game in card[: n + 1]) for n in range(len(card))]
    found = {
        "SB": sum(value * POINTS.get(game.mark, 0) for value, game in zip(worth, met, strict=True)),
        "WIN": sum(POINTS.get(game.mark) == 1 for game in card),
        "WON": sum(game.mark == "1" for game in card),
        "BPG": sum(game.is_played and not game.color for game in card),
        "BWG": sum(game.mark == "1" and not game.color for game in card),
    }
    if not is_swiss:
        leaders = [game for game in met if 2 * total(game.opponent) >= len(met)]
        return found | {"KS": sum(POINTS.get(game.mark, 0) for game in leaders)}
    return found | {
        "BH": sum(worth),
        "BH/C1": sum(worth) - min(voluntary or worth),
        "PS": sum(running),
        "TPR": fide.performance(fide.rated_games(card)),
    }


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("system", "count"), [("swiss", 17), ("round-robin", 7), ("round-robin", 8)]
)
def test_the_tiebreaks_are_as_fide_words_them(seed, system, count):
    tournament = random_tournament(Random(seed), system, count, 5, unplayed=seed > 0)
    codes = tuple(by_the_book(tournament, tournament.players[0]))
    tournament.regulations = replace(
        tournament.regulations, tiebreaks=codes, date=f"{2025 + seed % 2}-06-01"
    )
    table = standings(tournament, len(tournament.rounds))
    for row in table:
        assert dict(zip(codes, row.tiebreaks, strict=True)) == by_the_book(tournament, row.player)
    merits = [(row.points, *row.tiebreaks) for row in table]
    assert merits == sorted(merits, reverse=True)


def test_the_organisers_order_decides():
    tournament = tournament_of(4, system="round-robin")
    pair(tournament)
    for round, results in enumerate([("1-0", "1/2-1/2"), ("1-0", "0-1"), ("1/2-1/2", "0-1")], 1):
        score(tournament, round, *results)
    for codes, order in (
        (("DE", "WIN"), "P2 1, P1 2"),
        (("WIN",), "P1 1, P2 2"),
        ((), "P1 1, P2 1"),
    ):
        tournament.regulations = replace(tournament.regulations, tiebreaks=codes)
        assert (
            ", ".join(f"{row.player.name} {row.place}" for row in standings(tournament, 3)[:2])
            == order
        )


@pytest.fixture(scope="module")
def played_out():
    systems = ("round-robin", "swiss")
    return {
        system: random_tournament(Random(1), system, 12, 5, unplayed=True) for system in systems
    }


@pytest.mark.parametrize("code", NAMES)
def test_every_tiebreak_is_known_and_survives_an_unfinished_round(played_out, code):
    tournament = tournament_of("A 2000\nB 1900\nC\nD\nE 1500\nF\nG", tiebreaks=(code,))
    pair(tournament)
    score(tournament, 1, "1-0", "--")
    assert len(standings(tournament, 1)) == 7
    tournament = deepcopy(played_out["round-robin" if code.startswith("DE") else "swiss"])
    tournament.regulations = replace(tournament.regulations, tiebreaks=(code,))
    assert len({row.tiebreaks[0] for row in standings(tournament, len(tournament.rounds))}) > 1


@pytest.mark.parametrize(
    "name",
    ["tec-swiss", "tec-swiss-2026", "tec-round-robin", "tec-direct-encounter", "lapeyre-2026"],
)
def test_fides_worked_examples(data, name):
    folder = data / "rules/tiebreaks"
    expected = json.loads((folder / "expected.json").read_text())[f"{name}.trf"]
    text = (folder / f"{name}.trf").read_text()
    assert expected
    for code, values in expected.items():
        tournament = read_trf(f"{text}\n212 PTS,{code}", "").tournament
        found = {
            str(row.player.number): row.tiebreaks[0]
            for row in standings(tournament, len(tournament.rounds))
        }
        if (name, code) == ("tec-swiss", "ARO/C1"):  # it is printed as 0, and called undefined
            found["12"] = found["12"] or 0
        margin = 0.051 if code == "AOB" else 0  # it is printed with one decimal
        assert {number: found[number] for number in values} == pytest.approx(values, abs=margin), (
            code
        )


@pytest.mark.parametrize(
    "kind",
    ["192 CUSTOM_ROUNDROBIN", "192 FIDE_ROUNDROBIN", "192 CUSTOM_SCHILLER", "092 Toutes rondes",
     "092 Einzel: Rundenturnier", "092 All-play-all", "092 Girone all'italiana", "092 Closed", ""],
)  # fmt: skip
def test_a_forfeit_is_a_direct_encounter_in_any_round_robin(data, kind):
    text = (data / "rules/tiebreaks/tec-round-robin.trf").read_text()
    text = text.replace("092 Individual: Round Robin", f"{kind}\n212 PTS,DE,SB,WON")
    table = standings(read_trf(text, "").tournament, 5)
    assert [row.player.name for row in table[3:]] == ["Helene", "Franck", "David"]


def test_koya_in_four_cycles():
    table = sorted(standings(sample("koya-four-cycles.trf"), 12), key=lambda row: row.player.number)
    assert [row.tiebreaks for row in table] == [[3.5], [3.5], [5], [4.5]]


@pytest.mark.parametrize("seed", range(60))
def test_koya_is_the_score_against_those_with_half_of_the_maximum(seed):
    chance = Random(seed)
    count, cycles = chance.randint(2, 7), chance.randint(1, 5)
    win, draw = chance.choice([(1, 0.5), (3, 1)])
    limit = chance.choice([0, 0, 1, -2])
    tournament = tournament_of(
        count,
        system="round-robin",
        cycles=cycles,
        scoring=Scoring(win, draw, 0, win),
        tiebreaks=(f"KS/L{limit:+}" if limit else "KS",),
    )
    pair(tournament)
    # With three games or more, whoever leaves after round 1 has played less than half.
    gone = chance.sample(
        tournament.players, chance.randint(0, count // 3) * (cycles * (count - 1) > 2)
    )
    for round, board, pairing in tournament.pairings():
        if not pairing.result:
            round_actions.set_result(
                tournament, round, board, chance.choice(["1-0", "0-1", "1/2-1/2", "+-"])
            )
        for player in gone if (round, board) == (1, count // 2) else ():
            player_actions.withdraw(tournament, player)
    against = {player.id: {} for player in tournament.players if player not in gone}
    worth = {"1-0": (win, 0), "+-": (win, 0), "0-1": (0, win), "1/2-1/2": (draw, draw)}
    for _, _, game in tournament.pairings():
        if game.white in against and game.black in against:
            sides = (game.white, game.black), (game.black, game.white)
            for (own, other), points in zip(sides, worth[game.result], strict=True):
                against[own][other] = against[own].get(other, 0) + points
    half = win * cycles * (len(against) - 1) / 2 + limit / 2
    leaders = {id for id, scores in against.items() if sum(scores.values()) >= half}
    table = standings(tournament, len(tournament.rounds))
    assert {row.player.id: row.tiebreaks[0] for row in table if row.place} == {
        id: sum(scores.get(leader, 0) for leader in leaders) for id, scores in against.items()
    }
