import random

import pytest

from regence import BLACK, WHITE, ChessError, Termination
from regence.laws import Game, InvalidTimeControlError, Period, RefusedError, Rules, TimeControl
from tests.helpers import game_after, random_game

DAY = 86_400


def white_clock(time, *thoughts):
    """White's clock after each of his moves. Black answers at once."""
    game, now, readings = game_after(time=time), 0, []
    game.start_clock(at=0)
    moves = iter(random_game(2, 200).move_stack)
    for seconds in thoughts:
        now += seconds
        game.move(WHITE, next(moves), at=now)
        game.move(BLACK, next(moves), at=now)
        readings.append(game.view().clocks[WHITE])
    return readings


@pytest.mark.parametrize(
    ("time", "thoughts", "readings"),
    [
        ("5", [10, 0.25], [290, 289.75]),
        ("5+3", [10, 1], [293, 295]),
        ("5d3", [10, 1], [293, 293]),
        ("5b3", [10, 1], [293, 293]),
        ("0+2", [1.5, 2], [2.5, 2.5]),
        ("2/10:5+30", [60, 60, 60], [540, 780, 750]),
        ("2/10", [60, 60, 60, 60], [540, 1080, 1020, 1560]),
        ("*1", [10, 20], [50, 30]),
        ("3days", [2.9 * DAY, 60], [3 * DAY, 3 * DAY]),
        ("3/50days", [0.9 * DAY, 23 * DAY, 2.5 * DAY], [50 * DAY, 24 * DAY, 72 * DAY]),
    ],
)
def test_what_a_move_costs(time, thoughts, readings):
    assert white_clock(time, *thoughts) == readings


def test_forty_moves_in_ninety_minutes_and_then_thirty():
    assert white_clock("40/90:30", *[120] * 41)[38:] == [720, 2400, 2280]


def test_twenty_moves_in_each_hour():
    assert white_clock("20/60", *[170] * 41)[19::20] == [3800, 4000]
    assert game_after("e4", time="20/60").view().moves_to_go == {WHITE: 19, BLACK: 20}


@pytest.mark.parametrize(
    ("time", "deadline"),
    [
        ("1", 60),
        ("1+5", 60),
        ("1d5", 65),
        ("1b5", 60),
        ("2days", 2 * DAY),
        ("10/10days", 11 * DAY),
        ("10/50days", 36 * DAY),
    ],
)
def test_when_the_flag_falls(time, deadline):
    game = game_after("e4", time=time)
    assert game.deadline() == deadline
    assert game.check_flag(at=deadline - 0.001) == ()
    with pytest.raises(RefusedError, match="too late, for Black's flag has fallen"):
        game.move(BLACK, "e5", at=deadline)
    game.check_flag(at=deadline + 7)
    assert (game.outcome().termination, game.result()) == (Termination.FLAG_FALL, "1-0")
    assert game.view(at=deadline + 99).clocks[BLACK] == 0


def test_a_flag_fall_is_a_draw_if_the_opponent_cannot_mate_even_with_help():
    for fen, result in (("1k6/8/8/8/8/8/n7/K6Q w", "1/2-1/2"), ("k7/8/8/8/8/8/n7/K6R w", "0-1")):
        game = game_after("", fen, time="1")
        game.start_clock(at=0)
        game.check_flag(at=60)
        assert game.result() == result


def test_a_mate_made_in_time_stands():
    game = game_after("f3 e5 g4", time="1")
    game.move(BLACK, "Qh4", at=59.999)
    assert game.check_flag(at=500) == ()
    assert game.outcome().termination is Termination.CHECKMATE


def test_the_clock_starts_with_the_first_move_unless_it_is_started():
    game = game_after(time="1")
    assert game.deadline() is None
    game.move(WHITE, "e4", at=1_800_000_000)
    assert game.view(at=1_800_000_010).clocks == {WHITE: 60, BLACK: 50}


def test_a_pause_stops_the_clock_and_does_not_renew_the_delay():
    game = game_after("e4", time="1d5")
    game.pause(at=3)
    with pytest.raises(RefusedError, match="paused"):
        game.move(BLACK, "e5", at=500)
    game.resume(at=1000)
    game.move(BLACK, "e5", at=1010)
    assert (game.view().clocks[BLACK], game.events[-1].charged_ms) == (52, 8000)


def test_leave_stops_only_ones_own_clock_and_runs_out():
    game = game_after("e4", time="10/50days,leave30")
    game.take_leave(BLACK, 20, at=2 * DAY)
    with pytest.raises(RefusedError, match="on leave"):
        game.move(BLACK, "e5", at=10 * DAY)
    game.take_leave(WHITE, 30, at=10 * DAY)
    game.move(BLACK, "e5", at=23 * DAY)
    assert game.view(at=42 * DAY).clocks == {WHITE: 48 * DAY, BLACK: 47 * DAY}
    with pytest.raises(RefusedError, match="10 days of it left"):
        game.take_leave(BLACK, 11, at=42 * DAY)


def test_time_odds():
    game = Game(rules=Rules(time=TimeControl.parse("5"), black_time=TimeControl.parse("1+1")))
    game.move(WHITE, "e4", at=0)
    game.move(BLACK, "e5", at=10)
    assert game.view().clocks == {WHITE: 300, BLACK: 51}


def test_time_must_be_given_and_cannot_go_back():
    game = game_after(time="5")
    game.move(WHITE, "e4", at=10)
    with pytest.raises(TypeError, match="at="):
        game.move(BLACK, "e5")
    for at in (9, float("nan"), float("inf")):
        with pytest.raises(ChessError):
            game.move(BLACK, "e5", at=at)


@pytest.mark.parametrize(
    ("ours", "tag", "speed"),
    [
        ("-", "-", "untimed"),
        ("3+2", "180+2", "blitz"),
        ("5+5", "300+5", "blitz"),
        ("10+1", "600+1", "rapid"),
        ("15s+0.1", "15+0.1", "blitz"),
        ("30+30", "1800+30", "standard"),
        ("40/120", "40/7200", "standard"),
        ("40/90+30:30+30", "40/5400+30:1800+30", "standard"),
        ("*1", "*60", "blitz"),
        ("3days", "1/259200", "correspondence"),
    ],
)
def test_both_spellings(ours, tag, speed):
    control = TimeControl.parse(ours)
    assert (str(control), control.pgn(), control.speed) == (ours, tag, speed)
    assert TimeControl.from_pgn(tag) == control


def test_loose_spellings():
    assert {
        str(TimeControl.parse(text)) for text in ("5+3", " 5 + 3s", "5|3", "300s+3", "5MIN+3")
    } == {"5+3"}
    assert TimeControl.parse("10/50 days, leave 45") == TimeControl(
        (Period(50 * DAY, 10),), "iccf", 45
    )


@pytest.mark.parametrize("tag", ["?", "", "G/90 + 30'", "0/0", "300:300", "9" * 400])
def test_a_pgn_tag_that_sets_no_clock_is_kept(tag):
    assert TimeControl.from_pgn(tag).pgn() == tag
    with pytest.raises(InvalidTimeControlError):
        Rules(time=TimeControl.from_pgn(tag))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "5\\+3"),
        ("soon", "5\\+3"),
        ("-5", "5\\+3"),
        ("0+0", "no time"),
        ("90:30", "number of moves"),
        ("0/3days", "from 1"),
        ("0/5", "from 1"),
    ],
)
def test_a_bad_time_control(text, cause):
    with pytest.raises(InvalidTimeControlError, match=cause):
        TimeControl.parse(text)


def test_any_control_survives_our_spelling():
    chance = random.Random(0)
    for _ in range(500):
        periods = [
            Period(
                chance.choice([6, 90, 5400, chance.uniform(1, 999)]),
                chance.choice([20, None]) if last else 40,
                **{chance.choice(["increment", "delay"]): chance.choice([0, 2, 0.05])},
                bronstein=chance.random() < 0.5,
            )
            for last in [False] * chance.randrange(3) + [True]
        ]
        assert TimeControl.parse(str(TimeControl(periods))) == TimeControl(periods)


def test_leave_is_for_correspondence():
    assert TimeControl.parse("3days,leave2").leave == 2
    with pytest.raises(InvalidTimeControlError, match="correspondence"):
        TimeControl(TimeControl.parse("5+3").periods, leave=2)


def test_lag_is_charged_to_nobody():
    game = game_after("e4", time="10s")
    with pytest.raises(RefusedError, match="too late"):
        game.move(BLACK, "e5", at=11, lag=0.5)
    assert game.deadline() == 10
    game.move(BLACK, "e5", at=11, lag=2)
    for same in (game, Game.from_json(game.to_json())):
        assert (same.view().clocks, same.deadline()) == ({WHITE: 10, BLACK: 1}, 21)


@pytest.mark.parametrize(
    ("control", "online", "fide"),
    [("90+30", 5400, 5430), ("0+2", 2, 2), ("5b3", 300, 303), ("5d3", 300, 300), ("5", 300, 300)],
)
def test_the_first_increment_can_come_before_the_first_move(control, online, fide):
    assert game_after(time=control).view().clocks == {WHITE: online, BLACK: online}
    game = Game.from_json(game_after(time=control, increment_first=True).to_json())
    assert game.view().clocks == {WHITE: fide, BLACK: fide}


def test_an_increment_that_comes_first_is_that_of_the_next_moves_period():
    game = game_after("e4 e5 Nf3", time="2/10:5+30", increment_first=True)
    assert game.view().clocks == {WHITE: 600 + 300 + 30, BLACK: 600}


def test_leave_can_end_early_and_its_unused_days_are_kept():
    game = game_after("e4", time="3days,leave10")
    game.take_leave(BLACK, 7, at=DAY)
    (event,) = game.end_leave(BLACK, at=3.5 * DAY)
    assert event.text == "Black is back from leave, and keeps 4 days of it."
    assert (game.view().leave[BLACK], game.view().away, game.deadline()) == (7, {}, 5.5 * DAY)
    with pytest.raises(RefusedError, match="not on leave"):
        game.end_leave(BLACK, at=4 * DAY)
    game.move(BLACK, "e5", at=4 * DAY)


def test_only_a_conditional_move_is_played_on_leave():
    game = game_after("e4", time="3days,leave10")
    game.take_leave(BLACK, 7, at=0)
    with pytest.raises(RefusedError, match="on leave"):
        game.move(BLACK, "e5", at=DAY)
    assert game.move(BLACK, "e5", at=DAY, conditional=True)[0].charged_ms == 0
