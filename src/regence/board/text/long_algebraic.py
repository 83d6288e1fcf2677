"""Long algebraic notation, which gives both squares."""

from regence.board.board import Board
from regence.board.move import Move


def long_form(board: Board, move: Move) -> str:
    return board.lan(move)
