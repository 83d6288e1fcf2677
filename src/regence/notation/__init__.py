"""Reads and writes descriptive and other notations, old books, and diagrams."""

# Import the lower layer whole first. Threads that import parts of a package at the same time can
# find them half initialized.
import regence.pgn  # noqa: F401
from regence.notation.books.reader import Book, Passage, read_book, read_text
from regence.notation.books.sources import UnreadableBookError
from regence.notation.diagrams.draw import draw, draw_png
from regence.notation.diagrams.text_reader import read_diagrams
from regence.notation.game_writer import write_game
from regence.notation.move_reader import read_move
from regence.notation.move_writer import write_move

__all__ = [
    "Book", "Passage", "UnreadableBookError", "draw", "draw_png", "read_book", "read_diagrams",
    "read_move", "read_text", "write_game", "write_move",
]  # fmt: skip
