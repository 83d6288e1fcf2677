"""Judges touching and adjusting pieces, and holds a player to the moves that are then left."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from regence.board.board import Board
from regence.board.core.arguments import as_square
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.squares import SQUARE_NAMES, Square
from regence.board.text.illegal_moves import describe_piece
from regence.laws.errors import RefusedError
from regence.laws.events import Event
from regence.laws.judges import touched_pieces
from regence.laws.judges.common import cite
from regence.laws.state import State
from regence.laws.wording import message
from regence.support.messages import Message, Series

_MAX_LISTED_MOVES = 8

_NOT_TOUCH_MOVE = Message("not_touch_move", "this game is not played touch-move")


def check_in_force(state: State, color: Color) -> Message | None:
    return None if state.rules.touch_move else _NOT_TOUCH_MOVE


def touch(
    state: State, color: Color, square: Square, tried: Iterable[Square] = ()
) -> Iterator[Event]:
    board = state.board
    square = as_square(square)
    held_on = frozenset(map(as_square, tried))
    if not board.piece_at(square):
        reason = Message(
            "nothing_to_touch", "there is none on {square}", square=SQUARE_NAMES[square]
        )
        raise RefusedError("touch a piece", reason)
    if held_on and board.color_at(square) != color:
        reason = Message("enemy_piece_tried", "you can only try your own piece on other squares")
        raise RefusedError("touch a piece", reason)
    player = side_name(color)
    piece = describe_piece(board, square)
    if state.turn.is_adjusting and not held_on:
        adjusted = message("piece_adjusted", player=player, piece=piece)
        yield Event("adjust", color, adjusted, _adjusting_law(state), squares=(square,))
    else:
        touched = message("piece_touched", player=player, piece=piece)
        yield with_duty(state, Event("touch", color, touched, squares=(square,)), held_on)


def adjust(state: State, color: Color) -> Iterator[Event]:
    announced = message("adjustment_announced", player=side_name(color))
    yield Event("adjust", color, announced, _adjusting_law(state))


def _adjusting_law(state: State) -> str:
    return cite(state.rules, "4.2.1", "j'adoube")


def with_duty(state: State, event: Event, tried: frozenset[Square] = frozenset()) -> Event:
    """`event` with the duty that its touches bring, and any penalty that the opponent gains."""
    board = state.board
    allowed, penalty = touched_pieces.duty_after(state, event.squares, tried)
    remarks = list(event.remarks)
    if allowed is not None and not event.ending:
        moves = describe_moves(board, allowed)
        remarks.append(message("must_play", player=side_name(board.turn), moves=moves))
    if penalty:
        holder = side_name(penalty.holder)
        choices = Series(penalty.choices, "or")
        remarks.append(message("may_enforce_penalty", player=holder, choices=choices))
    law = touched_pieces.VICTORIAN_LAW if state.rules.is_victorian else touched_pieces.FIDE_LAW
    return replace(event, remarks=tuple(remarks), law=law, allowed=allowed, penalty=penalty)


def describe_moves(board: Board, allowed: tuple[str, ...]) -> Series | Message:
    """The moves in SAN, or just their piece if they are many and it has no others."""
    moves = [Move.from_uci(uci) for uci in allowed]
    origin = moves[0].from_square
    is_long = len(moves) > _MAX_LISTED_MOVES
    if is_long and set(allowed) == set(touched_pieces.moves_with(board, origin)):
        return message("any_move_of", piece=describe_piece(board, origin))
    return Series(sorted(map(board.san, moves)), "or")


def open_moves(state: State) -> list[Move]:
    """The legal moves that a touch or a penalty has not ruled out."""
    if state.turn.allowed is None:
        return list(state.board.legal_moves)
    return [Move.from_uci(uci) for uci in state.turn.allowed]


def check_allowed(state: State, move: Move) -> Message | None:
    allowed = state.turn.allowed
    if allowed is None or move.uci() in allowed:
        return None
    return Message(
        "bound_to_other_moves",
        "{player} must play {moves} ({law})",
        player=side_name(state.board.turn),
        moves=describe_moves(state.board, allowed),
        law=state.turn.binding_law,
    )
