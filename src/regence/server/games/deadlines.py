"""When a game needs the server though nobody acts: a flag falls, or it has been abandoned."""

from collections.abc import Callable, Iterator
from functools import partial

from regence.board.piece import COLORS, WHITE, Color, side_name
from regence.engine.computer.bughouse import must_hold
from regence.laws.appeals import automatic_ruling
from regence.laws.control import DAY
from regence.server.games.room import Room
from regence.server.games.transaction import GameTransaction

AT_ONCE = 0.001  # 0 means that the computer is to act
FIRST_MOVE = 300  # seconds
UNANSWERED = 30 * DAY
LONGEST_PAUSE = DAY
ARBITER_WAIT = 600  # after which a live game goes on without him
MAX_CALLS = 5  # for the arbiter, by one player
_PATIENCE = {"blitz": 60, "rapid": 180, "standard": 600}


def patience(room: Room) -> float:
    """How long a player may be away from a live game before his opponent can claim it."""
    return _PATIENCE.get(room.speed, 0)


def may_claim_absence(room: Room, side: Color) -> bool:
    """Not against the giver of a simul, who has other boards to be at."""
    game = room.game
    is_due = game.turn != side and game.deadline() is not None and len(game._state.plies) >= 2
    is_giver = room.terms.simul and room.terms.host != side
    return is_due and not (room.is_casual or is_giver or room.terms.tournament)


def may_call_arbiter(room: Room, side: Color) -> bool:
    is_on = room.terms.tournament is not None and not room.game.outcome()
    return is_on and room.call is None and room.calls[side] < MAX_CALLS


def computer_must_act(room: Room) -> bool:
    game, state = room.game, room.game._state
    if not room.computers or state.ending or state.paused or room.is_waiting:
        return False
    if room.deleted_side is not None:
        return False
    if any((not side) in (state.takeback_request, state.draw_offer) for side in room.computers):
        return True
    if game.turn not in room.computers or not state.board.legal_moves:
        return False
    # While its clock runs, it must keep looking whether it can still afford to wait.
    runs = game.deadline() is not None
    return not room.other or runs or not must_hold(game, 0, alone=len(room.computers) == 2)


def leave_ends(room: Room, side: Color) -> float | None:
    """When the player's leave runs out, unless the game already knows that it has."""
    state = room.game._state
    until = state.clock.away_until[side] if state.clock else 0
    return until / 1000 if until > state.now else None


def due(room: Room) -> float | None:
    """By the server's clock. An untimed game that has its players is never due."""
    if room.game.outcome():
        return None
    if room.deleted_side is not None:
        return AT_ONCE
    if room.is_waiting:
        return _seated(room) + UNANSWERED
    if computer_must_act(room):
        return 0
    return min((moment for moment, _ in _pending(room)), default=None)


def enforce(transaction: GameTransaction) -> None:
    """It may search for a mate, so it runs off the event loop."""
    room, game, moment = transaction.room, transaction.room.game, due(transaction.room)
    if not moment or transaction.now < moment:
        return
    if (gone := room.deleted_side) is not None:
        reason = f"{side_name(gone)} has left this server"
        if room.is_waiting or (len(game._state.plies) < 2 and not room.terms.tournament):
            game.arbiter.abort(reason, at=transaction.now)
        else:
            game.arbiter.adjudicate("0-1" if gone else "1-0", f"{reason}.", at=transaction.now)
    elif room.is_waiting:
        game.arbiter.abort("nobody took the other seat", at=transaction.now)
    else:
        _, act = min(_pending(room), key=lambda pending: pending[0])
        act(transaction)


def _pending(room: Room) -> Iterator[tuple[float, Callable[[GameTransaction], None]]]:
    """All that will happen if nobody acts, each with its time."""
    game, state = room.game, room.game._state
    for side in COLORS:
        if until := leave_ends(room, side):
            yield until, partial(_end_leave, side=side)
    if state.appeal:
        yield state.appeal.at_ms / 1000 + ARBITER_WAIT, _rule_on_appeal
    elif state.paused and room.call:
        yield room.call.at + ARBITER_WAIT, _go_on
    elif state.paused:
        yield _last(room, "pause") + LONGEST_PAUSE, _go_on
    elif room.call and len(state.plies) < 2:
        yield room.call.at + max(ARBITER_WAIT, room.terms.default_time or 0), _go_on
    if (first_move := first_move_due(room)) is not None:
        yield first_move, _end_unplayed
    if (flag := game.deadline()) is not None:
        # A move may be on its way; but the other board of bughouse cannot wait for it.
        if room.is_present(game.turn) and not room.other:
            flag += room.lag[game.turn].left
        yield flag, _check_flag


def first_move_due(room: Room) -> float | None:
    """When the game ends if the mover has still made no move. Leave does not count towards it."""
    game, state = room.game, room.game._state
    is_held = state.paused or state.appeal or room.call or room.is_waiting
    if state.ending or is_held or len(state.plies) >= 2:
        return None
    if room.terms.default_time:
        allowed = room.terms.default_time
    elif not game.rules.is_timed or state.started:
        return None
    elif room.speed == "correspondence":
        allowed = max(3 * DAY, round(game.rules.time.periods[0].seconds))
    else:
        allowed = FIRST_MOVE
    since = max(_seated(room), room.countdown_from, _last(room, "move", "resume", "wind back"))
    return since + allowed + _leave_since(room, game.turn, since)


def _seated(room: Room) -> float:
    return max(seat.since for board in room.boards for seat in board.seats)


def _last(room: Room, *kinds: str) -> float:
    return next((e.at_ms for e in reversed(room.game._events) if e.kind in kinds), 0) / 1000


def _leave_since(room: Room, side: Color, since: float) -> float:
    """The seconds of the player's leave that lie after `since`, with those still to come."""
    spans: list[tuple[float, float]] = []
    for event in room.game._events:
        at = event.at_ms / 1000
        if event.kind == "leave" and event.by == side:
            spans.append((at, at + event.days * DAY))
        elif event.kind == "return" and event.by == side:
            start, end = spans.pop()
            spans.append((start, min(end, at)))
    return sum(max(0, end - max(start, since)) for start, end in spans)


def answer_call(transaction: GameTransaction, text: str) -> None:
    """A player who waited for the arbiter has the whole time for a first move again."""
    was_held = transaction.room.call is not None and len(transaction.room.game._state.plies) < 2
    transaction.note("answer", None, text)
    if was_held:
        transaction.note("countdown", None, transaction.now)


def _end_leave(transaction: GameTransaction, side: Color) -> None:
    """It is recorded, so that pages and lists learn that the player can move again."""
    transaction.room.game.end_leave(side, at=transaction.now)


def _rule_on_appeal(transaction: GameTransaction) -> None:
    game = transaction.room.game
    assert game._state.appeal is not None
    decision, why = automatic_ruling(game._state, game._state.appeal, transaction.room.evaluate)
    reason = f"no arbiter came, and {why}" if why else "no arbiter came"
    game.arbiter.rule_on_appeal(decision, reason=reason, at=transaction.now)


def _go_on(transaction: GameTransaction) -> None:
    if transaction.room.game._state.paused:
        transaction.room.game.resume(at=transaction.now)
    if transaction.room.call:
        answer_call(transaction, "No arbiter has come, so play goes on.")


def _check_flag(transaction: GameTransaction) -> None:
    room = transaction.room
    if room.terms.rated and len(room.game._state.plies) < 2:
        _end_unplayed(transaction)
    else:
        room.game.check_flag(at=transaction.now)


def _end_unplayed(transaction: GameTransaction) -> None:
    """In a tournament, a player who never came forfeits to one who did (FIDE 6.7.1)."""
    room, game = transaction.room, transaction.room.game
    mover, waiting = game.turn, not game.turn
    unmoved = f"{side_name(mover)} never made a first move"

    def forfeit(loser: Color, reason: str) -> None:
        result = "0-1" if loser == WHITE else "1-0"
        game.arbiter.adjudicate(result, f"{reason}.", law="FIDE 6.7.1", at=transaction.now)

    if not room.terms.tournament:
        game.arbiter.abort(unmoved, at=transaction.now)
    elif game._state.plies or _has_come(room, waiting):
        forfeit(mover, unmoved)
    elif room.speed == "correspondence":  # where nobody is expected to wait at the board
        game.arbiter.abort(f"{unmoved}, and {side_name(waiting)} was not seen", at=transaction.now)
    elif _has_come(room, mover):
        forfeit(waiting, f"{side_name(waiting)} did not come to play")
    else:
        game.arbiter.abort("neither player came to play", at=transaction.now)


def _has_come(room: Room, side: Color) -> bool:
    return side in room.arrived or room.audience.has_come(side) or room.is_present(side)
