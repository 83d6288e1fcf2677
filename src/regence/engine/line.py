"""`Line`: a principal variation with its score."""

from typing import NamedTuple

from regence.board.move import Move
from regence.board.score import Score


class Line(NamedTuple):
    """The moves that an engine expects from a position. `score` is for the side to move."""

    score: Score
    moves: list[Move]
    depth: int
