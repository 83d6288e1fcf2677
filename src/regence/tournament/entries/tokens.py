"""Tells apart what stands on a line without headings: a title, a name, a date, a number…"""

import re
from typing import Literal, NamedTuple, TypeAlias

from regence.tournament.entrants import TITLES, is_blank
from regence.tournament.entries.birth_dates import DATE, PART_OF_A_DATE
from regence.tournament.entries.federations import FEDERATIONS
from regence.tournament.entries.private_details import details_in

# "text" may be a name, or its second part. "remark" is any text that stands apart from the name.
Shape: TypeAlias = Literal[
    "text", "remark", "title", "federation", "place", "small", "number", "year", "long", "sex",
    "date", "age", "mail", "phone",
]  # fmt: skip
PRIVATE: tuple[Shape, ...] = ("date", "age", "mail", "phone")

SECTION = re.compile(
    r"(under|over|class|form|year|grade|group) \d.*|(.* )?(section|division)( .*)?", re.I
)
_PLACE = re.compile(r"#?\d{1,3}[.)]?")
_LEADING_PLACE = re.compile(r"^(\d{1,4}[.)]|[-*•]|\d{1,3}(?= \D)) +")
_NUMBER = re.compile(r"(\d{3,5}|0|\d[.,'’ ]\d{3})([.,]0+)?[*?P]?|unrated|unr", re.I)
_SEXES = "m f w male female boy girl man woman".split()
_PUNCTUATION = " -–—:,;/|"


class Piece(NamedTuple):
    shape: Shape
    text: str


def pieces_of(cells: list[str], *, by_commas: bool) -> list[list[Piece]]:
    """Those of each cell. A comma may be the one in "Tal, Mikhail", so it separates less surely."""
    found: list[list[Piece]] = []
    before: list[Piece] = []
    for at, cell in enumerate(cells):
        has_name = any(it.shape == "text" for it in before)
        if not cell or (at and is_blank(cell)):
            pieces = []
        elif at == 0 and len(cells) > 1 and _PLACE.fullmatch(cell):
            pieces = [Piece("place", cell)]
        elif has_name:
            pieces = _after_the_name(cell, by_commas=by_commas)
        else:
            pieces = _split(_without_place(cell, is_alone=len(cells) == 1), has_name=False)
        start = len(before)
        for piece in pieces:
            before.append(_in_context(piece, before))
        found.append(before[start:])
    return found


def _without_place(cell: str, *, is_alone: bool) -> str:
    """A date such as "12 March 2014" has no place, but the whole line "1. Jan 1950" has one."""
    first = next(details_in(cell), None)
    if first and first.start == 0:
        is_all = is_alone and DATE.match(cell) and not any(map(str.islower, cell[first.end :]))
        if not (is_all and re.match(r"\d+\. \D", cell)):
            return cell
    return _LEADING_PLACE.sub("", cell)


def _after_the_name(cell: str, *, by_commas: bool) -> list[Piece]:
    # In "Timman, Jan 1950" it is no month.
    if PART_OF_A_DATE.fullmatch(cell) and not (by_commas and re.search(r"\d{4}", cell)):
        return [Piece("date", cell)]
    pieces = _split(cell, has_name=True)
    shapes = [it.shape for it in pieces if it.shape not in ("text", "remark")]
    if by_commas or len(shapes) == len(pieces):
        return pieces
    # The words of "Mother: 07700 900123" and of "SK Baden 1922" belong together.
    private = [it for it in shapes if it in PRIVATE]
    if not private:
        return [Piece("text", cell)]
    return [Piece(private[0], cell)] if private == shapes else pieces


def _split(cell: str, *, has_name: bool) -> list[Piece]:
    if SECTION.fullmatch(cell):
        return [Piece("text", cell)]
    if _NUMBER.fullmatch(cell):
        return [Piece("number", cell)]
    if re.fullmatch(r"\d\d?([.,]\d\d?)?", cell):
        return [Piece("small", cell)]
    pieces: list[Piece] = []
    start = 0
    for detail in details_in(cell):
        pieces += _words(cell[start : detail.start].rstrip("([<"), has_name=has_name)
        pieces.append(Piece(detail.kind, cell[detail.start : detail.end]))
        has_name, start = has_name or any(it.shape == "text" for it in pieces), detail.end
    return pieces + _words(cell[start:].lstrip(")]>.") if start else cell, has_name=has_name)


def _words(text: str, *, has_name: bool) -> list[Piece]:
    words = text.split()
    pieces: list[Piece] = []
    run: list[str] = []

    def end_run() -> None:
        if joined := " ".join(run).strip(_PUNCTUATION):
            is_apart = any(it.shape == "text" for it in pieces)
            pieces.append(Piece("remark" if is_apart else "text", joined))
        run.clear()

    shapes = [_shape(word.strip("()[],")) for word in words]
    last_text = max((at for at, shape in enumerate(shapes) if shape == "text"), default=-1)
    for at, (word, shape) in enumerate(zip(words, shapes, strict=True)):
        # In "Wei TAN" it is a surname, and not Tanzania.
        is_surname = not (has_name or at > 1 or pieces) or at < last_text
        is_in_name = (shape == "federation" and is_surname) or (
            shape == "title" and 0 < at < last_text
        )
        if word in ("-", "–", "—"):
            end_run()
        elif shape == "text" or is_in_name:
            run.append(word)
        else:
            end_run()
            pieces.append(Piece(shape, word.strip("()[],")))
    end_run()
    return pieces


def _shape(word: str) -> Shape:
    if re.fullmatch(r"\d{6,9}", word):
        return "long"
    if _NUMBER.fullmatch(word):
        return "number"
    if word in TITLES:
        return "title"
    return "federation" if word in FEDERATIONS else "text"


def _in_context(piece: Piece, before: list[Piece]) -> Piece:
    """Only the first text of a line, and one that follows it at once, can be its name."""
    names = [it for it in before if it.shape == "text"]
    if not names or piece.shape not in ("text", "remark"):
        return piece
    follows = len(names) == 1 and before[-1].shape == piece.shape == "text"
    is_initial = follows and len(piece.text) == 1 and " " not in names[0].text
    if piece.text.lower() in _SEXES and not is_initial:
        return Piece("sex", piece.text)
    return piece if follows else Piece("remark", piece.text)
