"""How a game ends under FIDE's laws: by itself, by agreement, by a claim or by giving up."""

import pytest

from regence import BLACK, E2, WHITE, IllegalMoveError, Termination
from regence.laws import RefusedError
from tests.helpers import game_after, play_on

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def ended(game):
    return game.outcome().termination, game.result(), game.outcome().law


@pytest.mark.parametrize(
    ("game", "termination", "result", "law"),
    [
        (game_after("f3 e5 g4 Qh4"), Termination.CHECKMATE, "0-1", "5.1.1"),
        (game_after("Qc7", "k7/8/8/8/8/8/8/K1Q5 w"), Termination.STALEMATE, "1/2-1/2", "5.2.1"),
        (
            game_after("Kxb2", "k7/8/8/8/8/8/1p6/K6N w"),
            Termination.INSUFFICIENT_MATERIAL,
            "1/2-1/2",
            "5.2.2",
        ),
        (
            game_after("h4", "3k4/8/8/1p1p1p1p/1P1P1P2/7P/8/3K4 w"),
            Termination.DEAD_POSITION,
            "1/2-1/2",
            "5.2.2",
        ),
        (game_after("Qg2", "6qk/8/8/8/8/8/8/7K b"), Termination.DEAD_POSITION, "1/2-1/2", "5.2.2"),
        (game_after(SHUFFLE * 4), Termination.FIVEFOLD_REPETITION, "1/2-1/2", "9.6.1"),
        (
            game_after("Rh2", "k7/8/1K6/8/8/8/8/7R w - - 149 99"),
            Termination.SEVENTYFIVE_MOVES,
            "1/2-1/2",
            "9.6.2",
        ),
        (
            game_after("Rh8", "k7/8/1K6/8/8/8/8/7R w - - 149 99"),
            Termination.CHECKMATE,
            "1-0",
            "5.1.1",
        ),
        (game_after("", "k7/2Q5/8/8/8/8/8/K7 b"), Termination.STALEMATE, "1/2-1/2", "5.2.1"),
    ],
)
def test_automatic_endings(game, termination, result, law):
    assert ended(game) == (termination, result, f"FIDE {law}")
    with pytest.raises(RefusedError, match=f"the game is over. {game.outcome().reason[:-1]}"):
        game.resign(WHITE)


def test_a_move_out_of_turn_or_against_the_rules_is_just_refused():
    game = game_after()
    with pytest.raises(RefusedError, match="it is White's move"):
        game.move(BLACK, "e5")
    for move in ("e5", "--"):
        with pytest.raises(IllegalMoveError):
            game.move(WHITE, move)
    assert game.events == ()


def test_resigning_to_a_side_that_cannot_mate_is_a_draw():
    for loser, result in ((WHITE, "1/2-1/2"), (BLACK, "1-0")):
        game = game_after("", "k7/8/8/8/8/8/8/K6R w")
        game.resign(loser)
        assert ended(game) == (Termination.RESIGNATION, result, "FIDE 5.1.2")


def test_an_offer_outlasts_the_move_of_its_maker():
    game = game_after("e4 e5")
    game.offer_draw(WHITE)
    game.move(WHITE, "Nf3")
    with pytest.raises(RefusedError, match="no offer from Black"):
        game.accept_draw(WHITE)
    game.accept_draw(BLACK)
    assert ended(game) == (Termination.AGREEMENT, "1/2-1/2", "FIDE 5.2.3")


@pytest.mark.parametrize(
    "answer",
    [lambda g: g.move(WHITE, "e4"), lambda g: g.touch(WHITE, E2), lambda g: g.decline_draw(WHITE)],
)
def test_an_offer_lapses(answer):
    game = game_after("d4 d5", touch_move=True)
    game.offer_draw(BLACK)
    answer(game)
    with pytest.raises(RefusedError, match="no offer"):
        game.accept_draw(WHITE)


def test_agreement_needs_a_move_by_each_side_or_as_many_as_the_event_asks():
    with pytest.raises(RefusedError, match="first make a move"):
        game_after("e4").offer_draw(BLACK)
    with pytest.raises(RefusedError, match="first make 30 moves"):
        game_after("e4 e5", draws_after=30).offer_draw(WHITE)


def test_either_player_claims_a_repetition_that_stands():
    for claimant in (WHITE, BLACK):
        game = game_after(SHUFFLE * 2)
        assert game.view(claimant).may_claim
        game.claim_draw(claimant)
        assert ended(game) == (Termination.THREEFOLD_REPETITION, "1/2-1/2", "FIDE 9.2")
    with pytest.raises(RefusedError, match="only the player to move"):
        game_after(SHUFFLE * 2, mover_only_claims=True).claim_draw(BLACK)


def test_a_claim_with_a_declared_move():
    game = game_after(SHUFFLE + "Nf3 Nf6 Ng1")
    game.claim_draw(BLACK, "Ng8")
    assert game.outcome().termination is Termination.THREEFOLD_REPETITION
    for move, ending in (
        ("Rh2", (Termination.FIFTY_MOVES, "1/2-1/2", "FIDE 9.3")),
        ("Rh8", (Termination.CHECKMATE, "1-0", "FIDE 5.1.1")),
    ):
        game = game_after("", "k7/8/1K6/8/8/8/8/7R w - - 99 80")
        game.claim_draw(WHITE, move)
        assert ended(game) == ending


def test_touching_a_piece_forfeits_the_claim():
    game = game_after(SHUFFLE * 2, touch_move=True)
    game.touch(WHITE, E2)
    with pytest.raises(RefusedError, match=r"9\.4"):
        game.claim_draw(WHITE)


@pytest.mark.parametrize(("time", "clock"), [("90", 5520), ("15", 960), ("5", 360)])
def test_a_wrong_claim_costs_time_binds_the_move_and_offers_a_draw(time, clock):
    game = game_after("e4 e5", time=time)
    game.claim_draw(WHITE, "Ke2", at=0)
    assert game.board.peek().uci() == "e1e2"
    assert game.view().clocks[BLACK] == clock
    game.accept_draw(BLACK, at=1)
    assert game.result() == "1/2-1/2"


def test_a_takeback_needs_consent_and_restores_the_clocks():
    game = game_after("e4 e5", time="5+2")
    before = game.view(at=10).clocks[BLACK]
    play_on(game, "Qh5 Nc6", at=10)
    game.ask_takeback(WHITE, at=20)
    with pytest.raises(RefusedError, match="no request from Black"):
        game.accept_takeback(WHITE, at=20)
    game.decline_takeback(BLACK, at=20)
    assert game.view().plies == 4
    game.ask_takeback(WHITE, at=20)
    game.accept_takeback(BLACK, at=25)
    assert (game.view().plies, game.view().clocks) == (2, {WHITE: 302, BLACK: before})


def test_a_takeback_request_lapses_with_the_next_move():
    game = game_after("e4")
    game.ask_takeback(WHITE)
    game.move(BLACK, "e5")
    with pytest.raises(RefusedError):
        game.accept_takeback(BLACK)


def test_a_game_can_be_aborted_until_both_have_moved():
    game = game_after("e4")
    game.abort(BLACK)
    assert (game.outcome().termination, game.result()) == (Termination.ABORTED, "*")
    with pytest.raises(RefusedError, match="both sides have moved"):
        game_after("e4 e5").abort(WHITE)


def test_a_blindfold_player_sees_the_board_only_by_a_counted_peek():
    game = game_after("e4", blindfold=(BLACK,))
    assert game.view(BLACK).board is None
    assert game.view(WHITE).board == game.view().board == game.peek(BLACK)
    assert game.view().peeks == {WHITE: 0, BLACK: 1}
    game.resign(BLACK)
    assert game.view(BLACK).board == game.board
