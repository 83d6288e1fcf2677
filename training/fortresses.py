"""The textbook draws. Training plays games from them, and from positions like them."""

import numpy as np
from numpy.typing import NDArray

from regence import Board
from regence.tablebase import ending_of
from regence.tablebase.endings import Ending

FORTRESSES = {
    "Philidor": "4k3/7R/r7/3KP3/8/8/8/8 b",
    "Vancura": "R7/6k1/P4r2/8/2K5/8/8/8 w",
    "Rook in front of its pawn": "R7/P5k1/8/8/8/5K2/8/r7 w",
    "Back-rank defence": "1r4k1/R7/5KP1/8/8/8/8/8 w",
    "Short-side defence": "4K3/4P1k1/8/8/8/8/r7/5R2 b",
    "Rook and pawn against queen": "4k3/4p3/3r4/1Q3K2/8/8/8/8 b",
    "Rook and knight's pawn against queen": "6k1/6p1/5r2/6K1/8/8/8/Q7 w",
    "Lolli's two bishops against queen": "8/1k6/1bb1Q3/8/1K6/8/8/8 w",
    "Karstedt's bishop and knight against queen": "1k6/1b2Q3/8/K2n4/8/8/8/8 w",
    "Two knights against queen": "8/8/3nn3/3k4/8/3K4/8/Q7 w",
    "Cochrane's defence": "4k3/4r3/8/4B3/4K3/8/8/7R w",
    "Rook and rook's pawn against bishop": "7k/R7/7P/6K1/8/8/2b5/8 w",
    "Rook and bishop's pawn against bishop": "5k2/1R6/5P2/4K3/8/8/b7/8 w",
    "Rook against the bishop's safe corner": "kb6/8/1K6/8/8/8/8/7R b",
    "The wrong bishop": "7k/8/5K2/7P/8/3B4/8/8 w",
    "Knight and rook's pawn": "k7/P7/2K5/1N6/8/8/8/8 w",
    "Bishop against a blocked knight's pawn": "k7/1p6/1P6/3K4/8/8/5B2/8 w",
    "A bishop's pawn against the queen": "1K6/6Q1/8/8/8/8/2p5/1k6 w",
    "A rook's pawn against the queen": "1K6/6Q1/8/8/8/8/p7/1k6 w",
    "Bishops of opposite colours": "8/4k3/1b6/3P4/2K1B3/8/8/8 w",
}


def draw_fortresses(ending: Ending, count: int, random: np.random.Generator) -> NDArray[np.uint8]:
    """Positions like this ending's fortresses: shifted, or with a piece or two elsewhere."""
    boards = [Board(fen) for fen in FORTRESSES.values()]
    rows = [_list_squares(ending, board) for board in boards if ending_of(board) == ending.name]
    if not rows:
        return np.empty((0, 1 + ending.pieces), np.uint8)
    squares = np.array(rows)[random.integers(len(rows), size=count)]
    files, ranks = (
        np.clip(lines + random.choice([-1, 0, 0, 0, 0, 1], (count, 1)), 0, 7)
        for lines in (squares % 8, squares // 8)
    )
    is_elsewhere = random.random(squares.shape) < 0.2
    squares = np.where(is_elsewhere, random.integers(64, size=squares.shape), files + 8 * ranks)
    return np.column_stack([random.integers(2, size=count), squares]).astype(np.uint8)


def _list_squares(ending: Ending, board: Board) -> list[int]:
    """The squares of the two kings, and then of the other pieces in the table's order."""
    letters = ending.white + ending.black.lower()
    letters = "kK" + "".join(sorted(letters, key=lambda letter: letter not in "Pp"))
    if sorted(letters) != sorted(piece.symbol() for piece in board.piece_map().values()):
        board = board.mirror()
    pieces = board.piece_map()
    squares = []
    for letter in letters:
        squares.append(next(at for at in pieces if pieces[at].symbol() == letter))
        del pieces[squares[-1]]
    return squares
