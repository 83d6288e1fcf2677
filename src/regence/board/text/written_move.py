"""`WrittenMove`: what the text of a move says, before it is matched against a position."""

from typing import NamedTuple

from regence.board.piece import PieceType
from regence.board.square_set import SquareSet
from regence.board.squares import Square


class WrittenMove(NamedTuple):
    """The parts of a move in SAN."""

    piece_type: PieceType | None  # None for bare coordinates, such as g1f3
    origins: SquareSet  # every square that the text allows the piece to come from
    target: Square
    promotion: PieceType | None
    kingside: bool | None  # None unless the move is castling
    drops: bool
    passes: bool
