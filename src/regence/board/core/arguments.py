"""Checks the arguments of public calls, so that C only ever sees values in range."""

from operator import index

import cython
from cython.cimports.regence.board.core.types import KING, PAWN

from regence.board.errors import ChessError

# What word processors and web pages make of chess text.
_PLAIN = str.maketrans(
    "‐‑‒–—―−×\u00a0\u2009\u202f\u3000",
    "-------x    ",
    "\ufeff\u200b\ufe0e\ufe0f",
)


def as_int(value: object, lowest: cython.int, highest: cython.int, name: str) -> cython.int:
    try:
        number = index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not lowest <= number <= highest:
        shown = str(number) if number.bit_length() <= 128 else f"{number.bit_length()} bits long"
        raise ChessError(shown, f"{name} must be from {lowest} to {highest}")
    return number


def as_square(value: object) -> cython.int:
    return as_int(value, 0, 63, "a square")


def as_color(value: object) -> cython.int:
    if value is True or value is False:
        return value is True
    # Mere truth would read "black" as WHITE. NumPy's booleans are not integers.
    if type(value).__module__ == "numpy" and type(value).__name__.startswith("bool"):
        return bool(value)
    return as_int(value, 0, 1, "a colour (WHITE or BLACK)")


def as_piece_type(value: object) -> cython.int:
    return as_int(value, PAWN, KING, "a piece type")


def to_ascii(text: object, name: str) -> object:
    """Any character with no plain form becomes DEL, which no notation accepts."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    plain = str.translate(text, _PLAIN)
    return plain if plain.isascii() else "".join([min(letter, "\x7f") for letter in plain])
