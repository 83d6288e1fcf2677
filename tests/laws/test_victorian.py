"""Each point where the laws of the 1890s differ."""

from functools import partial

import pytest

from regence import (
    A1,
    A3,
    B1,
    B3,
    BLACK,
    C3,
    C5,
    D4,
    D5,
    E1,
    H1,
    H7,
    WHITE,
    Board,
    IllegalMoveError,
    Termination,
)
from regence.laws import Match, RefusedError, Rules
from tests.helpers import game_after, play_on
from tests.laws.test_touch_and_offences import POSITION

victorian = partial(game_after, code="victorian", touch_move=True, penalties=True)


def left(game):
    allowed = game.view().allowed
    return allowed and " ".join(sorted(map(game.board.san, allowed)))


def touching(*squares, fen=POSITION):
    game = victorian("", fen)
    for square in squares:
        game.touch(WHITE, square)
    return game


def test_the_first_mover_may_take_the_black_pieces():
    game, white = Match(Rules(code="victorian"), first=0).next_game(men=BLACK)
    assert (game.turn, white) == (BLACK, 1)
    with pytest.raises(RefusedError, match="only the Victorian"):
        Match().next_game(men=BLACK)


def test_a_wrong_set_up_is_put_right_only_before_four_moves():
    game = victorian("e4 e5 d3 d6 a3 a6 h3", "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w")
    [ruling] = game.arbiter.restart(Board())
    assert (game.board, ruling.law) == (Board(), "Victorian: wrong set-up")
    play_on(game, "e4 e5 d3 d6 a3 a6 h3 h6")
    with pytest.raises(RefusedError, match="four moves"):
        game.arbiter.restart()


def test_a_touched_piece_must_move_or_be_taken():
    assert left(touching(B1)) == "Na3 Nc3"
    assert left(touching(C5)) == "Nxc5 dxc5"
    assert (left(touching(B3, C5)), touching(B3, C5).view().penalty) == ("Nxc5", None)


@pytest.mark.parametrize("square", [A1, H7])
def test_if_that_cannot_be_the_opponent_may_make_the_king_move_but_not_castle(square):
    game = touching(square)
    assert left(game) is None
    game.choose_penalty(BLACK, "king")
    assert left(game) == "Kd1 Ke2 Kf1 Kf2"


def test_the_penalty_lapses_if_the_king_cannot_move():
    game = victorian()
    game.touch(WHITE, A1)
    assert game.view().penalty is None


def test_a_move_made_meanwhile_is_taken_back_at_the_offenders_cost():
    game = victorian("", POSITION, time="5+10")
    game.start_clock(at=0)
    game.touch(WHITE, A1, at=1)
    game.move(WHITE, "dxe5", at=4)
    game.choose_penalty(BLACK, "king", at=9)
    assert (game.board, game.view().clocks) == (Board(POSITION), {WHITE: 296, BLACK: 300})


@pytest.mark.parametrize(
    "reply", [lambda game: game.move(BLACK, "h6"), lambda game: game.touch(BLACK, H7)]
)
def test_a_penalty_lapses_once_the_opponent_replies(reply):
    game = touching(A1)
    game.move(WHITE, "dxe5")
    reply(game)
    with pytest.raises(RefusedError, match="lapses"):
        game.choose_penalty(BLACK, "king")


def test_of_several_pieces_touched_the_opponent_picks():
    game = touching(B1, D4)
    game.choose_penalty(BLACK, "d4")
    assert left(game) == "d5 dxc5 dxe5"


def test_a_piece_may_not_go_to_squares_that_it_was_tried_on():
    game = victorian("", POSITION)
    game.touch(WHITE, D4, tried=[D5, C5])
    assert left(game) == "dxe5"


def test_if_it_was_tried_on_all_of_them_the_opponent_picks():
    game = victorian("", POSITION)
    game.touch(WHITE, B1, tried=[A3, C3])
    game.choose_penalty(BLACK, "b1a3")
    assert left(game) == "Na3"


def test_in_castling_the_king_moves_first():
    assert (left(touching(E1, H1)), touching(E1, H1).view().penalty) == ("O-O", None)
    assert left(touching(H1, E1)) == "Rf1 Rg1"


def test_a_promotion_is_complete_only_once_the_piece_is_named():
    game = victorian("", "7k/P7/8/8/8/8/8/K7 w")
    with pytest.raises(IllegalMoveError, match="must promote"):
        game.move(WHITE, "a8")
    assert game.events == ()


def test_an_illegal_move_is_revoked_and_never_loses_the_game():
    game = victorian("b1b4 b1b5 b1b6", POSITION)
    assert (game.outcome(), left(game)) == (None, "Na3 Nc3")


def test_one_noticed_late_is_revoked_with_all_the_moves_after_it():
    game = victorian("e4 e5 Nf3 Nc6 Bb5")
    [ruling] = game.arbiter.wind_back(3)
    assert (game.view().plies, ruling.law) == (2, "Victorian: illegal moves")


def test_a_piece_moved_out_of_turn_may_be_required_next():
    game = victorian("e4")
    game.move(WHITE, "Nf3")
    assert game.view().plies == 1
    game.choose_penalty(BLACK, "g1")
    game.move(BLACK, "e5")
    assert left(game) == "Ne2 Nf3 Nh3"


@pytest.mark.parametrize("called", [True, False])
def test_a_player_who_omits_to_call_check_cannot_enforce_a_penalty_for_overlooking_it(called):
    game = victorian("e4 e6 Nf3 d5 Bb5")
    if called:
        game.call_check(WHITE)
    game.move(BLACK, "Nf6")
    assert (game.view().penalty is not None) == called


def test_mate_may_be_demanded_within_fifty_moves():
    game = victorian("", "k7/8/8/8/8/8/8/K6R w - - 120 90")
    game.demand_mate(BLACK)
    play_on(game, "Rh2 Kb8 Rh1 Ka8 " * 24 + "Rh2 Kb8 Rh1")
    with pytest.raises(RefusedError, match="after a demand"):
        game.claim_draw(BLACK)
    game.move(BLACK, "Ka8")
    assert game.outcome() is None  # neither repetition nor 75 moves has ended it
    assert not game.view(WHITE).may_claim
    game.claim_draw(BLACK)
    assert game.outcome().termination is Termination.FIFTY_MOVES


def test_a_pawn_move_starts_the_fifty_again():
    game = victorian("", "k7/8/8/8/8/8/P7/K6R w")
    game.demand_mate(BLACK)
    play_on(game, "a3 Kb8 " + "Rh2 Ka8 Rh1 Kb8 " * 24 + "Rh2 Ka8")
    assert not game.view(BLACK).may_claim
    game.move(WHITE, "Rh1")
    assert game.view(BLACK).may_claim


def test_when_bystanders_may_speak():
    game = victorian("e4 e5 Nf3")
    assert game.bystander_may_speak("set-up")
    assert game.bystander_may_speak("anything", asked=True)
    assert not game.bystander_may_speak("anything")
    assert game.bystander_may_speak("illegal move", ply=1)
    assert not game.bystander_may_speak("illegal move", ply=2)
    assert not game_after().bystander_may_speak("set-up")
