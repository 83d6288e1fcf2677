"""Judges giving up: resigning, or aborting a game that has hardly begun."""

from collections.abc import Iterator

from regence.board.outcome import Termination
from regence.board.piece import Color, side_name
from regence.laws.events import Ending, Event
from regence.laws.judges.common import cite
from regence.laws.judges.endings import forfeit
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_BEGUN = Message("both_sides_have_moved", "both sides have moved")
_BEGUN_ELSEWHERE = Message(
    "both_sides_have_moved_on_other_board", "both sides have moved on the other board"
)


def resign(state: State, color: Color) -> Iterator[Event]:
    ending = forfeit(state, color, Termination.RESIGNATION, cite(state.rules, "5.1.2", "endings"))
    resigns = message("resigns", player=side_name(color))
    yield Event("resignation", color, resigns, ending.law, ending=ending)


def check_abort(state: State, color: Color) -> Message | None:
    if len(state.plies) >= 2:
        return _BEGUN
    if state.other and len(state.other.plies) >= 2:
        return _BEGUN_ELSEWHERE
    return None


def abort(state: State, color: Color) -> Iterator[Event]:
    ending = Ending(Termination.ABORTED, None, message("aborted"))
    yield Event("abort", color, message("aborts", player=side_name(color)), ending=ending)
