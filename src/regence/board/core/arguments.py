"""Checks the arguments of public calls, so that C only ever sees values in range."""

from operator import index

import cython
from cython.cimports.regence.board.core.types import KING, PAWN

from regence.board.base_errors import out_of_range

# Undoes what word processors and web pages do to chess text: dashes, odd spaces and marks.
_PLAIN = str.maketrans(
    "‐‑‒–—―−×\u00a0\u2009\u202f\u3000",
    "-------x    ",
    "\ufeff\u200b\ufe0e\ufe0f",
)


def as_int(value: object, lowest: cython.int, highest: cython.int, name: str) -> cython.int:
    """An integer from `lowest` to `highest`. `name` says what it is, for the error."""
    try:
        number = index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not lowest <= number <= highest:
        text = str(number) if number.bit_length() <= 128 else f"{number.bit_length()} bits long"
        raise out_of_range(text, name, lowest, highest)
    return number


def as_square(value: object) -> cython.int:
    return as_int(value, 0, 63, "a square")


def as_color(value: object) -> cython.int:
    if value is True or value is False:
        return value is True
    # Testing for truth would read "black" as WHITE. NumPy's booleans are not integers.
    if type(value).__module__ == "numpy" and type(value).__name__.startswith("bool"):
        return bool(value)
    return as_int(value, 0, 1, "a colour (WHITE or BLACK)")


def as_piece_type(value: object) -> cython.int:
    return as_int(value, PAWN, KING, "a piece type")


def to_ascii(text: object, name: str) -> object:
    """The text in ASCII. A character with no plain form becomes DEL, which no notation accepts."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    plain = str.translate(text, _PLAIN)
    return plain if plain.isascii() else "".join([min(letter, "\x7f") for letter in plain])
