"""Reads boxed text diagrams, as books and this package print them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.board.piece import Piece
from regence.board.setup import Setup
from regence.notation.grammars.algebraic import FIGURINES

_ROW = re.compile(r"[|│](?:[^|│\n]{1,6}[|│]){8}")
_RULE = re.compile(r"(?=.*?[-=_─]{3})[-+|=_─┼├┤┌┐└┘┬┴│\s]*+")
_FILES = re.compile(r"(?i)(?:\s*+(?:[a-h]\s++){7}[a-h])+\s*")
_MAN = re.compile(r"(?P<before>[#^*°]?) ?(?P<letter>Kt|kt|[KQRBNSPkqrbnsp♔-♟])(?P<after>\*?)")
_EMPTY = re.compile(r"[\s.:*°#/·^_-]*")


class Diagram(NamedTuple):
    men: Setup
    first: int  # of its lines, counted from 0
    last: int
    fault: str = ""  # about a square that could not be read


def diagrams_in(lines: Sequence[str]) -> Iterator[Diagram]:
    """Those that stand side by side come from left to right."""
    rows: list[int] = []
    for number, line in enumerate(lines):
        if (
            line.count("|") + line.count("│") >= 9
            and _ROW.search(line)
            and not _RULE.fullmatch(line)
        ):
            rows = [*rows, number] if rows and number - rows[-1] <= 3 else [number]
        if len(rows) == 8:
            first, last = rows[0], rows[-1]
            first -= first > 0 and bool(_RULE.fullmatch(lines[first - 1]))
            for pattern in (_RULE, _FILES):
                last += last + 1 < len(lines) and bool(pattern.fullmatch(lines[last + 1]))
            top, bottom = (re.match(r"\s*(\d?)", lines[row]) for row in (rows[0], rows[-1]))
            is_turned = bool(top and bottom and (top[1], bottom[1]) == ("1", "8"))
            for ranks in zip(*(_ROW.findall(lines[row]) for row in rows), strict=False):
                cells = [cell.strip() for rank in ranks for cell in re.split("[|│]", rank)[1:-1]]
                men, fault = _men_in(cells[::-1] if is_turned else cells)
                yield Diagram(men, first, last, fault)
            rows = []


def _men_in(cells: list[str]) -> tuple[Setup, str]:
    """From a8 to h1. Black is in lower case, or has a # before or a * after the letter."""
    men, fault = Setup(), ""
    found = [_MAN.fullmatch(cell) for cell in cells]
    # A star before a letter marks a man that can be taken, unless nothing else tells the colours.
    stars_are_black = not any(
        man
        and (
            man["letter"].islower()
            or man["before"] == "#"
            or man["after"]
            or man["letter"] in FIGURINES
        )
        for man in found
    )
    for place, (cell, man) in enumerate(zip(cells, found, strict=True)):
        if man:
            letter = FIGURINES.get(man["letter"]) or {"KT": "N", "S": "N"}.get(
                man["letter"].upper(), man["letter"].upper()
            )
            black = (
                man["letter"].islower()
                or man["letter"] >= "♚"
                or man["before"] == "#"
                or man["after"]
            )
            black = black or (stars_are_black and man["before"] == "*")
            men.pieces[place ^ 56] = Piece.from_symbol(letter.lower() if black else letter)
        elif not _EMPTY.fullmatch(cell):
            fault = f"{cell!r} on {'abcdefgh'[place & 7]}{8 - place // 8} is not a man"
    # A king and a rook at home are taken not to have moved.
    for right, king, rook in (("K", 4, 7), ("Q", 4, 0), ("k", 60, 63), ("q", 60, 56)):
        wanted = map(Piece.from_symbol, "KR" if right.isupper() else "kr")
        men.castling += right * ([men.pieces.get(king), men.pieces.get(rook)] == list(wanted))
    return men, fault


def read_diagrams(text: str) -> list[Setup]:
    """Every boxed diagram in a text, with White to move."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    lines = text.splitlines()
    found = list(diagrams_in(lines))
    for diagram in found:
        if diagram.fault:
            raise ChessError(f"the diagram at line {diagram.first + 1}", diagram.fault)
    return [diagram.men for diagram in found]
