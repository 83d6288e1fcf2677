import random

import chess
import kriegspiel
import pytest

from regence import BLACK, WHITE, Board, ChessError, IllegalMoveError, Move, Termination
from regence.laws import Game, RefusedError, Rules, TimeControl
from tests.helpers import FORMATS
from tests.laws.helpers import twin_games

ORACLES = {
    "berkeley": kriegspiel.KriegspielGame,
    "wild16": kriegspiel.Wild16Game,
    "english": kriegspiel.EnglishGame,
}
ASKING = kriegspiel.QuestionAnnouncement
ENDINGS = {
    "CHECKMATE_WHITE_WINS": (Termination.CHECKMATE, WHITE),
    "CHECKMATE_BLACK_WINS": (Termination.CHECKMATE, BLACK),
    "DRAW_STALEMATE": (Termination.STALEMATE, None),
    "DRAW_INSUFFICIENT": (Termination.INSUFFICIENT_MATERIAL, None),
    "DRAW_TOOMANYREVERSIBLEMOVES": (Termination.FIFTY_MOVES, None),
}


def play(game, text, at=None):
    if text == "any":
        game.ask_any(game.turn, at=at)
    else:
        game.move(game.turn, text, at=at)


def game_of(rules="berkeley", moves="", fen=None):
    game = Game(fen and Board(fen), Rules(kriegspiel=rules))
    for move in moves.split():
        play(game, move)
    return game


def checks_in(answer):
    name = answer.special_announcement.name
    names = [answer.check_1.name, answer.check_2.name] if name == "CHECK_DOUBLE" else [name]
    return {name[6:].lower().replace("_", " ") for name in names if name.startswith("CHECK_")}


def compare_a_game(rules, rng):
    """Returns all that was announced. Some tries are nonsense, and some are repeated."""
    ours, theirs, said = game_of(rules), ORACLES[rules](), set()
    while not ours.outcome():
        side = ours.turn
        own = ours.view(side).own
        if own.may_ask and rng.random() < 0.3:
            answer = theirs.ask_for(kriegspiel.KriegspielMove(ASKING.ASK_ANY))
            assert answer.main_announcement.name == (
                "HAS_ANY" if ours.ask_any(side)[0].heard.any else "NO_ANY"
            )
            continue
        move = rng.choice(own.tries)
        if rng.random() < 0.05:
            move = Move(*rng.sample(range(8, 56), 2))
        answer = theirs.ask_for(
            kriegspiel.KriegspielMove(ASKING.COMMON, chess.Move.from_uci(move.uci()))
        )
        try:
            (event,) = ours.move(side, move)
        except IllegalMoveError:
            assert answer.main_announcement.name == "IMPOSSIBLE_TO_ASK", (move, ours.board.fen())
            continue
        if event.kind == "try":
            assert answer.main_announcement.name == "ILLEGAL_MOVE", (move, ours.board.fen())
            continue
        heard, special = event.heard, answer.special_announcement.name
        assert answer.move_done
        assert heard.capture == answer.capture_at_square
        assert heard.en_passant == answer.en_passant_announced
        victim = answer.captured_piece_announcement
        assert heard.victim == (victim and victim.name.lower())
        if special in ENDINGS:
            # Where the last piece is taken with stalemate, either reason is true.
            both = (
                special.startswith("DRAW")
                and ours.board.is_stalemate()
                and ours.board.is_insufficient_material()
            )
            assert both or (event.ending.termination, event.ending.winner) == ENDINGS[special]
        else:
            assert set(heard.checks) == checks_in(answer)
            assert heard.pawn_captures == answer.next_turn_pawn_tries
            # The package leaves out Wild 16's draws by repetition and fifty moves.
            assert not event.ending or (rules == "wild16" and ours.board.can_claim_draw())
        said |= {*heard.checks, special}
    return said


@pytest.mark.parametrize("games", [2, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("rules", ORACLES)
def test_announcements_agree_with_the_kriegspiel_package(rules, games):
    rng = random.Random(rules)
    said = set().union(*(compare_a_game(rules, rng) for _ in range(games)))
    assert said >= {"rank", "file", "long diagonal", "short diagonal", "knight"}


@pytest.mark.parametrize("rules", ORACLES)
@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_games_that_differ_only_in_hidden_facts_give_a_seat_the_same_views(rules, step):
    differing = 0
    # Castling, promotion and en passant are all at hand.
    lively = "r3k2r/1P1p1pp1/8/2P1P2P/p2p1p2/8/1Pp1P1P1/R3K2R w KQkq - 0 1"
    for seed in range(0, 24, step):
        seat, fen = seed % 2 == 0, lively if seed >= 12 else None
        timed = Rules(kriegspiel=rules, time=TimeControl.parse("60+1"))
        games = [Game(fen and Board(fen), timed) for _ in range(2)]
        for at, (side, *actions) in enumerate(twin_games(rules, seat, seed, fen=fen), 1):
            for game, tries in zip(games, actions, strict=True):
                before = game.view(seat), game.may(seat)
                for early, text in enumerate(tries, 1 - len(tries)):
                    when = at + early / 100
                    play(game, text, when)
                    if early and side != seat and rules == "wild16":
                        assert (game.view(seat), game.may(seat)) == before
            for watcher in (seat, None):
                assert games[0].view(watcher) == games[1].view(watcher)
            assert games[0].may(seat) == games[1].may(seat)
            differing += games[0].board != games[1].board
    assert differing > 200 / step


def test_a_view_holds_only_ones_own_pieces_and_moves():
    game = game_of(moves="e4 d5 exf5 exd5")
    black, spectator = game.view(BLACK), game.view()
    assert (black.board, spectator.own.men.pieces) == (None, {})
    assert black.own.men.fen() == "rnbqkbnr/ppp1pppp/8/8/8/8/8/8 b kq - 0 2"
    assert [(event.move, event.text) for event in black.events] == [
        (None, "White has moved."),
        ("d7d5", "Black plays d7-d5."),
        (None, "White tries a move. No."),
        (None, "White has moved. Capture on d5."),
    ]
    game.resign(BLACK)
    assert game.view(BLACK).events == game.events
    assert game.view(BLACK).board == game.board


def test_san_is_read_without_the_true_board():
    """The knight on c3 is pinned, which White must not learn from a move that was understood."""
    game = game_of(fen="4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1")
    with pytest.raises(ChessError, match="Ng1-e2 or Nc3-e2"):
        game.move(WHITE, "Ne2")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("berkeley", "Capture on d5."),
        ("wild16", "Pawn taken on d5. 2 pawn tries."),
        ("english", "Capture en passant on d6."),
    ],
)
def test_en_passant(rules, words):
    assert game_of(rules, "e4 a6 e5 d5 exd6").view().events[-1].text == f"White has moved. {words}"


def test_what_a_yes_obliges():
    with pytest.raises(IllegalMoveError, match="must make a pawn capture"):
        game_of("berkeley", "e4 d5 any axb3 Nf3")
    with pytest.raises(IllegalMoveError, match="must try a pawn capture"):
        game_of("english", "e4 d5 any Nf3")
    assert game_of("english", "e4 d5 any axb3 Nf3").turn == BLACK
    with pytest.raises(RefusedError, match="counts"):
        game_of("wild16", "any")


def test_only_wild_16_draws_by_repetition():
    shuffle = "Nf3 Nf6 Ng1 Ng8 "
    assert game_of("wild16", shuffle * 2).result() == "1/2-1/2"
    game = game_of("berkeley", shuffle * 6)
    assert (game.result(), game.view(WHITE).may_claim) == ("*", False)
    for action in (game.claim_draw, game.ask_takeback):
        with pytest.raises(RefusedError, match="Kriegspiel does not allow"):
            action(WHITE)


def test_it_is_stored_with_its_tries():
    game = game_of(moves="e4 d5 any axb3")
    again = Game.from_json(game.to_json())
    assert again.view(WHITE) == game.view(WHITE)
    assert Move.from_uci("a2b3") not in again.view(WHITE).own.tries


def test_a_game_of_format_1_opens():
    game = Game.from_json((FORMATS / "kriegspiel-1.json").read_text())
    assert [event.kind for event in game.events] == ["move", "move", "try", "any", "move"]
    assert game.view(BLACK).events[-1].text == "White has moved. Capture on d5."
