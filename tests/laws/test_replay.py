"""A game is a fold over its events."""

import copy
import json
import pickle
import random
from typing import get_args

import pytest

from regence import BLACK, COLORS, SQUARES, WHITE, Board, ChessError, Move
from regence.laws import Game, InvalidRecordError, Rules, TimeControl
from regence.laws.events import Kind
from regence.laws.helpmate import can_mate
from tests.helpers import FORMATS, KIWIPETE, game_after

STARTS = [
    Board(),
    Board(KIWIPETE),
    Board.from_chess960_pos(5),
    Board("4k3/rP6/8/8/8/8/6pR/4K3 b - - 95 70"),
    Board("4k3/r7/8/8/8/8/7R/4K3 w - - 97 70"),
]
TIMES = ["-", "1+1", "100s", "2/1:1d2", "1b3", "*1", "1day", "2/3days,leave9"]


def random_rules(chance):
    switches = (
        "increment_first",
        "touch_move",
        "penalties",
        "mover_only_claims",
        "appeals",
        "human_arbiter",
    )
    return Rules(
        code=chance.choice(["fide", "victorian"]),
        time=TimeControl.parse(chance.choice(TIMES)),
        blindfold=chance.choice([(), (WHITE,)]),
        **{name: chance.random() < 0.6 for name in switches},
    )


def random_action(game, chance):
    """A method and its arguments, in order or not."""
    view, board, arbiter = game.view(), game.board, game.arbiter
    who = game.turn if chance.random() < 0.75 else not game.turn
    move = chance.choice(view.allowed or board.legal_moves or [Move.null()])
    men = list(board.piece_map())
    wild = Move(*chance.sample(men, 2))
    penalty = chance.choice(list(view.penalty.choices)) if view.penalty else "king"
    plain = (
        "adjust call_check peek offer_draw accept_draw decline_draw demand_mate ask_takeback"
        " accept_takeback decline_takeback appeal ask_increment"
    )
    actions = [
        *[(game.move, who, move)] * 14,
        *[(game.touch, who, chance.choice([*men, chance.choice(SQUARES)]))] * 3,
        *[(game.choose_penalty, chance.choice(COLORS), penalty)] * 3,
        *[(arbiter.rule_on_appeal, chance.choice(["draw", "postpone", "reject", "increment"]))] * 3,
        *[(game.resume,), (game.check_flag,)] * 2,
        *((getattr(game, name), who) for name in plain.split()),
        (game.move, who, wild),
        (game.claim_draw, who, chance.choice([None, move, wild])),
        (game.start_clock,),
        (game.take_leave, who, 1),
        (game.end_leave, who),
        (arbiter.wind_back, chance.randint(1, 3)),
        (arbiter.add_time, who, chance.uniform(-50, 50)),
        chance.choice(
            [
                (game.pause,),
                (game.resign, who),
                (game.abort, who),
                (arbiter.restart,),
                (arbiter.penalise, who),
                (arbiter.adjudicate, "1-0", "a test"),
            ]
        ),
    ]
    return chance.choice(actions)


def whole_state(game):
    return copy.deepcopy(game._state), game.board.move_stack, game.events, game.view(WHITE)


def test_random_actions_are_refused_without_trace_or_replayed_to_the_same_state(monkeypatch):
    kinds = set()
    for seed in range(250):
        chance, now = random.Random(seed), 0
        game = Game(
            chance.choice(STARTS),
            random_rules(chance),
            evaluate=lambda board: board.ply() % 3 * 300 - 300,
        )
        pace = 20_000 if game.rules.time.speed == "correspondence" else 4
        for _ in range(90):
            before, was_over = whole_state(game), game.outcome()
            method, *arguments = random_action(game, chance)
            now += chance.expovariate(1 / pace) * chance.choice([0, 1, 1, 1, 5])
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
            patch.setattr(can_mate, "hunt_for_mate", None)  # replay may not search
            assert whole_state(Game.from_json(game.to_json())) == whole_state(game)
    assert kinds == set(get_args(Kind)) - {"try", "any", "gift", "signal"}  # which variants add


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
        ('"text"', '"extra": 1, "text"', "extra"),
        ("8/8/8/8", "8/8", "malformed FEN"),
        ("}}", "}", "line 1, column"),
    ],
)
def test_a_damaged_record_names_the_place(old, new, fault):
    with pytest.raises(InvalidRecordError, match=fault):
        Game.from_json(game_after("e4 e5").to_json().replace(old, new))
