"""Whether a side can still mate, with any help that the other side could give."""

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import Color
from regence.laws.helpmate.search import search_for_mate

DEFAULT_BUDGET = 800_000
QUICK_BUDGET = 3_000


def can_mate(board: Board, color: Color, *, budget: int = DEFAULT_BUDGET) -> bool | None:
    """Whether some sequence of legal moves lets `color` checkmate.

    The answer is None if the search runs out of budget. True and False are always right. In a
    variant, the question is whether `color` can win by that variant's rules.

    The budget counts work, about one unit for each move tried, so the answer is the same on
    every machine. As in the Laws of Chess, the move counters play no part.
    """
    return search_for_mate(board, color, budget)[0]


def find_helpmate(board: Board, color: Color, *, budget: int = DEFAULT_BUDGET) -> list[Move] | None:
    """Moves that end with `color` giving mate, if `can_mate` is True. Otherwise None."""
    possible, line = search_for_mate(board, color, budget)
    return line if possible else None
