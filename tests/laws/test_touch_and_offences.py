"""Touch-move and illegal moves under FIDE's laws."""

import pytest

from regence import BLACK, E2, G1, WHITE, InvalidMoveError, Move, Termination, parse_square
from regence.laws import RefusedError
from tests.helpers import game_after

# White's a1 rook and c1 bishop cannot move. Only the pawn can take on e5, and nothing on h7.
POSITION = "4k3/7p/8/2p1p3/3P4/1N6/PP1P3P/RNB1K2R w K"


def left_after(touched, fen=POSITION):
    game = game_after("", fen, touch_move=True)
    for name in touched.split():
        game.touch(WHITE, parse_square(name))
    allowed = game.view().allowed
    return allowed and " ".join(sorted(map(game.board.san, allowed)))


@pytest.mark.parametrize(
    ("touched", "left"),
    [
        ("b1", "Na3 Nc3"),
        ("b1 d4", "Na3 Nc3"),
        ("a1 b1", "Na3 Nc3"),
        ("c5", "Nxc5 dxc5"),
        ("h7 e5", "dxe5"),
        ("c5 b3", "Nxc5"),
        ("b3 c5", "Nxc5"),
        ("b1 e5", "Na3 Nc3"),
        ("e5 b1", "dxe5"),
        ("e1 h1", "O-O"),
        ("e1 a1", "Kd1 Ke2 Kf1 Kf2 O-O"),
        ("h1 e1", "Rf1 Rg1"),
        ("a1 h7 c1", None),
    ],
)
def test_what_a_touch_leaves(touched, left):
    assert left_after(touched) == left


def test_a_pawn_that_is_touched_must_be_taken_en_passant():
    assert left_after("d5", "4k3/8/8/3pP3/8/8/8/4K3 w - d6") == "exd6"


def test_another_move_is_refused_and_the_duty_ends_with_the_turn():
    game = game_after(touch_move=True)
    game.touch(WHITE, G1)
    with pytest.raises(RefusedError, match=r"White must play Nf3 or Nh3 \(FIDE 4\)"):
        game.move(WHITE, "e4")
    game.move(WHITE, "Nf3")
    assert game.view().allowed is None


def test_j_adoube_must_come_first_and_is_for_the_mover():
    game = game_after(touch_move=True)
    with pytest.raises(RefusedError, match="White's move"):
        game.adjust(BLACK)
    game.adjust(WHITE)
    game.touch(WHITE, E2)
    assert game.view().allowed is None
    game.touch(WHITE, G1)
    game.adjust(WHITE)
    assert len(game.view().allowed) == 2


def test_the_first_illegal_move_costs_time_and_the_second_the_game():
    game = game_after("e4 e5", time="90", penalties=True)
    [event] = game.move(WHITE, Move.from_uci("g1g3"), at=10)
    assert (event.kind, event.law, game.view().plies) == ("illegal move", "FIDE 7.5", 2)
    assert game.view(at=30).clocks == {WHITE: 5370, BLACK: 5520}
    assert {move.from_square for move in game.view().allowed} == {G1}
    with pytest.raises(InvalidMoveError):
        game.move(WHITE, "typo", at=30)
    game.move(WHITE, "Ng3", at=30)
    assert (game.outcome().termination, game.result()) == (Termination.ILLEGAL_MOVES, "0-1")


def test_a_second_illegal_move_only_draws_against_a_bare_king():
    game = game_after("Ra2 Rb3", "k7/8/8/8/8/8/8/K6R w", penalties=True)
    assert (game.outcome().termination, game.result()) == (Termination.ILLEGAL_MOVES, "1/2-1/2")


def test_a_pawn_left_unpromoted_is_an_offence_and_becomes_a_queen():
    game = game_after("", "7k/P7/8/8/8/8/8/K7 w", penalties=True)
    events = game.move(WHITE, "a8")
    assert [(event.kind, event.move) for event in events] == [
        ("illegal move", None),
        ("move", "a7a8q"),
    ]


def test_illegal_castling_binds_the_king():
    game = game_after("O-O", "4kr2/8/8/8/8/8/P7/4K2R w K", penalties=True)
    assert sorted(map(game.board.san, game.view().allowed)) == ["Kd1", "Kd2", "Ke2"]


def test_pressing_the_clock_without_moving_and_moving_with_two_hands():
    game = game_after(penalties=True)
    game.move(WHITE, Move.null())
    game.arbiter.penalise(WHITE, law="FIDE 7.5.4")
    assert (game.events[-1].law, game.result()) == ("FIDE 7.5.4", "0-1")
