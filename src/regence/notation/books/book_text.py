"""A book's cleaned text as one string, and a move as it is printed there."""

import re
from bisect import bisect
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate

from regence.notation.books.cleanup import Pages

ASIDE = re.compile(
    r"\[\w{1,3}\]|[*†‡¹²³⁴⁵⁶⁷⁸⁹]+(?=\s)|\$\d+|\{[^{}]{0,20000}\}|\((?:[^()]|\((?:[^()]"
    r"|\([^()]{0,200}\)){0,600}+\)){0,1500}+\)"
)
GAP = re.compile(r" {2}|[ \t]*(?:\n|$)")
NOT_A_MOVE = re.compile(r"(?i)resign|aband|rinde|drawn?\b|any\w*\b|wins|white|black|1-0|0-1|1/2")


class Setting(IntEnum):
    QUOTED = 0  # inside a sentence
    SENTENCE = 1  # it starts one
    PARAGRAPH = 2  # it starts a line, and runs on
    TABLE = 3  # each line is one move number


@dataclass(eq=False, slots=True)
class Printed:
    """One side's move. `second` is for the side whose move comes second under a number."""

    text: str
    start: int  # in the cleaned text, as is `end`
    end: int
    line: int  # from 0
    number: int | None
    second: bool
    label: int | None  # where its number starts, if that is printed just before it
    column: int  # where that number, or else the move, ends or starts in its line
    is_legible: bool = True
    setting: Setting = Setting.QUOTED
    run: int = 0
    is_beside: bool = False  # in a table whose order on the page is not that of reading
    is_in_sentence: bool = False  # its line goes on from unfinished prose
    alone: bool = False  # under its number, with nothing to show which side's it is

    @property
    def ply(self) -> int | None:
        return None if self.number is None else 2 * (self.number - 1) + self.second


class Galley:
    """`starts` has the offset in `text` of each line of the `pages`."""

    def __init__(self, pages: Pages) -> None:
        self.pages = pages
        # A move or a sentence goes on over the turn of a page.
        ends = (" " if number in pages.turns else "\n" for number in range(len(pages.lines)))
        self.text = "".join(map(str.__add__, pages.lines, ends))
        self.starts = [0, *accumulate(len(line) + 1 for line in pages.lines)]

    def line_at(self, at: int) -> int:
        return bisect(self.starts, at) - 1

    def before_on_its_line(self, move: Printed) -> str:
        at = move.start if move.label is None else move.label
        return self.text[max(at - 1000, self.starts[self.line_at(at)]) : at]

    def opens_line(self, move: Printed) -> bool:
        return not self.before_on_its_line(move).strip(" .")
