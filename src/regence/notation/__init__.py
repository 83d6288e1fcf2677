"""Descriptive and other notations, old books and diagrams. See docs/library/notation.md."""

# First and whole: threads that import parts of a package at once can find them half made.
import regence.pgn  # noqa: F401
from regence.notation.books.reader import Book, Passage, read_book, read_text
from regence.notation.books.sources import UnreadableBookError
from regence.notation.diagrams.boxed import read_diagrams
from regence.notation.diagrams.drawing import draw, draw_png
from regence.notation.spelling import write_move
from regence.notation.typed import read_move
from regence.notation.typesetting import write_game

__all__ = [
    "Book", "Passage", "UnreadableBookError", "draw", "draw_png", "read_book", "read_diagrams",
    "read_move", "read_text", "write_game", "write_move",
]  # fmt: skip
