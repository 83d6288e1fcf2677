"""When a game needs the server though nobody acts: a flag falls, or it has been abandoned."""

from regence.board.piece import Color, side_name
from regence.engine.teammate import must_hold
from regence.laws.control import DAY
from regence.server.play.draft import Draft
from regence.server.play.room import Room

FIRST_MOVE = 300  # seconds
UNANSWERED = 30 * DAY
LONGEST_PAUSE = DAY
_PATIENCE = {"blitz": 60, "rapid": 180, "standard": 600}


def patience(room: Room) -> float:
    """How long a player may be away from a live game before his opponent can claim it."""
    return _PATIENCE.get(room.speed, 0)


def may_claim_absence(room: Room, side: Color) -> bool:
    """Not against the giver of a simul, who has other boards to be at."""
    game = room.game
    is_due = game.turn != side and game.deadline() is not None and len(game._state.plies) >= 2
    return is_due and not room.is_casual and not (room.terms.simul and room.terms.host != side)


def computer_must_act(room: Room) -> bool:
    game, state = room.game, room.game._state
    if not room.computers or state.ending or state.paused or room.is_waiting:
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
    if room.is_waiting:
        return seated + UNANSWERED
    if computer_must_act(room):
        return 0
    if not game.rules.is_timed:
        return None
    if state.paused:
        return _paused_at(room) + LONGEST_PAUSE
    if (flag := game.deadline()) is not None:
        # A move may be on its way; but the other board of bughouse cannot wait for it.
        return flag + room.lag[game.turn].left * (room.is_present(game.turn) and not room.other)
    by_mail = room.speed == "correspondence"
    return seated + (max(3 * DAY, game.rules.time.periods[0].seconds) if by_mail else FIRST_MOVE)


def _paused_at(room: Room) -> float:
    return next(e.at_ms for e in reversed(room.game.events) if e.kind == "pause") / 1000


def enforce(draft: Draft) -> None:
    """It may search for a mate, so it runs off the event loop."""
    room, game, moment = draft.room, draft.room.game, due(draft.room)
    if not moment or draft.now < moment:
        return
    if room.is_waiting:
        game.arbiter.abort("nobody took the other seat", at=draft.now)
    elif game._state.paused:
        game.resume(at=draft.now)
    elif game.deadline() is None or (room.terms.rated and len(game._state.plies) < 2):
        game.arbiter.abort(f"{side_name(game.turn)} never made a first move", at=draft.now)
    else:
        game.check_flag(at=draft.now)
