"""When a game needs the server though nobody acts: a flag falls, or it has been abandoned."""

from regence.board.piece import Color, side_name
from regence.engine.teammate import must_hold
from regence.laws.appeals import automatic_ruling
from regence.laws.control import DAY
from regence.server.play.draft import Draft
from regence.server.play.room import Room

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


def due(room: Room) -> float | None:
    """By the server's clock. An untimed game that has its players is never due."""
    game, state = room.game, room.game._state
    seated = max(seat.since for board in room.boards for seat in board.seats)
    if game.outcome():
        return None
    if room.deleted_side is not None:
        return AT_ONCE
    if room.is_waiting:
        return seated + UNANSWERED
    if computer_must_act(room):
        return 0
    if not game.rules.is_timed:
        return _default(room)
    if state.appeal:
        return state.appeal.at_ms / 1000 + ARBITER_WAIT
    if state.paused:
        return room.call.at + ARBITER_WAIT if room.call else _last(room, "pause") + LONGEST_PAUSE
    default = _default(room)
    if (flag := game.deadline()) is not None:
        # A move may be on its way; but the other board of bughouse cannot wait for it.
        flag += room.lag[game.turn].left * (room.is_present(game.turn) and not room.other)
        return min(flag, default or flag)
    if default:
        return default
    by_mail = room.speed == "correspondence"
    return seated + (max(3 * DAY, game.rules.time.periods[0].seconds) if by_mail else FIRST_MOVE)


def _last(room: Room, *kinds: str) -> float:
    return next((e.at_ms for e in reversed(room.game._events) if e.kind in kinds), 0) / 1000


def _default(room: Room) -> float | None:
    """In a tournament, when the player who has not made his first move forfeits."""
    if not room.terms.default_time or len(room.game._state.plies) >= 2:
        return None
    since = max(room.seats[0].since, _last(room, "move", "resume", "wind back"))
    return since + room.terms.default_time


def enforce(draft: Draft) -> None:
    """It may search for a mate, so it runs off the event loop."""
    room, game, moment = draft.room, draft.room.game, due(draft.room)
    if not moment or draft.now < moment:
        return
    if (gone := room.deleted_side) is not None:
        reason = f"{side_name(gone)} has left this server"
        if room.is_waiting or (len(game._state.plies) < 2 and not room.terms.tournament):
            game.arbiter.abort(reason, at=draft.now)
        else:
            game.arbiter.adjudicate("0-1" if gone else "1-0", f"{reason}.", at=draft.now)
    elif room.is_waiting:
        game.arbiter.abort("nobody took the other seat", at=draft.now)
    elif appeal := game._state.appeal:
        decision, why = automatic_ruling(game._state, appeal, room.evaluate)
        reason = "no arbiter came" + f", and {why}" * bool(why)
        game.arbiter.rule_on_appeal(decision, reason=reason, at=draft.now)
    elif game._state.paused:
        game.resume(at=draft.now)
        if room.call:
            draft.note("answer", None, "No arbiter has come, so play goes on.")
    elif (default := _default(room)) and draft.now >= default:
        absent = game.turn
        if game._state.plies or room.audience.has_come(not absent) or room.is_present(not absent):
            reason = f"{side_name(absent)} never made a first move."
            game.arbiter.adjudicate(
                "0-1" if absent else "1-0", reason, law="FIDE 6.7.1", at=draft.now
            )
        else:
            game.arbiter.abort("neither player came to play", at=draft.now)
    elif game.deadline() is None or (room.terms.rated and len(game._state.plies) < 2):
        game.arbiter.abort(f"{side_name(game.turn)} never made a first move", at=draft.now)
    else:
        game.check_flag(at=draft.now)
