"""Sets a whole game as a book would: in a line, in columns or as fractions."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from regence.board.errors import ChessError, type_name
from regence.board.variants import ORTHODOX
from regence.notation.grammars.names import notation_named
from regence.notation.move_matcher import Standing
from regence.notation.move_writer import spelt
from regence.pgn.export_format import write_tags
from regence.pgn.game import Game
from regence.pgn.nodes import ChildNode, GameNode

LAYOUTS = ("line", "columns", "fractions")
GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}

_WIDTH = 79
_GLUE = "\0"  # a space at which no line may break
_COMMAND = re.compile(r"\[%\w+[^\[\]]*\]")


class _Entry(NamedTuple):
    number: int
    white: bool
    text: str
    note: str


class _Row(NamedTuple):
    number: int
    white: str
    black: str


def check_layout(layout: str) -> None:
    if layout not in LAYOUTS:
        raise ChessError(str(layout), f"the layouts are {', '.join(LAYOUTS)}")


def write_game(game: Game, notation: str = "descriptive", layout: str = "line") -> str:
    """With its tags, notes and variations. A variant other than Chess960 is left in PGN."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a regence.pgn.Game, not {type_name(game)}")
    notation = notation_named(notation)
    check_layout(layout)
    if not game._playable or game.board().variant not in ORTHODOX:
        return str(game)
    entries = list(_entries(game, Standing.at(game.board()), notation))
    result = game.headers.get("Result", "*")
    if layout == "line":
        parts = [_filled(f"{_note(game.comment)} {_in_line(entries)} {result}")]
    else:
        parts = [_filled(_note(game.comment)), *_tables(entries, layout), result]
    return "\n\n".join(filter(None, (write_tags(game.headers).rstrip(), *parts)))


def _note(comment: str) -> str:
    text = " ".join(_COMMAND.sub("", comment).translate(str.maketrans("{}", "()")).split())
    return f"{{{text}}}" if text else ""


def _entry(node: ChildNode, standing: Standing, notation: str, more: str = "") -> _Entry:
    text = spelt(standing, node.move, notation)
    glyph = next((GLYPHS[nag] for nag in sorted(node.nags) if nag in GLYPHS), "")
    text += " " * bool(glyph and " " in text) + glyph
    note = f"{_note(node.comment)} {more}".strip()
    return _Entry(standing.board.fullmove_number, standing.board.turn, text, note)


def _entries(parent: GameNode, standing: Standing, notation: str) -> Iterator[_Entry]:
    while parent.variations:
        main, *others = parent.variations
        asides = " ".join(_variation(other, standing, notation) for other in others)
        yield _entry(main, standing, notation, asides)
        parent, standing = main, standing.after(main.move)


def _variation(first: ChildNode, start: Standing, notation: str) -> str:
    """With a stack of its own, since variations may nest deeper than Python's."""
    words: list[str] = []
    work: list[str | tuple[ChildNode, Standing, list[ChildNode]]] = [")", (first, start, []), "("]
    while work:
        if isinstance(task := work.pop(), str):
            words.append(task)
            continue
        node, standing, rivals = task
        entry = _entry(node, standing, notation)
        words += [_note(node.starting_comment), _numbered(entry, words[-1][-1] in "()}")]
        words[-2:] = filter(None, words[-2:])
        if node.variations:
            work.append((node.variations[0], standing.after(node.move), node.variations[1:]))
        for rival in reversed(rivals):
            work += [")", (rival, standing, []), "("]
    return " ".join(words).replace("( ", "(").replace(" )", ")")


def _numbered(entry: _Entry, resumes: bool) -> str:
    label = f"{entry.number}. " if entry.white else f"{entry.number}... " * resumes
    return f"{(label + entry.text).replace(' ', _GLUE)} {entry.note}".rstrip()


def _in_line(entries: list[_Entry]) -> str:
    """Moves with spaces in them need stops between them."""
    is_spaced = any(re.search(r" to | takes |[a-h] \d", entry.text) for entry in entries)
    words = []
    for place, entry in enumerate(entries):
        stop = is_spaced and not entry.note and place + 1 < len(entries)
        resumes = not place or bool(entries[place - 1].note)
        words.append(_numbered(entry, resumes) + ("," if entry.white else ";") * stop)
    return " ".join(words)


def _filled(text: str) -> str:
    lines = textwrap.wrap(text.strip(), _WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace(_GLUE, " ")


def _tables(entries: list[_Entry], layout: str) -> Iterator[str]:
    """Each note breaks the table."""
    width = max((len(entry.text) for entry in entries), default=0) + 4
    start = 0
    for end, entry in enumerate(entries, 1):
        if entry.note or end == len(entries):
            rows = []
            for number, pair in groupby(entries[start:end], lambda it: it.number):
                texts = {one.white: one.text for one in pair}
                rows.append(_Row(number, texts.get(True, "..."), texts.get(False, "")))
            yield _columns(rows, width) if layout == "columns" else _fractions(rows, width)
            yield _filled(entry.note)
            start = end


def _columns(rows: list[_Row], width: int) -> str:
    return "\n".join(f"{row.number:>4}. {row.white:<{width}}{row.black}".rstrip() for row in rows)


def _fractions(rows: list[_Row], width: int) -> str:
    across, blocks = max(1, _WIDTH // (width + 4)), []
    for first in range(0, len(rows), across):
        lines = ["", "", ""]
        for row in rows[first : first + across]:
            rule = "-" * max(len(row.white), len(row.black), 4)
            cells = (f"     {row.white}", f"{row.number:>3}. {rule}", f"     {row.black}")
            lines = [line + cell.ljust(width + 4) for line, cell in zip(lines, cells, strict=True)]
        blocks.append("\n".join(line.rstrip() for line in lines).rstrip())
    return "\n\n".join(blocks)
