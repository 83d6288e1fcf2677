"""A book's cleaned text as one string, and the moves that are printed in it."""

import re
from bisect import bisect
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate

from regence.notation.books.cleanup import Pages

# This matches what may interrupt a score: a footnote mark, a NAG, or a remark in brackets.
ASIDE = re.compile(
    r"\[\w{1,3}\]|[*†‡¹²³⁴⁵⁶⁷⁸⁹]+(?=\s)|\$\d+|\{[^{}]{0,20000}\}|\((?:[^()]|\((?:[^()]"
    r"|\([^()]{0,200}\)){0,600}+\)){0,1500}+\)"
)
COLUMN_GAP = re.compile(r" {2}|[ \t]*(?:\n|$)")
# These words stand in the place of a move at the end of a score.
CLOSING_WORD = re.compile(r"(?i)resign|aband|rinde|drawn?\b|any\w*\b|wins|white|black|1-0|0-1|1/2")

_MAX_LOOKBEHIND = 1000  # Characters. It bounds the work on a text with no line breaks.


class Placement(IntEnum):
    """How a move is placed on the page. The higher it is, the likelier the move is in a score."""

    INSIDE_SENTENCE = 0
    STARTS_SENTENCE = 1
    PARAGRAPH = 2  # The moves start a line and run on.
    TABLE = 3  # Each line has one move number.


@dataclass(eq=False, slots=True)
class PrintedMove:
    """One side's move as it stands in the text. A run is an unbroken series of these."""

    text: str
    start: int  # Offsets are in `BookText.text`.
    end: int
    line: int  # Lines count from 0.
    number: int | None
    is_second: bool  # It comes second under its number. That is Black, unless Black began.
    number_start: int | None  # The offset of its number, if that is printed just before it.
    column: int  # Where that number ends in its line, or else where the move starts.
    is_legible: bool = True
    placement: Placement = Placement.INSIDE_SENTENCE
    run: int = 0
    in_parallel_columns: bool = False  # Its table's order on the page is not that of reading.
    continues_prose: bool = False  # The line above it ends in an unfinished sentence.
    side_unknown: bool = False  # It is alone under its number, and may be either side's.

    @property
    def ply(self) -> int | None:
        if self.number is None:
            return None
        return 2 * self.number - (1 if self.is_second else 2)

    @property
    def has_number(self) -> bool:
        """Whether its number is printed just before it."""
        return self.number_start is not None

    @property
    def starts_pair(self) -> bool:
        """Whether it is the first move under a printed number."""
        return self.number_start is not None and not self.is_second

    @property
    def full_start(self) -> int:
        """Where it starts, including its number."""
        return self.start if self.number_start is None else self.number_start


class BookText:
    """The cleaned lines joined into `text`.

    For each line, `line_starts` has its offset and `source_lines` has its number in the file.
    """

    def __init__(self, pages: Pages, source_lines: list[int]) -> None:
        self.pages = pages
        self.source_lines = source_lines
        # A move or a sentence goes on across a page break.
        self.text = "".join(
            line + (" " if index in pages.page_breaks else "\n")
            for index, line in enumerate(pages.lines)
        )
        self.line_starts = [0, *accumulate(len(line) + 1 for line in pages.lines)]

    def line_at(self, at: int) -> int:
        return bisect(self.line_starts, at) - 1

    def line_start_at(self, at: int) -> int:
        return self.line_starts[self.line_at(at)]

    def line_before(self, at: int) -> str:
        """The text before an offset on its line."""
        return self.text[max(at - _MAX_LOOKBEHIND, self.line_start_at(at)) : at]

    def starts_line(self, move: PrintedMove) -> bool:
        return not self.line_before(move.full_start).strip(" .")


def number_of_ply(ply: int) -> int:
    """The move number under which a half-move is printed."""
    return ply // 2 + 1
