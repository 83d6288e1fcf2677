"""Splits a line without headings into tokens: a title, a name, a date, a number and so on."""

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


class Token(NamedTuple):
    shape: Shape
    text: str


def tokenize(cells: list[str], *, by_commas: bool) -> list[list[Token]]:
    """The tokens of each cell. A comma may be that of "Tal, Mikhail", so it separates less."""
    found: list[list[Token]] = []
    before: list[Token] = []
    for index, cell in enumerate(cells):
        has_name = any(token.shape == "text" for token in before)
        if not cell or (index and is_blank(cell)):
            tokens = []
        elif index == 0 and len(cells) > 1 and _PLACE.fullmatch(cell):
            tokens = [Token("place", cell)]
        elif has_name:
            tokens = _after_the_name(cell, by_commas=by_commas)
        else:
            tokens = _split(_without_place(cell, is_alone=len(cells) == 1), has_name=False)
        start = len(before)
        for token in tokens:
            before.append(_in_context(token, before))
        found.append(before[start:])
    return found


def _without_place(cell: str, *, is_alone: bool) -> str:
    """Remove a leading number, as in "1. Jan 1950", but not the day of "12 March 2014"."""
    first = next(details_in(cell), None)
    if first and first.start == 0:
        is_all = is_alone and DATE.match(cell) and not any(map(str.islower, cell[first.end :]))
        if not (is_all and re.match(r"\d+\. \D", cell)):
            return cell
    return _LEADING_PLACE.sub("", cell)


def _after_the_name(cell: str, *, by_commas: bool) -> list[Token]:
    # In "Timman, Jan 1950", Jan is not a month.
    if PART_OF_A_DATE.fullmatch(cell) and not (by_commas and re.search(r"\d{4}", cell)):
        return [Token("date", cell)]
    tokens = _split(cell, has_name=True)
    shapes = [token.shape for token in tokens if token.shape not in ("text", "remark")]
    if by_commas or len(shapes) == len(tokens):
        return tokens
    # The words of "Mother: 07700 900123" and of "SK Baden 1922" belong together.
    private = [shape for shape in shapes if shape in PRIVATE]
    if not private:
        return [Token("text", cell)]
    return [Token(private[0], cell)] if private == shapes else tokens


def _split(cell: str, *, has_name: bool) -> list[Token]:
    if SECTION.fullmatch(cell):
        return [Token("text", cell)]
    if _NUMBER.fullmatch(cell):
        return [Token("number", cell)]
    if re.fullmatch(r"\d\d?([.,]\d\d?)?", cell):
        return [Token("small", cell)]
    tokens: list[Token] = []
    start = 0
    for detail in details_in(cell):
        tokens += _words(cell[start : detail.start].rstrip("([<"), has_name=has_name)
        tokens.append(Token(detail.kind, cell[detail.start : detail.end]))
        has_name = has_name or any(token.shape == "text" for token in tokens)
        start = detail.end
    return tokens + _words(cell[start:].lstrip(")]>.") if start else cell, has_name=has_name)


def _words(text: str, *, has_name: bool) -> list[Token]:
    words = text.split()
    tokens: list[Token] = []
    run: list[str] = []

    def end_run() -> None:
        if joined := " ".join(run).strip(_PUNCTUATION):
            is_apart = any(token.shape == "text" for token in tokens)
            tokens.append(Token("remark" if is_apart else "text", joined))
        run.clear()

    shapes = [_shape(word.strip("()[],")) for word in words]
    last_text = max((index for index, shape in enumerate(shapes) if shape == "text"), default=-1)
    for index, (word, shape) in enumerate(zip(words, shapes, strict=True)):
        # In "Wei TAN", TAN is a surname and not Tanzania.
        is_surname = not (has_name or index > 1 or tokens) or index < last_text
        is_in_name = (shape == "federation" and is_surname) or (
            shape == "title" and 0 < index < last_text
        )
        if word in ("-", "–", "—"):
            end_run()
        elif shape == "text" or is_in_name:
            run.append(word)
        else:
            end_run()
            tokens.append(Token(shape, word.strip("()[],")))
    end_run()
    return tokens


def _shape(word: str) -> Shape:
    if re.fullmatch(r"\d{6,9}", word):
        return "long"
    if _NUMBER.fullmatch(word):
        return "number"
    if word in TITLES:
        return "title"
    return "federation" if word in FEDERATIONS else "text"


def _in_context(token: Token, before: list[Token]) -> Token:
    """Only the first text of a line, and one that follows it at once, can be its name."""
    names = [token for token in before if token.shape == "text"]
    if not names or token.shape not in ("text", "remark"):
        return token
    follows = len(names) == 1 and before[-1].shape == token.shape == "text"
    is_initial = follows and len(token.text) == 1 and " " not in names[0].text
    if token.text.lower() in _SEXES and not is_initial:
        return Token("sex", token.text)
    return token if follows else Token("remark", token.text)
