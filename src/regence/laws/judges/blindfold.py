"""Judges a blindfold player's peek at the board."""

from collections.abc import Iterator

from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.laws.events import Event
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_NOT_BLINDFOLD = tuple(
    Message("not_blindfold", "{player} is not blindfold", player=side_name(color))
    for color in (BLACK, WHITE)
)

# The reason that a blindfold player gets for an illegal move.
UNEXPLAINED = Message("illegal_move_unexplained", "it cannot be played here")


def check_peek(state: State, color: Color) -> Message | None:
    return None if color in state.rules.blindfold else _NOT_BLINDFOLD[color]


def peek(state: State, color: Color) -> Iterator[Event]:
    yield Event("peek", color, message("peek", player=side_name(color)))
