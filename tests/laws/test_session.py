"""Sessions, their seats, and what each seat may see and hear."""

import pytest

from regence import BLACK, D5, WHITE, Board, IllegalMoveError, Move
from regence.laws import Game, RefusedError, Rules, Session, TimeControl
from regence.laws.seats.narration import Narrator
from regence.laws.seats.typed_moves import play_typed_move
from tests.helpers import game_after, play_on

BOTH = (WHITE, BLACK)


def session_after(moves, **rules):
    return Session([game_after(moves, **rules)])


def narrate(game):
    narrator = Narrator(game.start_board, game.rules)
    return narrator, [narrator.follow(event) for event in game.events]


def test_a_variant_decides_the_boards():
    chess = Session.start(Board(), Rules())
    bughouse = Session.start(Board(variant="bughouse"), Rules())
    assert (chess.letters, chess.partner(0, WHITE)) == (("",), None)
    assert bughouse.letters == ("A", "B")
    assert bughouse.partner(0, WHITE) is bughouse.seat(1, [BLACK])


def test_boards_that_were_stored_apart_are_joined_again():
    played = Session.start(Board(variant="bughouse"), Rules())
    play_on(played.games[0], "e4 d5")
    session = Session(Game.from_json(game.to_json()) for game in played.games)
    play_on(session.games[0], "exd5")
    assert "[p]" in session.games[1].status.fen()


def test_a_player_is_offered_moves_only_in_turn_and_a_spectator_nothing():
    session = session_after("e4 e5 Nf3 Nf6 Be2 Be7")
    assert {"e1g1", "e1h1"} <= set(session.seat(0, [WHITE]).visibility.open_moves_uci())
    assert session.seat(0, [BLACK]).visibility.open_moves_uci() == []
    spectator = session.seat(0, [])
    assert (spectator.may(), spectator.visibility.fen()) == ([], session.games[0].board.fen())


def test_on_a_shared_screen_an_answer_is_the_other_players():
    seat = session_after("e4 e5").seat(0, BOTH)
    seat.act("offer_draw")
    assert (seat.actor("resign"), seat.actor("accept_draw")) == (WHITE, BLACK)
    assert {"accept_draw", "decline_draw"} <= set(seat.menu())
    assert [event.kind for event in seat.act("ask_takeback")] == ["takeback request", "takeback"]
    assert seat.visibility.known_moves() == ["e2e4"]


def test_a_blindfold_player_sees_nothing_without_a_counted_peek():
    session = session_after("e4 e5", blindfold=(WHITE,))
    seat = session.seat(0, [WHITE])
    assert (seat.visibility.fen(), seat.visibility.open_moves()) == (None, [])
    with pytest.raises(IllegalMoveError) as illegal:
        seat.act("move", "Bh6")
    assert seat.visibility.censor(illegal.value).code == "illegal_move_unexplained"
    assert len(seat.look().open_moves()) == 29
    assert seat.view().peeks[WHITE] == 1
    _, narrations = narrate(seat.game)
    assert [narrations[0].heard[color].fen is None for color in BOTH] == [True, False]


def test_kriegspiel_shows_each_seat_its_own_pieces_until_the_end():
    session = session_after("e4 d5 exf5 exd5", kriegspiel="wild16")
    black, shared = session.seat(0, [BLACK]), session.seat(0, BOTH)
    assert black.visibility.fen() == "rnbqkbnr/ppp1pppp/8/8/8/8/8/8 b kq - 0 2"
    assert black.visibility.score_sheet() == ["?", "d7-d5", "?xd5"]
    assert black.visibility.format_move(Move.from_uci("g8f6")) == "Ng8-f6"
    assert (shared.needs_curtain, shared.listener, black.listener) == (True, None, BLACK)
    assert not black.reads_any_notation
    failed_try = black.game.events[2]
    assert black.hear(failed_try) is None
    assert session.secret_holder([failed_try]) == WHITE
    assert session.secret_holder(black.game.events[2:]) is None
    black.act("resign")
    assert black.visibility.fen() == black.game.board.fen()


def test_the_narrator_tells_each_seat_only_what_it_may_know():
    narrator, narrations = narrate(game_after("e4 d5 exf5 exd5", kriegspiel="wild16"))
    assert list(narrations[2].heard) == [WHITE]
    full, heard = narrations[3]
    assert (full.san, heard[WHITE].san, heard[BLACK].san) == ("exd5", "e4xd5", "?xd5")
    assert (heard[None].event.move, heard[None].capture) == (None, D5)
    assert heard[None].fen.startswith("8/8/8/8/8/8/8/8")
    assert narrator.own_moves == (["d7-d5"], ["e2-e4", "e4xd5"])


def test_the_narrator_follows_takebacks_and_a_restart():
    game = game_after("e4 e5")
    game.arbiter.wind_back(1)
    play_on(game, "c5")
    game.arbiter.restart()
    play_on(game, "d4")
    _, narrations = narrate(game)
    assert [full.san for full, _ in narrations] == ["e4", "e5", None, "c5", None, "d4"]
    assert narrations[-1].full.fen == game.status.fen()


def test_the_status_follows_the_game():
    board = Board()
    board.push_san("e4")
    rules = Rules(time=TimeControl.parse("1"), appeals=True, human_arbiter=True)
    game = Game(board, rules)
    status = game.status
    game.move(BLACK, "e5", at=5)
    assert (status.plies, status.plies_on_board, status.last_move.uci()) == (1, 2, "e7e5")
    assert (status.thinking_time(8), status.clock(WHITE, 8), status.last_event_at) == (3, 57, 5)
    with pytest.raises(RefusedError, match="none awaits"):
        game.arbiter.rule_by_default(at=8)
    game.appeal(WHITE, at=9)
    assert status.open_decisions == ("draw", "postpone", "reject")
    assert status.events_since(1) == [status.appeal] == [status.last_event("appeal")]
    (ruling,) = game.arbiter.rule_by_default(at=10)
    assert ruling.text == (
        "The ruling is postponed: no arbiter came, and the arbiter will watch the play."
    )
    assert status.open_decisions == ("draw",)


@pytest.mark.parametrize(("touch_move", "kinds"), [(True, ["touch"]), (False, [])])
def test_an_illegal_typed_move_is_a_touch_only_under_touch_move(touch_move, kinds):
    game = game_after(touch_move=touch_move)
    with pytest.raises(IllegalMoveError):
        play_typed_move(game, WHITE, "g1g3")
    assert [event.kind for event in game.events] == kinds


@pytest.mark.parametrize(
    ("code", "text", "kinds"),
    [
        ("victorian", "Qh5+", ["move", "check"]),
        ("victorian", "Qh5", ["move"]),
        ("victorian", "Qg4+", ["move"]),
        ("fide", "Qh5+", ["move"]),
    ],
)
def test_a_typed_plus_calls_a_true_check_under_the_victorian_laws(code, text, kinds):
    game = game_after("e4 f6", code=code)
    assert [event.kind for event in play_typed_move(game, WHITE, text)] == kinds
