"""When a capture may be called taking back, and which piece a capture takes."""

from collections.abc import Sequence

from regence.board.board import Board
from regence.board.move import Move
from regence.board.squares import Square
from regence.study.review.material import WORTH, victim_of

LONGEST_EXCHANGE = 30  # half-moves: every piece but the kings


def captured_on(board: Board, move: Move) -> Square | None:
    if board.is_en_passant(move):
        return move.to_square + (-8 if board.turn else 8)
    return move.to_square if board.is_capture(move) else None


def last_capture(board: Board) -> Square | None:
    """Where the opponent has just captured."""
    earlier = board.copy(stack=1)
    last = earlier.pop() if earlier.move_stack else None
    return last.to_square if last and earlier.is_capture(last) else None


def is_owed(board: Board, square: Square) -> bool:
    """Whether the mover is behind in the exchange there. After an even trade he is not."""
    earlier, debt = board.copy(stack=LONGEST_EXCHANGE), 0
    while earlier.move_stack and earlier.peek().to_square == square:
        move = earlier.pop()
        victim = victim_of(earlier, move)
        if not victim:
            break
        debt += -WORTH[victim] if earlier.turn == board.turn else WORTH[victim]
    return debt > 0


def falls_in_place(moves: Sequence[Move], square: Square) -> bool:
    """Whether a line takes the piece on that square before it has moved."""
    for move in moves:
        if square in (move.from_square, move.to_square):
            return move.to_square == square
    return False
