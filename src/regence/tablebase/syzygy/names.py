"""The names of Syzygy files, such as KRPvKR.rtbw."""

import re

MAX_PIECES = 7
SUFFIXES = (".rtbw", ".rtbz")  # WDL and DTZ
PIECE_LETTERS = "KQRBNP"  # in the order that names use

_ENDING = re.compile("KQ*R*B*N*P*vKQ*R*B*N*P*")


def normalize(ending: str) -> str:
    """An ending as its files are named. The side with more pieces, or better ones, is first."""
    white, black = ending.split("v", 1)
    sides = [sorted(map(PIECE_LETTERS.index, side)) for side in (white, black)]
    sides.sort(key=lambda side: (-len(side), side))
    return "v".join("".join(PIECE_LETTERS[piece] for piece in side) for side in sides)


def piece_count(ending: str) -> int:
    return len(ending) - 1


def is_table_file(name: str) -> bool:
    ending, dot, suffix = name.partition(".")
    return (
        dot + suffix in SUFFIXES
        and 3 <= piece_count(ending) <= MAX_PIECES
        and _ENDING.fullmatch(ending) is not None
        and ending == normalize(ending)
    )
