"""Removes diagrams, page numbers, running heads, markup and footnotes from a book's lines.

No line is added or removed, so each keeps its number.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from regence.notation.books.headings import is_heading
from regence.notation.books.layouts import flatten_layouts
from regence.notation.diagrams.text_reader import Diagram, find_diagrams
from regence.notation.grammars.combined import Grammar

_NORMALIZE = str.maketrans(
    dict.fromkeys("\u00a0\u2009\u202f\u3000•\f", " ")
    | dict.fromkeys("‐‑−‒", "-")
    | dict.fromkeys("\u00ad\ufeff\u200b\ufe0e\ufe0f\0\x1a", "")
    | {"…": "..."}
)
_PAGE_MARK = re.compile(r"\{(?:\d{1,4}|PGN \d+)\}|\[(?:Pg|Page|p\.) ?\w{1,6}\]")
_PAGE_NUMBER = re.compile(r"\s*[-–—\[(]?\s?(?:Page )?\d{1,3}\s?[-–—\])]?\s*")
_UNFINISHED_MOVE = re.compile(r"[-–— ](?:Kt|[KQRBNS])$")
_RUNNING_HEAD = re.compile(r"\s*(?:\d{1,3} +(\D{6,60})|(\D{6,60}?) +\d{1,3})")
_TITLE_WORD = re.compile(
    r"(?i)\b(?!takes|castles|resigns|pawn|king|queen|rook|knight|bishop|check|mate|game\s*$)[^\W\d_]{4}"
)
_PICTURE = re.compile(r"\[(?:Illustration|Diagram|Image)[^\[\]]{0,200}\]", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<!_)_(?!_)|\*\*|/\*|\*/")  # It also matches proofreaders' marks.
_FOOTNOTE = re.compile(r"\s*\[(?:Footnote|Note) (\w{1,4}):")
_FOOTNOTE_PARAGRAPH = re.compile(r"\s*\[(\w{1,3})\] (?=[A-Z\d])")
_MAX_FOOTNOTE_LINES = 200
_LATEX = (
    (r"\\backslash ?", r"\\"),
    (r"\\([{}])", r"\1"),
    (r"\\(?:text|mathrm|mbox|rm)\s*\{([^{}]*)\}", r"\1"),
    (r"\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"\1, \2"),
    (r"\\times", "x"),
    (r"\\ddag(?:ger)?", "‡"),
    (r"\\dag(?:ger)?", "†"),
    (r"\\q?quad|\\[;,:! ]|~", " "),
    (r"\$", ""),
    (r"(?<=\S) {2,}", " "),
)


class Footnote(NamedTuple):
    line: int
    text: str


@dataclass
class Pages:
    """The cleaned lines, and what was taken out of them. Lines count from 0."""

    lines: list[str]
    diagrams: list[Diagram] = field(default_factory=list)
    picture_lines: list[int] = field(default_factory=list)  # Each held a diagram that is not text.
    footnotes: dict[str, list[Footnote]] = field(default_factory=dict)  # The keys are their marks.
    fraction_lines: set[int] = field(default_factory=set)  # Each held the rules of fractions.
    page_breaks: set[int] = field(default_factory=set)  # The blank lines between two pages.


def clean_pages(lines: list[str], grammars: tuple[Grammar, ...]) -> Pages:
    pages = Pages([line.translate(_NORMALIZE).expandtabs().rstrip() for line in [*lines, ""]])
    pages.diagrams = list(find_diagrams(pages.lines))
    for diagram in pages.diagrams:
        _blank_out(pages.lines, diagram.first_line, diagram.last_line)
    running_heads = _find_running_heads(pages.lines)
    for index, line in enumerate(pages.lines):
        if _PICTURE.search(line):
            pages.picture_lines.append(index)
        if index in running_heads or _is_page_number(pages.lines, index):
            pages.page_breaks.add(index)
            pages.lines[index] = ""
        else:
            pages.lines[index] = _remove_markup(line)
    _widen_page_breaks(pages)
    _extract_footnotes(pages)
    pages.fraction_lines = flatten_layouts(pages.lines, grammars)
    return pages


def _blank_out(lines: list[str], first: int, last: int) -> None:
    lines[first : last + 1] = [""] * (last + 1 - first)


def _remove_markup(line: str) -> str:
    for pattern in (_PAGE_MARK, _PICTURE):  # Spaces keep the columns in place.
        line = pattern.sub(lambda found: " " * len(found[0]), line)
    if "\\" in line:
        for old, new in _LATEX:
            line = re.sub(old, new, line)
    return _EMPHASIS.sub("", line).rstrip() if line.strip(" *") else ""


def _widen_page_breaks(pages: Pages) -> None:
    """The blank lines around a page number are part of the break, and do not end a paragraph."""
    last = len(pages.lines) - 2  # The very last line was added, and must stay a line break.
    for index in sorted(pages.page_breaks):
        for step in (-1, 1):
            near = index + step
            while 0 <= near <= last and not pages.lines[near] and near not in pages.page_breaks:
                pages.page_breaks.add(near)
                near += step


def _find_running_heads(lines: list[str]) -> set[int]:
    """The lines that have a title beside a page number: in capitals, or often repeated."""
    titles = {}
    for index, line in enumerate(lines):
        head = _RUNNING_HEAD.fullmatch(line) if len(line) < 140 else None
        title = (head[1] or head[2]).strip() if head else ""
        if title and _TITLE_WORD.search(title) and not is_heading(line):
            titles[index] = title
    counts = Counter(titles.values())
    heads = set()
    for index, title in titles.items():
        is_inside_paragraph = lines[index - 1] and lines[index + 1]
        is_set_apart = title.isupper() and "  " in lines[index].strip()
        if not is_inside_paragraph and (counts[title] >= 3 or is_set_apart):
            heads.add(index)
    return heads


def _is_page_number(lines: list[str], index: int) -> bool:
    line = lines[index]
    if _PAGE_MARK.fullmatch(line.strip()):
        return True
    # A single digit may be the rank of a move that was broken at the end of the line above.
    if index and len(line.strip()) == 1 and _UNFINISHED_MOVE.search(lines[index - 1]):
        return False
    return bool(_PAGE_NUMBER.fullmatch(line))


def _extract_footnotes(pages: Pages) -> None:
    lines = pages.lines
    for first, line in enumerate(lines):
        starts_paragraph = first == 0 or not lines[first - 1]
        if opening := _FOOTNOTE.match(line):
            last = _line_of_closing_bracket(lines, first)
        elif starts_paragraph and (opening := _FOOTNOTE_PARAGRAPH.match(line)):
            last = lines.index("", first) - 1
        else:
            continue
        text = " ".join(lines[first : last + 1])[opening.end() :]
        footnote = Footnote(first, " ".join(text.split()).removesuffix("]"))
        pages.footnotes.setdefault(opening[1], []).append(footnote)
        _blank_out(lines, first, last)


def _line_of_closing_bracket(lines: list[str], first: int) -> int:
    """A footnote that is never closed is taken to have only its first line."""
    depth = 0
    for index in range(first, min(len(lines), first + _MAX_FOOTNOTE_LINES)):
        depth += lines[index].count("[") - lines[index].count("]")
        if depth <= 0:
            return index
    return first
