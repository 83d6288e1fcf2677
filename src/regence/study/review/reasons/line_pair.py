"""`LinePair`: the two lines that a review compares."""

from collections.abc import Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.engine.line import Line
from regence.study.score_text import line_text

SHOWN_PLIES = 8  # how much of a line is shown, unless its reason needs more or less


class LinePair(NamedTuple):
    """Both lines start from `board`, and both scores are for the side that moves there."""

    board: Board
    best: Line
    played: Line  # the move that was played, and then its refutation

    def board_after(self, moves: Sequence[Move]) -> Board:
        board = self.board.copy(stack=100)
        for move in moves:
            board.push(move)
        return board

    def san(self, moves: Sequence[Move], start: int = 0, stop: int | None = None) -> str:
        """`moves[start:stop]` in numbered SAN. `moves` begins at `board`."""
        return line_text(self.board_after(moves[:start]), moves[start:stop])
