"""Takes out of a book's lines all that is neither move nor note.

No line is added or removed, so each keeps its number.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from regence.notation.books.headings import starts_anew
from regence.notation.books.layouts import flattened
from regence.notation.diagrams.text_reader import Diagram, diagrams_in
from regence.notation.grammars.combined import Grammar

_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2009\u202f\u3000•\f", " ")
    | dict.fromkeys("‐‑−‒", "-")
    | dict.fromkeys("\u00ad\ufeff\u200b\ufe0e\ufe0f\0\x1a", "")
    | {"…": "..."}
)
_PAGE = re.compile(r"\{(?:\d{1,4}|PGN \d+)\}|\[(?:Pg|Page|p\.) ?\w{1,6}\]")
_PAGE_LINE = re.compile(r"\s*[-–—\[(]?\s?(?:Page )?\d{1,3}\s?[-–—\])]?\s*")
_HEAD = re.compile(r"\s*(?:\d{1,3} +(\D{6,60})|(\D{6,60}?) +\d{1,3})")
_TITLE_WORD = re.compile(
    r"(?i)\b(?!takes|castles|resigns|pawn|king|queen|rook|knight|bishop|check|mate|game\s*$)[^\W\d_]{4}"
)
_PICTURE = re.compile(r"\[(?:Illustration|Diagram|Image)[^\[\]]{0,200}\]", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<!_)_(?!_)|\*\*|/\*|\*/")  # and proofreaders' marks
_FOOTNOTE = re.compile(r"\s*\[(?:Footnote|Note) (\w{1,4}):")
_SMALL_PRINT = re.compile(r"\s*\[(\w{1,3})\] (?=[A-Z\d])")
_LONGEST_FOOTNOTE = 200  # lines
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


@dataclass
class Pages:
    """Lines are counted from 0."""

    lines: list[str]
    diagrams: list[Diagram] = field(default_factory=list)
    pictures: list[int] = field(default_factory=list)  # where a diagram was that is not text
    footnotes: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # by their marks
    fractions: set[int] = field(default_factory=set)  # lines that were the rules of some
    turns: set[int] = field(default_factory=set)  # the empty lines from one page to the next


def cleaned(lines: list[str], grammars: tuple[Grammar, ...]) -> Pages:
    pages = Pages([line.translate(_PLAIN).expandtabs().rstrip() for line in [*lines, ""]])
    pages.diagrams = list(diagrams_in(pages.lines))
    for diagram in pages.diagrams:
        pages.lines[diagram.first : diagram.last + 1] = [""] * (diagram.last + 1 - diagram.first)
    heads = _running_heads(pages.lines)
    for number, line in enumerate(pages.lines):
        pages.pictures += [number] * bool(_PICTURE.search(line))
        is_turn = number in heads or _is_page_number(pages.lines, number, line)
        is_turn = is_turn or bool(_PAGE.fullmatch(line.strip()))
        for pattern in (_PAGE, _PICTURE):
            line = pattern.sub(lambda found: " " * len(found[0]), line)
        for old, new in _LATEX if "\\" in line else ():
            line = re.sub(old, new, line)
        is_blank = is_turn or not line.strip(" *")
        pages.lines[number] = "" if is_blank else _EMPHASIS.sub("", line).rstrip()
        pages.turns.update([number] * is_turn)
    for number in sorted(pages.turns):
        for step in (-1, 1):
            near = number + step
            while 0 <= near < len(lines) and not pages.lines[near] and near not in pages.turns:
                pages.turns.add(near)
                near += step
    _lift_footnotes(pages)
    pages.fractions = flattened(pages.lines, grammars)
    return pages


def _running_heads(lines: list[str]) -> set[int]:
    """A title beside a page's number: in capitals and set apart from it, or often repeated."""
    titles = {
        number: title
        for number, line in enumerate(lines)
        if len(line) < 140 and (head := _HEAD.fullmatch(line))
        if _TITLE_WORD.search(title := (head[1] or head[2]).strip()) and not starts_anew(line)
    }
    counts = Counter(titles.values())
    return {
        number
        for number, title in titles.items()
        if not (lines[number - 1] and lines[number + 1])
        and (counts[title] >= 3 or (title.isupper() and "  " in lines[number].strip()))
    }


def _is_page_number(lines: list[str], number: int, line: str) -> bool:
    """Not the rank of a move that was broken just before it."""
    ends_a_move = (
        number
        and len(line.strip()) == 1
        and re.search(r"[-–— ](?:Kt|[KQRBNS])$", lines[number - 1])
    )
    return bool(_PAGE_LINE.fullmatch(line)) and not ends_a_move


def _lift_footnotes(pages: Pages) -> None:
    lines = pages.lines
    for first, line in enumerate(lines):
        if opening := _FOOTNOTE.match(line):
            depth, last = 0, first
            for last in range(first, min(len(lines), first + _LONGEST_FOOTNOTE)):
                depth += lines[last].count("[") - lines[last].count("]")
                if depth <= 0:
                    break
            else:
                last = first
        elif (opening := _SMALL_PRINT.match(line)) and (not first or not lines[first - 1]):
            last = next((n for n in range(first, len(lines)) if not lines[n]), len(lines)) - 1
        else:
            continue
        text = " ".join(lines[first : last + 1])[opening.end() :]
        pages.footnotes.setdefault(opening[1], []).append(
            (first, " ".join(text.split()).removesuffix("]"))
        )
        lines[first : last + 1] = [""] * (last + 1 - first)
