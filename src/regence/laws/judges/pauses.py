"""Judges starting the clock, pausing the game and resuming it."""

from collections.abc import Iterator

from regence.board.piece import Color
from regence.laws.events import Event
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_STARTED = Message("clock_already_started", "it has been started")
_PAUSED = Message("already_paused", "the game is already paused")
_NOT_PAUSED = Message("not_paused", "the game is not paused")


def check_start(state: State, color: Color) -> Message | None:
    return _STARTED if state.started else None


def start(state: State, color: Color) -> Iterator[Event]:
    yield Event("start", None, message("clock_started"))


def check_pause(state: State, color: Color) -> Message | None:
    return _PAUSED if state.paused else None


def is_clock_running(state: State, color: Color) -> bool:
    return state.clock is not None and state.clock.since is not None


def pause(state: State, color: Color) -> Iterator[Event]:
    yield Event("pause", None, message("paused"))


def check_resume(state: State, color: Color) -> Message | None:
    return None if state.paused else _NOT_PAUSED


def resume(state: State, color: Color) -> Iterator[Event]:
    yield Event("resume", None, message("resumed"))
