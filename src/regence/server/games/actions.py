"""What a seat can do. Each function is given the draft, the side that acts, and its request."""

from collections.abc import Callable
from functools import partial
from typing import cast

from regence.board.board import Board
from regence.board.errors import ChessError, IllegalMoveError
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.squares import parse_square
from regence.board.text.illegal_moves import WrittenMove
from regence.board.text.san import as_written
from regence.laws import Game, RefusedError, can_mate
from regence.laws.kriegspiel import own_side, referee
from regence.laws.moving import read_move
from regence.notation import move_reader
from regence.notation.grammars.names import notation_named
from regence.server.errors import Refusal, conflict, invalid
from regence.server.games import conditional_moves, deadlines, rematch, seating
from regence.server.games.room import Room
from regence.server.games.schemas import Acting, Moving, Verb
from regence.server.games.terms import Terms
from regence.server.games.transaction import Draft
from regence.server.storage import games
from regence.server.storage.people import Person
from regence.server.tokens import new_id

Action = Callable[[Draft, Color, Acting], object]

GIFT = 15  # seconds
MAX_ENTRIES = 30_000  # in a log; the longest possible game has under 18,000 moves
MAX_CHATS = 1000

# These may search or evaluate.
SLOW: frozenset[Verb] = frozenset(("resign", "appeal", "claim_absence"))
# On a shared screen these are the waiting player's, and all others the mover's.
_ANSWERS: dict[Verb, Callable[[Room], Color | None]] = {
    "accept_draw": lambda room: room.game.view().draw_offer,
    "decline_draw": lambda room: room.game.view().draw_offer,
    "ask_takeback": lambda room: room.game.turn,
    "end_leave": lambda room: next((not side for side in room.game.view().away), None),
    "call_check": lambda room: room.game.turn,
    "choose_penalty": lambda room: not held.holder if (held := room.game.view().penalty) else None,
}


def actor(room: Room, sides: tuple[Color, ...], verb: Verb) -> Color:
    if len(sides) == 1 or verb in ("show_spectator_chat", "hide_spectator_chat"):
        return sides[0]
    other = _ANSWERS[verb](room) if verb in _ANSWERS else None
    return room.game.turn if other is None else not other


def move(draft: Draft, side: Color, request: Moving, arrived: float) -> None:
    """Its wait at the server since it `arrived` is not the player's fault either."""
    room, game = draft.room, draft.room.game
    if not _is_current(game, request):
        return
    if room.is_waiting and (game.rules.is_timed or room.other):
        raise not_begun(room)
    clock, plies = game._state.clock, len(game._state.plies)
    elapsed = clock.elapsed(round(1000 * draft.now)) / 1000 if clock else 0
    waited = max(0, min(elapsed, draft.now - arrived))
    lag = room.lag[side].allowance(elapsed - waited, request.thought)
    try:
        game.move(side, _for_the_laws(game, side, request), at=draft.now, lag=lag + waited)
    except IllegalMoveError as error:
        if side in game.rules.blindfold:  # the reason would describe the board
            raise IllegalMoveError(error.text, "it cannot be played here") from None
        raise
    if len(game._state.plies) > plies:
        room.lag[side].spend(lag)


def _for_the_laws(game: Game, side: Color, request: Moving) -> str:
    notation, text = notation_named(request.notation), request.move
    if game.rules.kriegspiel or not move_reader.is_a_move(text, notation):
        return "".join(text.split())
    if game.turn != side or game.outcome():
        return text  # they refuse it unread
    return move_reader.in_san(game._state.board, text, notation)


def not_begun(room: Room) -> Refusal:
    return conflict("A seat is still empty." if room.other else "Your opponent has not joined yet.")


def _is_current(game: Game, request: Moving) -> bool:
    """False if this very move has already been played there."""
    board = game.board
    plies = len(board.move_stack)
    if request.ply == plies:
        return True
    if request.ply < plies:
        for _ in range(plies - request.ply):
            played = board.pop()
        if _means(board, request, played, hidden=bool(game.rules.kriegspiel)):
            return False
    raise conflict(f"That move is for half-move {request.ply}, but {plies} have been played.")


def mover_of(room: Room, sides: tuple[Color, ...], request: Moving) -> Color:
    """Refuses to let a seat repeat its opponent's move."""
    board = room.game._state.board
    behind = len(board.move_stack) - request.ply
    side = board.turn != (behind > 0 and behind % 2 == 1)
    if side not in sides and behind > 0:
        raise conflict(f"Half-move {request.ply} was your opponent's.")
    return side if side in sides else sides[0]


def _means(board: Board, request: Moving, move: Move, *, hidden: bool) -> bool:
    text = request.move
    try:
        if hidden:  # the true board would tell which of two men was pinned
            written = cast(WrittenMove, as_written(text))
            return own_side.meant(referee.men_of(board, board.turn), written, text) == move
        return (
            read_move(board, move_reader.in_san(board, text, notation_named(request.notation)))
            == move
        )
    except ChessError:
        return False


def play_planned_reply(draft: Draft) -> None:
    draft.catch_up()
    room, game = draft.room, draft.room.game
    if plan := room.plans[game.turn]:
        try:
            game.move(game.turn, plan[0][0], at=draft.now, conditional=True)
        except RefusedError:  # a Victorian penalty binds the player to another move
            draft.note("plan", game.turn, [])


def _plain(method: Callable[..., object]) -> Action:
    return lambda draft, side, _: method(draft.room.game, side, at=draft.now)


def _barred(bars: Callable[[Terms], object], reason: str, action: Action) -> Action:
    def guarded(draft: Draft, side: Color, request: Acting) -> object:
        if bars(draft.room.terms):
            raise conflict(reason)
        return action(draft, side, request)

    return guarded


_friendly = partial(
    _barred, lambda it: it.is_strict, "A rated game, or a tournament, does not allow that."
)
_unsupervised = partial(
    _barred, lambda it: it.tournament, "In a tournament, that is for the arbiter."
)


def _call_arbiter(draft: Draft, side: Color, request: Acting) -> None:
    room = draft.room
    if not deadlines.may_call_arbiter(room, side):
        raise conflict(
            f"In a tournament, a player may call the arbiter {deadlines.MAX_CALLS} times a game."
        )
    if deadlines.patience(room) and not (room.game._state.paused or room.game._state.appeal):
        room.game.pause(at=draft.now)
    draft.note("call", side, {"text": request.text or "Please come.", "at": draft.now})


def _live_game(draft: Draft) -> Game:
    if not deadlines.patience(draft.room):
        raise conflict("That is for live games with a clock.")
    return draft.room.game


def _ask_takeback(draft: Draft, side: Color, _: Acting) -> None:
    draft.room.game.ask_takeback(side, at=draft.now)
    if draft.room.terms.opponent == "shared":  # both are there, so asking is consent
        draft.room.game.accept_takeback(not side, at=draft.now)


def _pause(draft: Draft, side: Color, _: Acting) -> None:
    """Between two people it takes both."""
    room, game = draft.room, _live_game(draft)
    if room.is_casual or room.pause == (not side) or game.deadline() is None:
        game.pause(at=draft.now)
    elif room.pause is None:
        draft.note("pause", side, True)


def _decline_pause(draft: Draft, side: Color, _: Acting) -> None:
    """The player who asked may withdraw the request in the same way."""
    if draft.room.pause is None:
        raise conflict("Nobody is asking for a pause.")
    draft.note("pause", side, False)


def _claim_absence(draft: Draft, side: Color, _: Acting) -> None:
    room, game = draft.room, _live_game(draft)
    wait = room.audience.last_seen(not side) + deadlines.patience(room) - draft.now
    if room.is_present(not side) or not deadlines.may_claim_absence(room, side):
        raise conflict("That needs an opponent who is away while his clock runs.")
    if wait > 0:
        # The number would show a try that the referee did not announce.
        left = "more time" if game.rules.kriegspiel else f"{wait:.0f} more seconds"
        raise conflict(f"Your opponent has {left} to come back.")
    result = "1/2-1/2" if can_mate(game.board, side) is False else "1-0" if side else "0-1"
    game.arbiter.adjudicate(result, f"{side_name(not side)} left the game.", at=draft.now)


def _plan(draft: Draft, side: Color, request: Acting) -> None:
    room, game = draft.room, draft.room.game
    if room.speed != "correspondence" or game.outcome() or game.turn == side:
        raise conflict("Conditional moves are for correspondence, while your opponent is to move.")
    if side in game.rules.blindfold or game.rules.kriegspiel:
        raise conflict("A player who cannot see the board cannot try out moves.")
    draft.note("plan", side, conditional_moves.checked(game.board, request.lines))


def chat(draft: Draft, side: Color | None, person: Person | None, request: Acting) -> None:
    room = draft.room
    if request.text is None:
        raise invalid("There is no text to send.")
    if room.chat.count(side) >= MAX_CHATS:
        raise conflict(f"A game's chat holds {MAX_CHATS:,} lines, and this one is full.")
    name = room.seats[side].name if side is not None else person and person.name
    line = {"id": new_id(), "person": person and person.id, "name": name, "text": request.text}
    for board in draft.boards:
        board.note("chat", side, line)
        if person:
            author = partial(games.add_chat_author, game=board.room.id, person=person.id)
            draft.change.steps.append(author)


def _listen_to_spectators(draft: Draft, side: Color, request: Acting) -> None:
    """Not during the game, when they could give advice."""
    room, is_wanted = draft.room, request.action == "show_spectator_chat"
    if not room.game.outcome():
        raise conflict("Players can read the spectators' chat only once the game is over.")
    if is_wanted != (side in room.chat.listening):
        draft.note("listening", side, is_wanted)


ACTIONS: dict[Verb, Action] = {
    "resign": _plain(Game.resign),
    "abort": _unsupervised(_plain(Game.abort)),
    "offer_draw": _plain(Game.offer_draw),
    "accept_draw": _plain(Game.accept_draw),
    "decline_draw": _plain(Game.decline_draw),
    "claim_draw": lambda draft, side, it: draft.room.game.claim_draw(side, it.move, at=draft.now),
    "ask_takeback": _friendly(_ask_takeback),
    "accept_takeback": _plain(Game.accept_takeback),
    "decline_takeback": _plain(Game.decline_takeback),
    "appeal": _plain(Game.appeal),
    "ask_increment": _plain(Game.ask_increment),
    "pause": _friendly(_pause),
    "decline_pause": _decline_pause,
    "resume": _unsupervised(lambda draft, *_: draft.room.game.resume(at=draft.now)),
    "call_arbiter": _call_arbiter,
    "give_time": _friendly(
        lambda draft, side, _: _live_game(draft).arbiter.add_time(not side, GIFT, at=draft.now)
    ),
    "claim_absence": _claim_absence,
    "touch": lambda draft, side, it: draft.room.game.touch(
        side, parse_square(it.square or ""), at=draft.now
    ),
    "adjust": _plain(Game.adjust),
    "peek": _plain(Game.peek),
    "call_check": _plain(Game.call_check),
    "demand_mate": _plain(Game.demand_mate),
    "choose_penalty": lambda draft, side, it: draft.room.game.choose_penalty(
        side, it.choice or "", at=draft.now
    ),
    "take_leave": lambda draft, side, it: draft.room.game.take_leave(side, it.days, at=draft.now),
    "end_leave": _plain(Game.end_leave),
    "plan": _plan,
    "show_spectator_chat": _listen_to_spectators,
    "hide_spectator_chat": _listen_to_spectators,
    "ask_any": _plain(Game.ask_any),
    "signal": lambda draft, side, it: draft.room.game.signal(side, it.choice or None, at=draft.now),
    "seat_computer": lambda draft, side, it: seating.seat_computer(draft, side, it.seat),
    "rematch": lambda draft, side, _: rematch.rematch(draft, side),
    "decline_rematch": lambda draft, side, _: rematch.decline_rematch(draft, side),
    "retry": lambda draft, side, _: rematch.retry(draft, side),
}
