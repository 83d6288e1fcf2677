"""The appeal in a drawn position, and an arbiter's other rulings."""

import pytest

from regence import BLACK, WHITE, Board, Termination
from regence.laws import RefusedError
from tests.helpers import game_after, play_on

ROOKS = "4k3/r7/8/8/8/8/7R/4K3 w - - {} 70"


def short_of_time(fen, score=0, **rules):
    game = game_after("", fen, time="10", appeals=True, evaluate=lambda board: score, **rules)
    game.start_clock(at=0)
    return game


@pytest.mark.parametrize(
    ("fen", "score", "ruling", "why"),
    [
        ("4k3/8/8/8/8/8/7P/4K3 w", -999, "ruling", "could never mate"),
        (ROOKS.format(20), -300, "ruling", "making no progress"),
        (ROOKS.format(0), 500, "ruling", "too far behind"),
        (ROOKS.format(20), -301, "rejection", "Black gains two minutes"),
        (ROOKS.format(19), 0, "postponement", "will watch"),
    ],
)
def test_the_automatic_arbiter(fen, score, ruling, why):
    game = short_of_time(fen, score)
    *_, event = game.appeal(WHITE, at=500)
    assert event.kind == ruling
    assert why in (event.ending.reason if event.ending else event.text)
    assert event.law.startswith("FIDE Guidelines III.5")
    assert game.view().clocks[BLACK] == (720 if ruling == "rejection" else 600)


def test_with_no_evaluation_it_counts_the_material():
    game = game_after("", "4k3/q7/8/8/8/8/8/4K2N w - - 40 70", time="1", appeals=True)
    assert game.appeal(WHITE, at=0)[-1].kind == "rejection"


@pytest.mark.parametrize(("idle", "result"), [(8, "1/2-1/2"), (0, "0-1")])
def test_a_postponed_appeal_is_decided_when_the_flag_falls(idle, result):
    game = short_of_time(ROOKS.format(idle))
    game.appeal(WHITE, at=590)
    play_on(game, "Rh3 Ra6", at=595)
    game.check_flag(at=600)
    assert game.result() == result


def test_who_may_appeal():
    game = short_of_time(ROOKS.format(0))
    for color, at, reason in ((WHITE, 480, "two minutes or more"), (BLACK, 500, "player to move")):
        with pytest.raises(RefusedError, match=reason):
            game.appeal(color, at=at)
    game.appeal(WHITE, at=500)
    with pytest.raises(RefusedError, match="one appeal"):
        game.appeal(WHITE, at=500)
    with pytest.raises(RefusedError, match="not allowed"):
        game_after(time="1").appeal(WHITE, at=0)


def test_a_human_arbiter_has_the_clocks_stopped_and_may_draw_after_the_flag():
    game = short_of_time(ROOKS.format(40), human_arbiter=True)
    game.appeal(WHITE, at=590)
    with pytest.raises(RefusedError, match="yet to rule"):
        game.move(WHITE, "Rh3", at=900)
    game.arbiter.rule_on_appeal("postpone", penalty=True, at=1000)
    assert (game.deadline(), game.view().clocks[BLACK]) == (1010, 720)
    game.check_flag(at=1010)
    assert (game.outcome(), game.view().appeal) == (None, WHITE)
    with pytest.raises(RefusedError, match="draw or reject"):
        game.arbiter.rule_on_appeal("postpone", at=1100)
    game.arbiter.rule_on_appeal("draw", reason="Black only shuffled", at=1100)
    assert (game.outcome().termination, game.outcome().reason) == (
        Termination.APPEAL,
        "Draw on appeal: Black only shuffled.",
    )


def test_an_increment_in_place_of_an_appeal():
    game = short_of_time(ROOKS.format(0))
    game.ask_increment(WHITE, at=590)
    assert game.view().draw_offer == WHITE
    play_on(game, "Rh3 Ra6", at=591)
    assert game.view().clocks == {WHITE: 14, BLACK: 725}
    with pytest.raises(RefusedError, match="increment was granted"):
        game.appeal(WHITE, at=592)


def test_each_ruling_names_its_law():
    game = game_after("e4 e5 Nf3", time="5")
    game.arbiter.wind_back(2, at=5)
    assert game.turn == BLACK
    game.arbiter.add_time(BLACK, -30, at=5)
    assert game.view().clocks[BLACK] == 270
    game.arbiter.restart(at=6)
    assert (game.board, game.view().clocks[BLACK], game.deadline()) == (Board(), 300, None)
    game.arbiter.adjudicate("0-1", "White's telephone rang.", law="FIDE 11.3.2", at=7)
    assert [event.law for event in game.events[3:]] == [
        "FIDE 7.5.1",
        "FIDE 6.10",
        "FIDE 7.2.1",
        "FIDE 11.3.2",
    ]
    assert game.outcome().reason == "Black wins by the arbiter's ruling: White's telephone rang."


def test_a_mere_count_of_material_is_no_ground_for_a_draw():
    legals_mate = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7"
    assert (
        game_after(legals_mate, time="1", appeals=True).appeal(BLACK, at=0)[-1].kind
        == "postponement"
    )


def test_a_player_whose_flag_has_fallen_can_only_await_the_ruling():
    game = short_of_time(ROOKS.format(0), human_arbiter=True)
    game.ask_increment(WHITE, at=590)
    game.arbiter.rule_on_appeal("reject", at=590)
    game.appeal(WHITE, at=590)
    game.arbiter.rule_on_appeal("postpone", at=590)
    assert not game.view(BLACK, at=600).may_offer
    game.check_flag(at=600)
    with pytest.raises(RefusedError, match="too late"):
        game.accept_draw(BLACK, at=601)


def test_a_clock_can_be_put_right_until_the_flag_is_observed():
    game = game_after("e4", time="1")
    game.arbiter.add_time(BLACK, 30, at=70)
    assert (game.check_flag(at=69), game.deadline()) == ((), 90)


def test_a_takeback_leaves_penalties_and_corrections_standing():
    game = game_after("e4 e5", time="5+2", penalties=True)
    play_on(game, "Nf3 Nf5", at=10)
    game.arbiter.add_time(BLACK, 30, at=10)
    game.ask_takeback(WHITE, at=10)
    game.accept_takeback(BLACK, at=10)
    assert game.view().clocks == {WHITE: 362, BLACK: 332}


@pytest.mark.parametrize(("quiet_plies", "result"), [(8, "1/2-1/2"), (0, "1-0")])
def test_a_postponed_appeal_is_ruled_on_when_the_other_flag_falls(quiet_plies, result):
    game = short_of_time(ROOKS.format(quiet_plies))
    assert game.appeal(WHITE, at=590)[-1].kind == "postponement"
    play_on(game, "Rh3 Ra6 Rh2", at=591)
    flag, ruling = game.check_flag(at=game.deadline())
    assert (flag.by, ruling.law, game.result()) == (BLACK, "FIDE Guidelines III.5.2", result)


def test_a_human_arbiter_is_asked_when_the_other_flag_falls():
    game = short_of_time(ROOKS.format(0), human_arbiter=True)
    game.appeal(WHITE, at=590)
    game.arbiter.rule_on_appeal("postpone", at=590)
    game.move(WHITE, "Rh3", at=591)
    game.check_flag(at=2000)
    assert (game.outcome(), game.view().appeal) == (None, BLACK)
    game.arbiter.rule_on_appeal("reject", at=2000)
    assert game.outcome().reason == "White wins: Black ran out of time."
