"""Takes out of a book's lines all that is neither move nor note, and lays fractions flat.

No line is added or removed, so each keeps its number.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from regence.notation.books.headings import starts_anew
from regence.notation.diagrams.boxed import Diagram, diagrams_in
from regence.notation.grammars import LONGEST_MOVE, Grammar, meaning_of, mended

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
_EMPHASIS = re.compile(r"(?<!_)_(?!_)|\*\*")
_FOOTNOTE = re.compile(r"\s*\[(?:Footnote|Note) (\w{1,4}):")
_SMALL_PRINT = re.compile(r"\s*\[(\w{1,3})\] (?=[A-Z\d])")
_LONGEST_FOOTNOTE = 200  # lines
_RULE = re.compile(r"(?<![\w.])(\d{1,3})[.)]?\s{0,3}([-–—_─]{3,})")
_CHUNK = re.compile(r"\S+(?: \S+)*")
_NUMBERED = re.compile(r"\(?\d{1,3}[.)]? ")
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
    for number in range(len(lines)):
        if number:
            _flatten_fractions(pages, number, grammars)
        _join_broken_cells(pages.lines, number, grammars)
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


def _is_a_move(text: str, grammars: tuple[Grammar, ...], *, or_nearly: bool = False) -> bool:
    text = re.sub(r"\[\w{1,3}\]", "", text)
    return len(text) <= LONGEST_MOVE and any(
        meaning_of(text, grammar) or (or_nearly and mended(text, grammar)) for grammar in grammars
    )


def _flatten_fractions(pages: Pages, number: int, grammars: tuple[Grammar, ...]) -> None:
    """White's move from above each rule and Black's from below it go onto the rule's line."""
    lines = pages.lines
    rules = list(_RULE.finditer(lines[number]))
    if not rules:
        return
    around = {row: list(lines[row]) for row in (number - 1, number + 1)}
    flat, is_score = "", False
    for rule, following in zip(rules, [*rules[1:], None], strict=True):
        start, end = rule.start(), following.start() if following else rule.end() + LONGEST_MOVE
        halves = []
        for row, letters in around.items():
            chunks = _CHUNK.finditer(lines[row], start, end)
            chunk = next((one for one in chunks if one.end() > rule.start(2)), None)
            if chunk and chunk.start() < rule.end():
                letters[chunk.start() : chunk.end()] = " " * len(chunk[0])
            halves.append(chunk[0] if chunk and chunk.start() < rule.end() else "...")
        is_score = is_score or any(_is_a_move(half, grammars, or_nearly=True) for half in halves)
        flat = f"{flat}   ".ljust(start) + f"{rule[1]}. {halves[0]}   {halves[1]}"
    if is_score:
        lines[number] = flat
        pages.fractions.add(number)
        for row, letters in around.items():
            lines[row] = "".join(letters).rstrip()


def _join_broken_cells(lines: list[str], number: int, grammars: tuple[Grammar, ...]) -> None:
    """In narrow columns, the rest of a move stands under its start."""
    line, below = lines[number], lines[number + 1]
    if not (
        below.startswith(" ") and _NUMBERED.match(line.lstrip()) and len(below) < 200 > len(line)
    ):
        return
    cells = list(_CHUNK.finditer(line))
    for rest in reversed(list(_CHUNK.finditer(below))):
        cell = next((one for one in reversed(cells) if one.start() <= rest.start()), None)
        if cell is None or not rest[0].strip(". ") or _is_a_move(rest[0], grammars):
            continue
        start = _NUMBERED.sub("", cell[0], count=1) if _NUMBERED.match(cell[0]) else cell[0]
        if _is_a_move(f"{start} {rest[0]}", grammars):
            line = f"{line[: cell.end()]} {rest[0]}{line[cell.end() :]}"
            below = below[: rest.start()] + " " * len(rest[0]) + below[rest.end() :]
    if below != lines[number + 1]:
        lines[number], lines[number + 1] = line, below.rstrip()
