"""The two lines that a review compares, and the `Reason` that it finds in them."""

from collections.abc import Sequence
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.engine.uci.client.info_parser import Line
from regence.study.score_text import line_text

SHOWN = 8  # half-moves of a line that no reason needs more of


class Choice(NamedTuple):
    """Both lines start from `board`, and have the mover's score."""

    board: Board
    best: Line
    played: Line  # the move and its refutation

    def after(self, moves: Sequence[Move]) -> Board:
        board = self.board.copy(stack=100)
        for move in moves:
            board.push(move)
        return board

    def text(self, moves: Sequence[Move], first: int = 0, stop: int | None = None) -> str:
        return line_text(self.after(moves[:first]), moves[first:stop])


class Reason(NamedTuple):
    """The sentence is true of the two lines, as far as they are given here."""

    kind: str
    sentence: str
    better: list[Move]
    refutation: list[Move]  # from the move that was played
    points: int = 0  # the material that the move is said to cost
