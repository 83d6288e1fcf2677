"""Judges all that concerns the clock: starting and stopping it, leave, and the flag."""

from collections.abc import Iterator

from regence.board.piece import Color, side_name
from regence.laws import appeals
from regence.laws.appeals import Evaluate
from regence.laws.clock import DAY_MS, Clock
from regence.laws.errors import RefusedError
from regence.laws.events import Event
from regence.laws.state import State
from regence.support.text import counted


def clock_for(state: State, action: str) -> Clock:
    if not state.clock:
        raise RefusedError(action, "this game has no clock")
    return state.clock


def has_fallen(state: State) -> bool:
    deadline = state.clock.deadline() if state.clock else None
    return deadline is not None and state.now >= deadline


def is_too_late(state: State) -> bool:
    """For the players. A flag that has fallen after a postponement leaves all to the arbiter."""
    return has_fallen(state) or bool(state.appeal and state.appeal.kind == "flag")


def start(state: State) -> Iterator[Event]:
    clock_for(state, "start the clock")
    if state.started:
        raise RefusedError("start the clock", "it has been started")
    yield Event("start", None, "The clock starts.")


def pause(state: State, stop: bool) -> Iterator[Event]:
    action = "pause" if stop else "resume"
    clock_for(state, action)
    if state.paused == stop:
        raise RefusedError(action, f"the game is {'already' if stop else 'not'} paused")
    yield Event(
        "pause" if stop else "resume", None, "The clocks are stopped." if stop else "Play resumes."
    )


def take_leave(state: State, color: Color, days: int) -> Iterator[Event]:
    clock, who = clock_for(state, "take leave"), side_name(color)
    remaining = clock.controls[color].leave - clock.leave_taken[color]
    if state.now < clock.away_until[color]:
        raise RefusedError("take leave", f"{who} is already on leave")
    if days > remaining:
        raise RefusedError("take leave", f"{who} has {remaining} days of it left")
    yield Event("leave", color, f"{who} takes leave for {counted(days, 'day')}.", days=days)


def end_leave(state: State, color: Color, last_event_ms: int) -> Iterator[Event]:
    """A leave that has run out since the last event can still be ended, which records its end."""
    until, who = clock_for(state, "end leave").away_until[color], side_name(color)
    if until <= last_event_ms:
        raise RefusedError("end leave", f"{who} is not on leave")
    unused = max(0, until - state.now) // DAY_MS
    refund = f", and keeps {counted(unused, 'day')} of it" if unused else ""
    yield Event("return", color, f"{who} is back from leave{refund}.", days=unused)


def flag(state: State, evaluate: Evaluate | None) -> Iterator[Event]:
    if not has_fallen(state):
        return
    color = state.board.turn
    text = f"{side_name(color)}'s flag falls."
    if not state.postponed:
        ending = appeals.loss_on_time(state, color)
        yield Event("flag", color, text, ending.law, ending=ending)
        return
    # Whoever appealed, the question is now whether the other side could win by normal means.
    text += " The postponed appeal must now be decided."
    yield from appeals.submit(state, Event("flag", color, text, appeals.POSTPONED), evaluate)
