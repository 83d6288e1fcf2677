"""Judges a request to take a move back, and the answer to it."""

from collections.abc import Iterator

from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.laws.events import Event
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message

_NO_REQUEST_FROM = tuple(
    Message("no_takeback_request", "no request from {player} stands", player=side_name(color))
    for color in (BLACK, WHITE)
)


def _plies_to_undo(state: State, color: Color) -> int:
    """The player's last move, and any reply to it."""
    return 2 if color == state.board.turn else 1


def check_request(state: State, color: Color) -> Message | None:
    if len(state.plies) < _plies_to_undo(state, color):
        return Message("no_move_to_take_back", "{player} has made no move", player=side_name(color))
    if state.takeback_request is not None:
        return Message(
            "takeback_request_pending",
            "{player}'s request awaits an answer",
            player=side_name(state.takeback_request),
        )
    return None


def request(state: State, color: Color) -> Iterator[Event]:
    yield Event("takeback request", color, message("takeback_requested", player=side_name(color)))


def check_answer(state: State, color: Color) -> Message | None:
    opponent = not color
    return None if state.takeback_request == opponent else _NO_REQUEST_FROM[opponent]


def accept(state: State, color: Color) -> Iterator[Event]:
    plies = _plies_to_undo(state, not color)
    tail = state.board.copy(stack=plies)
    undone = message("moves_taken_back", moves=tail.root().variation_san(tail.move_stack))
    yield Event("takeback", color, undone, plies=plies, clocks_ms=state.clocks_without(plies))


def decline(state: State, color: Color) -> Iterator[Event]:
    yield Event("takeback refusal", color, message("takeback_declined", player=side_name(color)))
