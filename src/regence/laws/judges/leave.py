"""Judges leave in a correspondence game: days on which a player's own clock does not run."""

from collections.abc import Iterator

from regence.board.core.arguments import as_int
from regence.board.piece import Color, side_name
from regence.laws.clock import DAY_MS
from regence.laws.events import Event
from regence.laws.judges.common import require
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message


def _duration(days: int) -> Message:
    return message("one_day") if days == 1 else message("days", days=days)


def is_in_force(state: State, color: Color) -> bool:
    return state.rules.controls[color].leave > 0


def check_take(state: State, color: Color, days: int = 1) -> Message | None:
    assert state.clock is not None
    if state.is_on_leave(color):
        return Message("already_on_leave", "{player} is already on leave", player=side_name(color))
    days_left = state.clock.leave_left(color)
    if days > days_left:
        return Message(
            "not_enough_leave",
            "{player} has {days} days of it left",
            player=side_name(color),
            days=days_left,
        )
    return None


def take(state: State, color: Color, days: int) -> Iterator[Event]:
    days = as_int(days, 1, 10_000, "the days of leave")
    require("take leave", check_take(state, color, days))
    taken = message("leave_taken", player=side_name(color), duration=_duration(days))
    yield Event("leave", color, taken, days=days)


def unrecorded_end(state: State, color: Color) -> int | None:
    """When the player's leave runs out, unless an event since then has shown that it is over."""
    until = state.clock.away_until[color] if state.clock else 0
    return until if until > state.last_public_ms else None


def check_end(state: State, color: Color) -> Message | None:
    """A leave that has run out since the last event can still be ended, which records its end."""
    if unrecorded_end(state, color) is None:
        return Message("not_on_leave", "{player} is not on leave", player=side_name(color))
    return None


def end(state: State, color: Color) -> Iterator[Event]:
    assert state.clock is not None
    unused = max(0, state.clock.away_until[color] - state.now) // DAY_MS
    kept = _duration(unused) if unused else None
    ended = message("leave_ended", player=side_name(color), duration=kept)
    yield Event("return", color, ended, days=unused)
