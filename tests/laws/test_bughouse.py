import pickle
import random

import pytest

from regence import BLACK, KNIGHT, PAWN, WHITE, Board, Termination, pgn
from regence.laws import Bughouse, Game, RefusedError, Rules, TimeControl
from tests.helpers import FORMATS

BACK_RANK = "k7/8/8/8/8/8/r5PP/7K[] b - - 0 1"  # Ra1+ could be blocked by a drop


def match_from(a, b, time="-"):
    return Bughouse(
        [Board(fen, variant="bughouse") for fen in (a, b)], Rules(time=TimeControl.parse(time))
    )


def play(game, moves, at=None):
    for move in moves.split():
        game.move(game.turn, move, at=at)


def test_a_capture_goes_to_the_partner():
    a, b = Bughouse().games
    play(a, "e4 d5 exd5")
    assert (a.board.pockets, b.board.pockets) == (((), ()), ((PAWN,), ()))
    play(b, "e4 P@d5")
    assert b.board.pockets == ((), ())


def test_a_check_that_a_future_drop_could_block_is_not_mate():
    match = match_from(BACK_RANK, "k7/8/8/8/8/8/N6r/K7[] b - - 0 1")
    a, b = match.games
    play(a, "Ra1+")
    assert (match.outcome(), list(a.board.legal_moves)) == (None, [])
    play(b, "Rxa2+")
    assert a.board.pockets[WHITE] == (KNIGHT,)
    play(a, "N@f1")


@pytest.mark.parametrize(
    ("other", "move", "result"),
    [
        ("k7/8/1Q6/8/8/8/8/7K[] w - - 0 1", "Kg1", "0-1"),  # a mate and a stalemate
        ("7k/6pp/R7/8/8/8/8/K7[] w - - 0 1", "Ra8+", "0-1"),  # two mates by one team
        (BACK_RANK, "Ra1+", "1/2-1/2"),  # one each
    ],
)
def test_when_both_boards_wait(other, move, result):
    match = match_from(BACK_RANK, other)
    play(match.games[0], "Ra1+")
    play(match.games[1], move)
    assert match.result() == result
    assert match.games[1].result() == {"0-1": "1-0"}.get(result, result)


def test_the_first_mate_ends_both_games():
    match = Bughouse()
    play(match.games[1], "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")
    assert (match.result(), match.outcome().termination) == ("0-1", Termination.CHECKMATE)
    with pytest.raises(RefusedError, match="over"):
        play(match.games[0], "e4")


def test_four_clocks_start_together_and_the_first_flag_decides():
    match = Bughouse(rules=Rules(time=TimeControl.parse("1+0")))
    a, b = match.games
    play(a, "e4", at=100)
    play(a, "e5", at=130)
    assert (b.view(at=130).clocks, match.deadline()) == ({WHITE: 30, BLACK: 60}, 160)
    with pytest.raises(RefusedError, match="other board"):
        play(a, "Nf3", at=161)
    match.check_flag(at=500)
    assert (match.result(), match.outcome().termination) == ("1-0", Termination.FLAG_FALL)


def test_only_the_partner_hears_a_signal_and_it_lapses_when_the_piece_comes():
    a, b = Bughouse().games
    a.signal(WHITE, "pawn")
    assert (b.view(BLACK).partners_signal, b.view(WHITE).partners_signal, a.view(BLACK).events) == (
        "pawn",
        None,
        (),
    )
    play(b, "e4 d5 Nc3 dxe4")
    assert b.view(BLACK).partners_signal is None


def test_nothing_is_taken_back():
    a, _ = Bughouse().games
    play(a, "e4 e5")
    with pytest.raises(RefusedError, match="bughouse does not allow"):
        a.ask_takeback(WHITE)


def test_random_matches_keep_their_pieces_and_survive_both_records():
    chance = random.Random(6)
    for _ in range(8):
        match = Bughouse(rules=Rules(time=TimeControl.parse("600+0")))
        for at in range(300):
            if match.outcome():
                break
            game = chance.choice([game for game in match.games if game.board.legal_moves])
            game.move(game.turn, chance.choice(game.board.legal_moves), at=at // 3)
        boards = [game.board for game in match.games]
        assert sum(len(board.piece_map()) + sum(map(len, board.pockets)) for board in boards) == 64
        again = pickle.loads(pickle.dumps(match))
        assert ([game.board for game in again.games], again.moves()) == (boards, match.moves())
        written = pgn.BughouseGame.from_match(match)
        (read,) = pgn.read_bughouse(str(written).encode())
        assert (read, read.issues) == (written, [])
        assert list(list(read.replay())[-1][2]) == boards


@pytest.mark.parametrize(
    ("variant", "fen", "move", "reason"),
    [
        ("antichess", "8/8/8/8/8/1p6/P7/8 w", "axb3", "Black wins: Black has lost every piece."),
        (
            "suicide",
            "8/8/8/p7/8/P7/P7/8 b",
            "a4",
            "Black wins: White has no move, with 2 pieces against 1.",
        ),
        ("losers", "k7/p7/8/8/8/r7/6PP/7K b", "Ra1", "White wins: White is mated."),
        ("shatranj", "k7/8/8/8/8/8/p7/R6K w", "Rxa2", "White wins: Black has only the king left."),
    ],
)
def test_a_variants_ending_is_explained(variant, fen, move, reason):
    game = Game(Board(fen, variant=variant))
    play(game, move)
    assert game.outcome().reason == reason


def test_a_match_cannot_be_aborted_from_the_slower_board():
    a, b = Bughouse().games
    play(a, "e4 e5")
    with pytest.raises(RefusedError, match="on the other board"):
        b.abort(WHITE)


def test_the_first_flag_decides_on_whichever_board_it_is_observed():
    match = Bughouse(rules=Rules(time=TimeControl.parse("1+0")))
    a, b = match.games
    play(a, "e4", at=0)
    play(a, "e5", at=10)
    a.check_flag(at=75)
    assert (match.result(), a.outcome().reason) == ("1-0", b.outcome().reason)
    assert a.outcome().reason.startswith("On board B, Black wins")


def test_with_no_clock_an_idle_board_does_not_keep_the_other_waiting():
    match = match_from(BACK_RANK, "k7/8/8/8/8/8/8/K7[] w - - 97 60")
    a, b = match.games
    play(a, "Ra1+")
    play(b, "Kb1 Kb8")
    assert match.outcome() is None
    play(b, "Ka1")
    assert (match.result(), a.outcome().termination) == ("0-1", Termination.CHECKMATE)


def test_no_pocket_can_overflow():
    full = f"k7/8/8/8/8/8/8/K7[{'P' * 40}] w"
    with pytest.raises(ValueError, match="at most 64 pieces"):
        match_from(full, full)
    with pytest.raises(ValueError, match="more than 64 pieces"):
        Board(f"k7/p7/8/8/8/8/8/KR6[{'P' * 63}] w", variant="crazyhouse")


def test_a_board_is_not_copied_without_its_match():
    with pytest.raises(TypeError, match="copy its match"):
        pickle.dumps(Bughouse().games)


def test_a_match_of_format_1_opens():
    match = Bughouse.from_json((FORMATS / "bughouse-1.json").read_text())
    a, b = match.games
    assert {event.kind for event in a.events + b.events} >= {"signal", "gift", "ruling"}
    assert (match.result(), b.board.piece_at(21).symbol()) == ("1-0", "p")


def test_a_match_of_format_2_opens():
    _, b = Bughouse.from_json((FORMATS / "bughouse-2.json").read_text()).games
    assert (b.view().clocks[BLACK], b.board.fen().count("[p]")) == (182, 1)
