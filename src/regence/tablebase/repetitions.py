"""Repetitions, which no table knows of."""

from regence.board.board import Board
from regence.board.move import Move


def has_repeated(board: Board) -> bool:
    """Whether any position has come twice since the last capture or pawn's move."""
    earlier = _recent(board)
    while earlier.move_stack and not earlier.is_repetition(2):
        earlier.pop()
    return bool(earlier.move_stack)


def repeats(board: Board, move: Move) -> bool:
    after = _recent(board)
    after.push(move)
    return after.is_repetition(2)


def repeating_reply(board: Board, move: Move) -> Move | None:
    """An answer to `move` that brings a position about for the third time."""
    after = _recent(board)
    after.push(move)
    for reply in list(after.legal_moves):
        after.push(reply)
        if after.is_repetition(3):
            return reply
        after.pop()
    return None


def _recent(board: Board) -> Board:
    return board.copy(stack=board.halfmove_clock)
