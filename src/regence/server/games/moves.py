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
from regence.server.errors import ApiError, conflict, invalid
from regence.server.games import conditional_moves, deadlines, rematch, seating
from regence.server.games.room import Room
from regence.server.games.schemas import ActionName, ActionRequest, MoveRequest
from regence.server.games.terms import Terms
from regence.server.games.transaction import GameTransaction
from regence.server.storage import games
from regence.server.storage.people import Person
from regence.server.tokens import new_id

Action = Callable[[GameTransaction, Color, ActionRequest], object]

GIFT = 15  # seconds
MAX_ENTRIES = 30_000  # in a log; the longest possible game has under 18,000 moves
MAX_CHATS = 1000

# These may search or evaluate.
SLOW: frozenset[ActionName] = frozenset(("resign", "appeal", "claim_absence"))
# On a shared screen these are the waiting player's, and all others the mover's.
_ANSWERS: dict[ActionName, Callable[[Room], Color | None]] = {
    "accept_draw": lambda room: room.game.view().draw_offer,
    "decline_draw": lambda room: room.game.view().draw_offer,
    "ask_takeback": lambda room: room.game.turn,
    "end_leave": lambda room: next((not side for side in room.game.view().away), None),
    "call_check": lambda room: room.game.turn,
    "choose_penalty": lambda room: not held.holder if (held := room.game.view().penalty) else None,
}


def actor(room: Room, sides: tuple[Color, ...], verb: ActionName) -> Color:
    if len(sides) == 1 or verb in ("show_spectator_chat", "hide_spectator_chat"):
        return sides[0]
    other = _ANSWERS[verb](room) if verb in _ANSWERS else None
    return room.game.turn if other is None else not other


def move(transaction: GameTransaction, side: Color, request: MoveRequest, arrived: float) -> None:
    """Its wait at the server since it `arrived` is not the player's fault either."""
    room, game = transaction.room, transaction.room.game
    if not _is_current(game, request):
        return
    if room.is_waiting and (game.rules.is_timed or room.other):
        raise not_begun(room)
    clock, plies = game._state.clock, len(game._state.plies)
    elapsed = clock.elapsed(round(1000 * transaction.now)) / 1000 if clock else 0
    waited = max(0, min(elapsed, transaction.now - arrived))
    lag = room.lag[side].allowance(elapsed - waited, request.thought)
    try:
        game.move(side, _for_the_laws(game, side, request), at=transaction.now, lag=lag + waited)
    except IllegalMoveError as error:
        if side in game.rules.blindfold:  # the reason would describe the board
            raise IllegalMoveError(error.text, "it cannot be played here") from None
        raise
    if len(game._state.plies) > plies:
        room.lag[side].spend(lag)


def _for_the_laws(game: Game, side: Color, request: MoveRequest) -> str:
    notation, text = notation_named(request.notation), request.move
    if game.rules.kriegspiel or not move_reader.is_a_move(text, notation):
        return "".join(text.split())
    if game.turn != side or game.outcome():
        return text  # they refuse it unread
    return move_reader.in_san(game._state.board, text, notation)


def not_begun(room: Room) -> ApiError:
    return conflict("A seat is still empty." if room.other else "Your opponent has not joined yet.")


def _is_current(game: Game, request: MoveRequest) -> bool:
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


def mover_of(room: Room, sides: tuple[Color, ...], request: MoveRequest) -> Color:
    """Refuses to let a seat repeat its opponent's move."""
    board = room.game._state.board
    behind = len(board.move_stack) - request.ply
    side = board.turn != (behind > 0 and behind % 2 == 1)
    if side not in sides and behind > 0:
        raise conflict(f"Half-move {request.ply} was your opponent's.")
    return side if side in sides else sides[0]


def _means(board: Board, request: MoveRequest, move: Move, *, hidden: bool) -> bool:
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


def play_planned_reply(transaction: GameTransaction) -> None:
    transaction.log_events()
    room, game = transaction.room, transaction.room.game
    if plan := room.plans[game.turn]:
        try:
            game.move(game.turn, plan[0][0], at=transaction.now, conditional=True)
        except RefusedError:  # a Victorian penalty binds the player to another move
            transaction.note("plan", game.turn, [])


def _plain(method: Callable[..., object]) -> Action:
    return lambda transaction, side, _: method(transaction.room.game, side, at=transaction.now)


def _barred(bars: Callable[[Terms], object], reason: str, action: Action) -> Action:
    def guarded(transaction: GameTransaction, side: Color, request: ActionRequest) -> object:
        if bars(transaction.room.terms):
            raise conflict(reason)
        return action(transaction, side, request)

    return guarded


_friendly = partial(
    _barred, lambda it: it.is_strict, "A rated game, or a tournament, does not allow that."
)
_unsupervised = partial(
    _barred, lambda it: it.tournament, "In a tournament, that is for the arbiter."
)


def _call_arbiter(transaction: GameTransaction, side: Color, request: ActionRequest) -> None:
    room = transaction.room
    if not deadlines.may_call_arbiter(room, side):
        raise conflict(
            f"In a tournament, a player may call the arbiter {deadlines.MAX_CALLS} times a game."
        )
    if deadlines.patience(room) and not (room.game._state.paused or room.game._state.appeal):
        room.game.pause(at=transaction.now)
    transaction.note("call", side, {"text": request.text or "Please come.", "at": transaction.now})


def _live_game(transaction: GameTransaction) -> Game:
    if not deadlines.patience(transaction.room):
        raise conflict("That is for live games with a clock.")
    return transaction.room.game


def _ask_takeback(transaction: GameTransaction, side: Color, _: ActionRequest) -> None:
    transaction.room.game.ask_takeback(side, at=transaction.now)
    if transaction.room.terms.opponent == "shared":  # both are there, so asking is consent
        transaction.room.game.accept_takeback(not side, at=transaction.now)


def _pause(transaction: GameTransaction, side: Color, _: ActionRequest) -> None:
    """Between two people it takes both."""
    room, game = transaction.room, _live_game(transaction)
    if room.is_casual or room.pause == (not side) or game.deadline() is None:
        game.pause(at=transaction.now)
    elif room.pause is None:
        transaction.note("pause", side, True)


def _decline_pause(transaction: GameTransaction, side: Color, _: ActionRequest) -> None:
    """The player who asked may withdraw the request in the same way."""
    if transaction.room.pause is None:
        raise conflict("Nobody is asking for a pause.")
    transaction.note("pause", side, False)


def _claim_absence(transaction: GameTransaction, side: Color, _: ActionRequest) -> None:
    room, game = transaction.room, _live_game(transaction)
    wait = room.audience.last_seen(not side) + deadlines.patience(room) - transaction.now
    if room.is_present(not side) or not deadlines.may_claim_absence(room, side):
        raise conflict("That needs an opponent who is away while his clock runs.")
    if wait > 0:
        # The number would show a try that the referee did not announce.
        left = "more time" if game.rules.kriegspiel else f"{wait:.0f} more seconds"
        raise conflict(f"Your opponent has {left} to come back.")
    result = "1/2-1/2" if can_mate(game.board, side) is False else "1-0" if side else "0-1"
    game.arbiter.adjudicate(result, f"{side_name(not side)} left the game.", at=transaction.now)


def _plan(transaction: GameTransaction, side: Color, request: ActionRequest) -> None:
    room, game = transaction.room, transaction.room.game
    if room.speed != "correspondence" or game.outcome() or game.turn == side:
        raise conflict("Conditional moves are for correspondence, while your opponent is to move.")
    if side in game.rules.blindfold or game.rules.kriegspiel:
        raise conflict("A player who cannot see the board cannot try out moves.")
    transaction.note("plan", side, conditional_moves.checked(game.board, request.lines))


def chat(
    transaction: GameTransaction, side: Color | None, person: Person | None, request: ActionRequest
) -> None:
    room = transaction.room
    if request.text is None:
        raise invalid("There is no text to send.")
    if room.chat.count(side) >= MAX_CHATS:
        raise conflict(f"A game's chat holds {MAX_CHATS:,} lines, and this one is full.")
    name = room.seats[side].name if side is not None else person and person.name
    line = {"id": new_id(), "person": person and person.id, "name": name, "text": request.text}
    for board in transaction.boards:
        board.note("chat", side, line)
        if person:
            author = partial(games.add_chat_author, game=board.room.id, person=person.id)
            transaction.change.steps.append(author)


def _listen_to_spectators(
    transaction: GameTransaction, side: Color, request: ActionRequest
) -> None:
    """Not during the game, when they could give advice."""
    room, is_wanted = transaction.room, request.action == "show_spectator_chat"
    if not room.game.outcome():
        raise conflict("Players can read the spectators' chat only once the game is over.")
    if is_wanted != (side in room.chat.listening):
        transaction.note("listening", side, is_wanted)


ACTIONS: dict[ActionName, Action] = {
    "resign": _plain(Game.resign),
    "abort": _unsupervised(_plain(Game.abort)),
    "offer_draw": _plain(Game.offer_draw),
    "accept_draw": _plain(Game.accept_draw),
    "decline_draw": _plain(Game.decline_draw),
    "claim_draw": lambda transaction, side, it: transaction.room.game.claim_draw(
        side, it.move, at=transaction.now
    ),
    "ask_takeback": _friendly(_ask_takeback),
    "accept_takeback": _plain(Game.accept_takeback),
    "decline_takeback": _plain(Game.decline_takeback),
    "appeal": _plain(Game.appeal),
    "ask_increment": _plain(Game.ask_increment),
    "pause": _friendly(_pause),
    "decline_pause": _decline_pause,
    "resume": _unsupervised(
        lambda transaction, *_: transaction.room.game.resume(at=transaction.now)
    ),
    "call_arbiter": _call_arbiter,
    "give_time": _friendly(
        lambda transaction, side, _: _live_game(transaction).arbiter.add_time(
            not side, GIFT, at=transaction.now
        )
    ),
    "claim_absence": _claim_absence,
    "touch": lambda transaction, side, it: transaction.room.game.touch(
        side, parse_square(it.square or ""), at=transaction.now
    ),
    "adjust": _plain(Game.adjust),
    "peek": _plain(Game.peek),
    "call_check": _plain(Game.call_check),
    "demand_mate": _plain(Game.demand_mate),
    "choose_penalty": lambda transaction, side, it: transaction.room.game.choose_penalty(
        side, it.choice or "", at=transaction.now
    ),
    "take_leave": lambda transaction, side, it: transaction.room.game.take_leave(
        side, it.days, at=transaction.now
    ),
    "end_leave": _plain(Game.end_leave),
    "plan": _plan,
    "show_spectator_chat": _listen_to_spectators,
    "hide_spectator_chat": _listen_to_spectators,
    "ask_any": _plain(Game.ask_any),
    "signal": lambda transaction, side, it: transaction.room.game.signal(
        side, it.choice or None, at=transaction.now
    ),
    "seat_computer": lambda transaction, side, it: seating.seat_computer(
        transaction, side, it.seat
    ),
    "rematch": lambda transaction, side, _: rematch.rematch(transaction, side),
    "decline_rematch": lambda transaction, side, _: rematch.decline_rematch(transaction, side),
    "retry": lambda transaction, side, _: rematch.retry(transaction, side),
}
