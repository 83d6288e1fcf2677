"""A game is a fold over its events."""

import copy
import json
import pickle
import random
from typing import get_args

import pytest

from regence import BLACK, WHITE, ChessError
from regence.laws import Game, InvalidRecordError
from regence.laws.events import EventKind
from regence.laws.helpmate import can_mate
from tests.helpers import FORMATS, game_after
from tests.laws.random_games import STARTS, random_action, random_rules


def whole_state(game):
    return copy.deepcopy(game._state), game.board.move_stack, game.events, game.view(WHITE)


@pytest.mark.parametrize("games", [250, pytest.param(1000, marks=pytest.mark.slow)])
def test_random_actions_are_refused_without_trace_or_replayed_to_the_same_state(games, monkeypatch):
    kinds = set()
    for seed in range(games):
        rng, now = random.Random(seed), 0
        game = Game(
            rng.choice(STARTS),
            random_rules(rng),
            evaluate=lambda board: board.ply() % 3 * 300 - 300,
        )
        pace = 20_000 if game.rules.time.speed == "correspondence" else 4
        for _ in range(90):
            before, was_over = whole_state(game), game.outcome()
            method, *arguments = random_action(game, rng)
            now += rng.expovariate(1 / pace) * rng.choice([0, 1, 1, 1, 5])
            try:
                method(*arguments, at=now)
            except ChessError:
                assert whole_state(game) == before
            else:
                assert Game.replay(game.start_board, game.rules, game.events)._state == game._state
            assert all(seconds >= 0 for seconds in game.view(at=now).clocks.values())
            if was_over:
                assert game.events == before[2]
                break
        kinds |= {event.kind for event in game.events}
        with monkeypatch.context() as patch:
            patch.setattr(can_mate, "search_for_mate", None)  # replay may not search
            assert whole_state(Game.from_json(game.to_json())) == whole_state(game)
    assert kinds == set(get_args(EventKind)) - {
        "try",
        "any",
        "gift",
        "signal",
    }  # which variants add


def test_a_stored_verdict_stands_even_if_we_would_now_judge_otherwise():
    game = game_after("", "k7/8/8/8/8/8/8/K6R w")
    game.resign(WHITE)
    assert (
        Game.from_json(game.to_json().replace('"winner": null', '"winner": false')).result()
        == "0-1"
    )


def test_a_game_of_format_1_opens():
    stored = (FORMATS / "game-1.json").read_text()
    game = Game.from_json(stored)
    assert (game.result(), game.view().clocks) == ("1/2-1/2", {WHITE: 5425, BLACK: 5425})
    before, after = (json.loads(text)["game"] for text in (stored, game.to_json()))
    assert before["rules"].items() <= after["rules"].items()
    assert before | {"rules": 0} == after | {"rules": 0}
    assert pickle.loads(pickle.dumps(game)).events == game.events


def test_a_game_of_format_2_opens():
    game = Game.from_json((FORMATS / "game-2.json").read_text())
    assert [event.kind for event in game.events] == ["move", "leave", "move", "return", "move"]
    assert game.events[3].text == "Black is back from leave, and keeps 5 days of it."
    assert (game.rules.increment_first, game.view().leave[BLACK]) == (True, 8)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"version": 2', '"version": 99', "a later one"),
        ('"game"', '"match"', "not a game"),
        ('"e7e5"', '"e7e4"', "event 2.*illegal move"),
        ('"e7e5"', '"0000"', "event 2.*cannot pass"),
        ('"by": false', '"by": true', "event 2.*wrong side"),
        ('"by": false', '"by": null', "event 2.*wrong side"),
        ('"number": 2', '"clocks_ms": [-1, 5], "number": 2', "event 2.*negative"),
        ('"number": 2', '"number": 3', "event 2.*out of order"),
        ('"kind": "move"', '"kind": "dance"', r"game\.events\.0\.kind"),
        ('"message"', '"extra": 1, "message"', "extra"),
        ('"white_move"', '"dance"', r"events\.0.*message is missing, unknown"),
        ('"move": "e4"', '"piece": "e4"', r"events\.0.*message is missing, unknown"),
        ("8/8/8/8", "8/8", "malformed FEN"),
        ("}}", "}", "line 1, column"),
    ],
)
def test_a_damaged_record_names_the_place(old, new, fault):
    with pytest.raises(InvalidRecordError, match=fault):
        Game.from_json(game_after("e4 e5").to_json().replace(old, new))
