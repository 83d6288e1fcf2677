"""The endings that Regence can solve: their names, their sizes and what each one leads to."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations_with_replacement

from regence.support.messages import Message
from regence.tablebase.errors import TablebaseError

MAX_PIECES = 5
SMALL_PIECES = 4  # These tables take a moment to build, so they need no asking and no checkpoints.
BLOCK_ROWS = 512  # A row is the 64 positions that differ only in the black king's square.
METRICS = 2  # The distance to mate, and the distance to zeroing the fifty-move count.
PAWN_RANKS = 6

_STRONGEST_FIRST = "QRBNP"
_NAME = re.compile(r"K([QRBNP]*)V?K([QRBNP]*)")


class Ending:
    """One set of pieces, with the stronger side as White. `white` and `black` omit the kings.

    A table is solved in parts. With pawns, there is a part for each square of the leading pawn on
    the files a to d, and the parts of a file are numbered from the promotion backwards.
    """

    def __init__(self, number: int, white: str, black: str) -> None:
        self.number = number
        self.white = white
        self.black = black
        self.name = f"K{white}vK{black}"
        self.pieces = 2 + len(white + black)
        self.pawns = (white + black).count("P")
        if self.pawns:
            self.parts = 4 * PAWN_RANKS
            self.rows = 64 ** (self.pieces - 2)
        else:
            self.parts = 1
            self.rows = 10 * 64 ** (self.pieces - 2)  # Symmetry leaves White's king ten squares.
        self.blocks_per_side = -(-self.rows // BLOCK_ROWS)
        self.blocks_per_part = 2 * self.blocks_per_side
        self.blocks = METRICS * self.parts * self.blocks_per_part

    def __repr__(self) -> str:
        return f"<Ending {self.name}>"

    @cached_property
    def successors(self) -> tuple["Ending", ...]:
        """The other endings that one move can reach. Two bare kings need no table."""
        reached = set()
        for ours, theirs in ((self.white, self.black), (self.black, self.white)):
            for mover in (ours, *_after_promotion(ours)):
                for opponent in (theirs, *_after_capture(theirs, can_be_pawn=mover == ours)):
                    reached.add(find_ending(mover, opponent))
        return tuple(ending for ending in ENDINGS if ending in reached and ending is not self)


def _after_promotion(pieces: str) -> list[str]:
    return [pieces.replace("P", piece, 1) for piece in "QRBN"] if "P" in pieces else []


def _after_capture(pieces: str, *, can_be_pawn: bool) -> list[str]:
    return [pieces.replace(piece, "", 1) for piece in pieces if can_be_pawn or piece != "P"]


def _strength_order(pieces: str) -> tuple[int, list[int]]:
    return -len(pieces), [_STRONGEST_FIRST.index(piece) for piece in pieces]


def _list_sides() -> Iterator[tuple[str, str]]:
    sides = [
        "".join(pieces)
        for count in range(MAX_PIECES - 1)
        for pieces in combinations_with_replacement(_STRONGEST_FIRST, count)
    ]
    sides.sort(key=_strength_order)
    for place, white in enumerate(sides):
        for black in sides[place:]:
            if len(white + black) <= MAX_PIECES - 2:
                yield white, black


def _build_order(sides: tuple[str, str]) -> tuple[int, int]:
    pieces = "".join(sides)
    return len(pieces), pieces.count("P")


# Every ending comes after all those that it leads to.
BARE_KINGS, *ENDINGS = (
    Ending(number, white, black)
    for number, (white, black) in enumerate(sorted(_list_sides(), key=_build_order))
)
_BY_SIDES = {(ending.white, ending.black): ending for ending in (BARE_KINGS, *ENDINGS)}


def find_ending(one_side: str, other_side: str) -> Ending:
    """The ending of two sides' pieces, which may come in any order."""
    sides = ["".join(sorted(side, key=_STRONGEST_FIRST.index)) for side in (one_side, other_side)]
    white, black = sorted(sides, key=_strength_order)
    return _BY_SIDES[white, black]


def parse_ending(name: str) -> Ending:
    """Read a name such as KRPvKR, with either side first and in either case."""
    if not isinstance(name, str):
        raise TypeError(f"expected the name of an ending, not {type(name).__name__}")
    found = _NAME.fullmatch(name.strip().upper())
    if not found:
        reason = Message(
            "unknown_ending", "name each side's pieces with its king first, as in KRPvKR"
        )
        raise TablebaseError(name, reason)
    pieces = 2 + len(found[1] + found[2])
    if not 3 <= pieces <= MAX_PIECES:
        reason = Message(
            "ending_size",
            "Regence builds tables of 3 to {most} pieces, kings included, and this has {pieces}",
            most=MAX_PIECES,
            pieces=pieces,
        )
        raise TablebaseError(name, reason)
    return find_ending(found[1], found[2])
