"""The table of actions: what a player may do is exactly what is not refused."""

import copy
import random
from contextlib import suppress

import pytest

from regence import BLACK, COLORS, WHITE, Board, ChessError, Move
from regence.laws import RefusedError, Rules, Session, TimeControl
from regence.laws.actions import ACTIONS
from tests.helpers import game_after
from tests.laws.random_games import STARTS, random_action, random_rules


def random_session(seed, rng):
    time = TimeControl.parse(rng.choice(["-", "1+1", "100s"]))
    if seed % 6 == 0:
        return Session.start(Board(variant="bughouse"), Rules(time=time, appeals=True))
    if seed % 6 == 1:
        referee = rng.choice(["berkeley", "wild16", "english"])
        return Session.start(Board(), Rules(time=time, appeals=True, kriegspiel=referee))
    return Session.start(rng.choice(STARTS), random_rules(rng), evaluate=lambda board: 0)


def argument_lists(action, game, color):
    """Arguments that are in order, so that only the action itself can be refused."""
    view, board = game.view(), game.board
    if action in ("move", "conditional_move", "declare"):
        return [[move] for move in view.allowed or board.legal_moves] or [["e4"]]
    if action == "move_out_of_turn":
        square = board.king(color)
        return [[Move(square, square ^ 8)]]
    by_action = {
        "touch": [board.king(color)],
        "choose_penalty": [view.penalty.choices[0] if view.penalty else "king"],
        "signal": ["knight"],
        "take_leave": [1],
    }
    return [by_action.get(action, [])]


def is_refused(session, board, action, color, at):
    """Try it on a copy. Being refused changes nothing, so the copy serves for every argument."""
    game = session.games[board]
    trial = copy.copy(session.match).games[board] if session.match else copy.copy(game)
    for arguments in argument_lists(action, game, color):
        try:
            trial.act(action, color, *arguments, at=at)
        except RefusedError:
            continue
        except ChessError:  # The action was open, and its move was illegal.
            assert "move" in action
        return False
    return True


def assert_may_is_exact(session, board, color, at):
    game = session.games[board]
    may = game.may(color, at=at)
    for action in ACTIONS:
        if action in may:
            assert not is_refused(session, board, action, color, at), action
            continue
        with pytest.raises(RefusedError) as refusal:
            game.act(action, color, *argument_lists(action, game, color)[0], at=at)
        assert refusal.value.cause == game.refusal(action, color, at=at)
    assert set(session.seat(board, [color]).menu(at)) <= set(may)
    return may


@pytest.mark.parametrize("games", [18, pytest.param(600, marks=pytest.mark.slow)])
def test_an_action_is_in_may_exactly_when_it_is_not_refused(games):
    seen = set()
    for seed in range(games):
        rng, now = random.Random(seed), 0
        session = random_session(seed, rng)
        pace = 20_000 if session.games[0].rules.time.speed == "correspondence" else 4
        checked = set()
        for step in range(50):
            board = rng.randrange(len(session.games))
            game = session.games[board]
            now += rng.expovariate(1 / pace)
            for color in COLORS:
                situation = (color, *game.may(color, at=now))
                if situation not in checked or step % 16 == 0:
                    checked.add(situation)
                    seen.update(assert_may_is_exact(session, board, color, now))
            if game.outcome():
                break
            method, *arguments = random_action(game, rng)
            with suppress(ChessError):
                method(*arguments, at=now)
    assert seen == set(ACTIONS)


def test_an_appeal_is_offered_only_with_under_two_minutes():
    game = game_after("e4 e5", time="10", appeals=True)
    assert "appeal" not in game.may(WHITE, at=480)
    assert game.refusal("appeal", WHITE, at=480).code == "appeal_with_time_left"
    assert "appeal" in game.may(WHITE, at=481)
    assert game.may(WHITE, at=600) == []


def test_the_menu_leaves_out_what_would_be_penalised_or_pointless():
    seat = Session([game_after("e4 f6 Qh5")]).seat(0, [WHITE])
    assert set(seat.may()) - set(seat.menu()) == {"claim_draw", "call_check"}
    repeated = Session([game_after("Nf3 Nf6 Ng1 Ng8 " * 2)])
    assert "claim_draw" in repeated.seat(0, [BLACK]).menu()


def test_a_victorian_move_may_be_declared_only_if_it_completes_the_fifty():
    game = game_after("", "7k/8/8/8/8/8/8/KQ6 w", code="victorian")
    game.demand_mate(BLACK)
    rng = random.Random(1)
    while game.status.plies < 99:
        assert "declare" not in game.may(BLACK)
        board = game.board
        board.push(move := rng.choice(board.legal_moves))
        if not (
            board.is_game_over()
            or board.is_check()
            or any(map(board.is_capture, board.legal_moves))
        ):
            game.move(game.turn, move)
    assert ("declare" in game.may(BLACK), "claim_draw" in game.may(BLACK)) == (True, False)


def test_a_refusal_has_a_code():
    with pytest.raises(RefusedError) as refusal:
        game_after().move(BLACK, "e5")
    assert (refusal.value.code, refusal.value.params) == ("not_your_turn", {"player": "White"})
    with pytest.raises(ChessError, match="no such action"):
        game_after().act("dance", WHITE)
