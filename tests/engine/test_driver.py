"""When the computer acts, and what that costs on its clock."""

import pytest

from regence import A1, BLACK, WHITE, Board, Move
from regence.engine import Engine
from regence.engine.computer.driver import Driver, Turn, Wait
from regence.engine.computer.player import Computer
from regence.laws import Rules, Session, TimeControl
from tests.helpers import game_after, play_on

E5 = Move.from_uci("e7e5")


@pytest.fixture(scope="module")
def computer():
    return Computer(Engine(hash_mb=1, seed=0), 1)


def driver_of_black(game):
    return Driver(Session([game]), 0, [BLACK])


def bughouse(time="-"):
    return Session.start(Board(variant="bughouse"), Rules(time=TimeControl.parse(time)))


def test_it_acts_on_its_move_or_to_answer_but_not_in_a_pause(computer):
    game = game_after("e4 e5", time="5")
    driver = driver_of_black(game)
    assert (driver.must_act(), driver.plan(0)) == (False, None)
    game.offer_draw(WHITE, at=1)
    assert driver.must_act()
    driver.respond(computer, 1)
    assert (game.events[-1].kind, driver.must_act()) == ("decline", False)
    play_on(game, "Nf3", at=2)
    assert driver.must_act()
    game.pause(at=2)
    assert not driver.must_act()


def test_it_enforces_a_penalty_while_the_offender_is_to_move(computer):
    game = game_after("", "7k/p7/8/8/8/8/PP6/RN2K3 w", code="victorian", touch_move=True)
    game.touch(WHITE, A1)
    driver = driver_of_black(game)
    assert driver.must_act()
    driver.respond(computer, 0)
    assert (game.events[-1].kind, driver.must_act()) == ("penalty", False)


@pytest.mark.parametrize(("thought", "left"), [(2, 58), (90, 30)])
def test_it_pays_for_its_thinking_but_not_for_waiting(computer, thought, left):
    game = game_after("e4", time="1")
    driver = driver_of_black(game)
    driver.respond(computer, 70)
    assert driver.play(computer, driver.plan(70), E5, thought, 170)
    assert game.view().clocks[BLACK] == left


def test_a_move_is_dropped_if_the_game_has_moved_on(computer):
    game = game_after("e4")
    driver = driver_of_black(game)
    turn = driver.plan(0)
    game.arbiter.wind_back(1)
    play_on(game, "d4")
    assert not driver.play(computer, turn, E5, 0, 0)
    assert game.turn == BLACK


def test_a_failed_try_is_followed_at_once_by_another(computer):
    game = game_after("e4", kriegspiel="wild16")
    driver = driver_of_black(game)
    turn = driver.plan(0)
    assert turn.min_seconds > 0
    driver.play(computer, turn, Move.from_uci("e7d6"), 0, 0)
    assert driver.plan(0).min_seconds == 0


def test_in_bughouse_it_paces_itself_and_pays_for_all_its_time(computer):
    session = bughouse("3")
    game, driver = session.games[0], Driver(session, 0, [BLACK])
    play_on(game, "e4")
    assert isinstance(driver.plan(1), Wait)
    turn = driver.plan(2)
    driver.play(computer, turn, E5, 0.1, 10)
    assert game.view().clocks[BLACK] == 170


def test_it_waits_when_its_partner_asks_until_it_is_short_of_time(computer):
    session = bughouse("1")
    driver = Driver(session, 0, [BLACK])
    play_on(session.games[0], "e4")
    turn = driver.plan(2)
    session.games[1].signal(WHITE, "wait", at=2)
    assert not driver.play(computer, turn, E5, 0, 3)
    assert isinstance(driver.plan(49), Wait)
    assert isinstance(driver.plan(51), Turn)


def test_with_no_clock_a_board_of_two_computers_keeps_in_step():
    session = bughouse()
    driver = Driver(session, 1, [WHITE, BLACK])
    play_on(session.games[1], "e4 e5")
    assert not driver.must_act()
    session.games[0].signal(WHITE, "knight")
    assert driver.must_act()
