"""The 960 starting positions, in Scharnagl's numbering. The orthodox one is 518."""

from functools import cache
from itertools import combinations

from regence.board.variants.description import Variant

_RULES = (
    "Fischer Random: the pieces are shuffled.",
    "The pieces start in one of 960 orders, the same for both sides: bishops on opposite colours,"
    " and the king between the rooks.",
    "To castle, move the king onto its rook. They end where they would in chess, even if the king"
    " is there already.",
    "Their paths must be empty, and the king may not start in, cross or land in check.",
)
VARIANTS = (Variant("chess960", 0, "Chess960", _RULES),)

_KNIGHT_PLACES = tuple(combinations(range(5), 2))


def starting_fen(number: int) -> str:
    """The first four FEN fields of the starting position with a number from 0 to 959."""
    row = [""] * 8
    number, light = divmod(number, 4)
    number, dark = divmod(number, 4)
    number, queen = divmod(number, 6)
    row[2 * light + 1] = row[2 * dark] = "b"
    free = [file for file in range(8) if not row[file]]
    row[free.pop(queen)] = "q"
    for place in reversed(_KNIGHT_PLACES[number]):
        row[free.pop(place)] = "n"
    for file, letter in zip(free, "rkr", strict=True):
        row[file] = letter
    black = "".join(row)
    return f"{black}/pppppppp/8/8/8/8/PPPPPPPP/{black.upper()} w KQkq -"


@cache
def _numbers_by_fen() -> dict[str, int]:
    return {starting_fen(number): number for number in range(960)}


def scharnagl_number(epd: str) -> int | None:
    """The number of the starting position with these four FEN fields, if it is one."""
    return _numbers_by_fen().get(epd)
