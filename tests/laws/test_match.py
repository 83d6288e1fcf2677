import pytest

from regence import BLACK, WHITE, ChessError
from regence.laws import Match, RefusedError, Rules, TimeControl, starting_board


def test_lots_decide_the_first_move():
    assert {Match(seed=seed).first_mover for seed in range(20)} == {0, 1}


def test_the_first_move_alternates_whatever_the_results_and_the_score_runs():
    match, whites = Match(first=1), []
    for finish in ("1-0", "1/2-1/2", "abort", "1-0", "0-1"):
        game, white = match.next_game()
        with pytest.raises(RefusedError, match="still being played"):
            match.next_game()
        whites.append(white)
        game.abort(WHITE) if finish == "abort" else game.arbiter.adjudicate(finish, "a test")
    assert whites == [1, 0, 1, 1, 0]
    assert match.score == (0.5, 3.5)


@pytest.mark.parametrize(
    ("odds", "fen", "givers_colour"),
    [
        ("pawn and move", "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", BLACK),
        ("knight", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq -", WHITE),
        ("rook", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq -", WHITE),
        ("queen", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq -", WHITE),
    ],
)
def test_odds(odds, fen, givers_colour):
    assert starting_board(odds).epd() == fen
    assert starting_board(odds, first=BLACK) == starting_board(odds).mirror()
    match = Match(odds=odds)
    for _ in range(2):
        encounter = match.next_game()
        assert (encounter.game.board.epd(), encounter.color_of(0)) == (fen, givers_colour)
        encounter.game.resign(WHITE)
    with pytest.raises(ChessError, match="knight"):
        starting_board("king")


def test_time_odds_follow_the_players():
    match = Match(Rules(time=TimeControl.parse("1"), black_time=TimeControl.parse("5")), first=1)
    assert match.next_game().game.view().clocks == {WHITE: 300, BLACK: 60}
