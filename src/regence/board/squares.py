"""Squares are the integers from A1 = 0 to H8 = 63, rank by rank."""

from operator import index

from regence.board.base_errors import ChessError, out_of_range
from regence.support.messages import Message

Square = int

FILE_NAMES = "abcdefgh"
RANK_NAMES = "12345678"
SQUARES = range(64)
SQUARE_NAMES = tuple(file + rank for rank in RANK_NAMES for file in FILE_NAMES)

A1, B1, C1, D1, E1, F1, G1, H1 = range(0, 8)
A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)


def _check_index(limit: int, value: int, name: str) -> int:
    if not 0 <= index(value) < limit:
        raise out_of_range(str(value), name, 0, limit - 1)
    return index(value)


def square(file_index: int, rank_index: int) -> Square:
    """The square on a file and a rank, both counted from 0."""
    return _check_index(8, file_index, "a file") + 8 * _check_index(8, rank_index, "a rank")


def square_file(square: Square) -> int:
    """The file of a square, from 0 for the a-file to 7 for the h-file."""
    return _check_index(64, square, "a square") & 7


def square_rank(square: Square) -> int:
    """The rank of a square, from 0 for the first rank to 7 for the eighth."""
    return _check_index(64, square, "a square") >> 3


def square_name(square: Square) -> str:
    """The name of a square, such as "e4"."""
    return SQUARE_NAMES[_check_index(64, square, "a square")]


def square_distance(a: Square, b: Square) -> int:
    """The number of king moves from one square to another."""
    return max(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)))


def square_mirror(square: Square) -> Square:
    """The square reflected top to bottom, so that e2 becomes e7."""
    return _check_index(64, square, "a square") ^ 56


def parse_square(name: str) -> Square:
    """The square with a name such as "e4"."""
    if not isinstance(name, str):
        raise TypeError(f"a square's name must be a str, not {type(name).__name__}")
    if name.lower() not in SQUARE_NAMES:
        reason = Message("bad_square_name", "a square is a file from a to h and a rank from 1 to 8")
        raise ChessError(name, reason)
    return SQUARE_NAMES.index(name.lower())
