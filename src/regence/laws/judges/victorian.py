"""Judges what the Victorian laws add: calling check, moving out of turn, and the penalties."""

from collections.abc import Iterator

from regence.board.move import Move
from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.board.squares import SQUARE_NAMES, parse_square
from regence.board.text.illegal_moves import describe_piece
from regence.laws.clock import with_time_added
from regence.laws.errors import RefusedError
from regence.laws.events import Event, penalty_from
from regence.laws.judges.common import check_turn, require
from regence.laws.judges.touch_move import describe_moves
from regence.laws.judges.touched_pieces import OUT_OF_TURN_LAW
from regence.laws.move_parsing import read_move
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message, Series

_NOT_IN_CHECK = tuple(
    Message("not_in_check", "{player} is not in check", player=side_name(color))
    for color in (BLACK, WHITE)
)
_NO_PENALTY_FOR = tuple(
    Message(
        "no_penalty_open",
        "none is open to {player}; one lapses when they move or touch a piece",
        player=side_name(color),
    )
    for color in (BLACK, WHITE)
)


def is_in_force(state: State, color: Color) -> bool:
    return state.rules.is_victorian


def check_call(state: State, color: Color) -> Message | None:
    if color == state.board.turn or not state.board.is_check():
        return _NOT_IN_CHECK[not color]
    if state.turn.is_check_called:
        return Message("check_already_called", "it has been called")
    return None


def call_check(state: State, color: Color) -> Iterator[Event]:
    yield Event("check", color, message("check_called", player=side_name(color)))


def check_out_of_turn(state: State, color: Color) -> Message | None:
    """With penalties, a move out of turn is an offence. Otherwise it is just refused."""
    if color == state.board.turn:
        return Message("not_out_of_turn", "it is your own move")
    is_offence = state.rules.is_victorian and state.rules.penalties
    if is_offence and not state.penalty and state.owed_piece is None:
        return None
    return check_turn(state, color)


def move_out_of_turn(state: State, color: Color, given: Move | str) -> Iterator[Event]:
    board = state.board.copy(stack=False)
    if isinstance(given, str) and not board.is_check():
        board.push(Move.null())
        given = read_move(board, given)
    if not (isinstance(given, Move) and given and board.color_at(given.from_square) == color):
        require("move", check_turn(state, color))
        return
    square = given.from_square
    choice = SQUARE_NAMES[square]
    opponent = not color
    yield Event(
        "out of turn",
        color,
        message("moved_out_of_turn", player=side_name(color), piece=describe_piece(board, square)),
        OUT_OF_TURN_LAW,
        (message("may_enforce_penalty", player=side_name(opponent), choices=Series([choice])),),
        squares=(square,),
        penalty=penalty_from(opponent, len(state.plies) + 1, {choice: ()}, OUT_OF_TURN_LAW),
    )


def check_penalty(state: State, color: Color) -> Message | None:
    return None if state.penalty and state.penalty.holder == color else _NO_PENALTY_FOR[color]


def enforce_penalty(state: State, color: Color, choice: str) -> Iterator[Event]:
    penalty = state.penalty
    assert penalty is not None
    if choice not in penalty.choices:
        choices = Series(penalty.choices)
        reason = Message("unknown_penalty", "the choices are {choices}", choices=choices)
        raise RefusedError("enforce a penalty", reason)
    offender = not color
    names = {"player": side_name(color), "offender": side_name(offender)}
    if penalty.ply > len(state.plies):  # It is for a move out of turn, and binds the next one.
        square = parse_square(choice)
        named = message("penalty_names_piece", **names, piece=describe_piece(state.board, square))
        yield Event("penalty", color, named, penalty.law, squares=(square,))
        return
    board = state.board.copy(stack=1)
    clocks = None
    retracted = len(state.plies) - penalty.ply
    if retracted:
        board.pop()
        if undone := state.clocks_without(1):
            # The offender is not given back the time that they spent on the move.
            spent = min(undone[offender], state.plies[-1].charged_ms)
            clocks = with_time_added(undone, offender, -spent)
    allowed = penalty.moves_by_choice()[choice]
    code = "penalty_retracts_move" if retracted else "penalty_enforced"
    enforced = message(code, **names, moves=describe_moves(board, allowed))
    yield Event(
        "penalty", color, enforced, penalty.law, plies=retracted, clocks_ms=clocks, allowed=allowed
    )
