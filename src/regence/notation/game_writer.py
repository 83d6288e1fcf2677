"""Writes a whole game as a book would print it: in a line, in columns or as fractions."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from regence.board.errors import ChessError, type_name
from regence.board.variants import ORTHODOX
from regence.notation.grammars.names import notation_named
from regence.notation.move_writer import format_move
from regence.notation.tracked_position import TrackedPosition
from regence.pgn.export_format import write_tags
from regence.pgn.game import Game
from regence.pgn.nodes import ChildNode, GameNode
from regence.support.messages import Message, Series

LAYOUTS = ("line", "columns", "fractions")
GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}

_WIDTH = 79
_NO_BREAK_SPACE = "\0"  # It stands for a space until the lines have been wrapped.
_COMMAND = re.compile(r"\[%\w+[^\[\]]*\]")


class _WrittenMove(NamedTuple):
    number: int
    is_white: bool
    text: str
    note: str  # Its comment and variations.


class _Row(NamedTuple):
    number: int
    white: str
    black: str


def check_layout(layout: str) -> None:
    """Raise a `ChessError` unless the layout is one of `LAYOUTS`."""
    if layout not in LAYOUTS:
        reason = Message("unknown_layout", "the layouts are {layouts}", layouts=Series(LAYOUTS))
        raise ChessError(str(layout), reason)


def write_game(game: Game, notation: str = "descriptive", layout: str = "line") -> str:
    """Write a game in a notation, with its tags, comments and variations.

    The `layout` is "line", "columns" or "fractions". A game of a variant other than Chess960 is
    written in PGN.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a regence.pgn.Game, not {type_name(game)}")
    notation = notation_named(notation)
    check_layout(layout)
    if not game.playable or game.board().variant not in ORTHODOX:
        return str(game)
    moves = list(_write_main_line(game, TrackedPosition.from_board(game.board()), notation))
    comment = _write_comment(game.comment)
    result = game.headers.get("Result", "*")
    if layout == "line":
        parts = [_wrap(f"{comment} {_lay_out_line(moves)} {result}")]
    else:
        parts = [_wrap(comment), *_lay_out_tables(moves, layout), result]
    return "\n\n".join(filter(None, (write_tags(game.headers).rstrip(), *parts)))


def _write_comment(comment: str) -> str:
    text = " ".join(_COMMAND.sub("", comment).translate(str.maketrans("{}", "()")).split())
    return f"{{{text}}}" if text else ""


def _write_node(
    node: ChildNode, position: TrackedPosition, notation: str, variations: str = ""
) -> _WrittenMove:
    text = format_move(position, node.move, notation)
    glyph = next((GLYPHS[nag] for nag in sorted(node.nags) if nag in GLYPHS), "")
    if glyph:
        text += f" {glyph}" if " " in text else glyph
    note = f"{_write_comment(node.comment)} {variations}".strip()
    return _WrittenMove(position.board.fullmove_number, position.board.turn, text, note)


def _write_main_line(
    node: GameNode, position: TrackedPosition, notation: str
) -> Iterator[_WrittenMove]:
    while node.variations:
        main, *alternatives = node.variations
        variations = " ".join(_write_variation(other, position, notation) for other in alternatives)
        yield _write_node(main, position, notation, variations)
        node = main
        position = position.after(main.move)


def _write_variation(first: ChildNode, start: TrackedPosition, notation: str) -> str:
    """This keeps its own stack, since variations may nest deeper than Python's."""
    words: list[str] = []
    # A task is a parenthesis, or a node with the position before it and its alternatives.
    stack: list[str | tuple[ChildNode, TrackedPosition, list[ChildNode]]]
    stack = [")", (first, start, []), "("]
    while stack:
        task = stack.pop()
        if isinstance(task, str):
            words.append(task)
            continue
        node, position, alternatives = task
        follows_break = words[-1][-1] in "()}"
        if starting_comment := _write_comment(node.starting_comment):
            words.append(starting_comment)
        words.append(_with_number(_write_node(node, position, notation), follows_break))
        if node.variations:
            stack.append((node.variations[0], position.after(node.move), node.variations[1:]))
        for alternative in reversed(alternatives):
            stack += [")", (alternative, position, []), "("]
    return " ".join(words).replace("( ", "(").replace(" )", ")")


def _with_number(move: _WrittenMove, follows_break: bool) -> str:
    text = move.text
    if move.is_white:
        text = f"{move.number}. {text}"
    elif follows_break:
        text = f"{move.number}... {text}"
    return f"{text.replace(' ', _NO_BREAK_SPACE)} {move.note}".rstrip()


def _lay_out_line(moves: list[_WrittenMove]) -> str:
    # Moves that have spaces in them need punctuation between them.
    needs_punctuation = any(re.search(r" to | takes |[a-h] \d", move.text) for move in moves)
    words = []
    for index, move in enumerate(moves):
        word = _with_number(move, follows_break=index == 0 or bool(moves[index - 1].note))
        if needs_punctuation and not move.note and index + 1 < len(moves):
            word += "," if move.is_white else ";"
        words.append(word)
    return " ".join(words)


def _wrap(text: str) -> str:
    lines = textwrap.wrap(text.strip(), _WIDTH, break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace(_NO_BREAK_SPACE, " ")


def _lay_out_tables(moves: list[_WrittenMove], layout: str) -> Iterator[str]:
    """Tables and notes by turns, since each note breaks the table."""
    lay_out = _lay_out_columns if layout == "columns" else _lay_out_fractions
    width = max((len(move.text) for move in moves), default=0) + 4
    start = 0
    for end, move in enumerate(moves, 1):
        if move.note or end == len(moves):
            yield lay_out(list(_rows(moves[start:end])), width)
            yield _wrap(move.note)
            start = end


def _rows(moves: list[_WrittenMove]) -> Iterator[_Row]:
    for number, pair in groupby(moves, lambda move: move.number):
        texts = {move.is_white: move.text for move in pair}
        yield _Row(number, texts.get(True, "..."), texts.get(False, ""))


def _lay_out_columns(rows: list[_Row], width: int) -> str:
    return "\n".join(f"{row.number:>4}. {row.white:<{width}}{row.black}".rstrip() for row in rows)


def _lay_out_fractions(rows: list[_Row], width: int) -> str:
    """White's move goes above a rule and Black's below it."""
    per_line = max(1, _WIDTH // (width + 4))
    blocks = []
    for first in range(0, len(rows), per_line):
        lines = ["", "", ""]
        for row in rows[first : first + per_line]:
            rule = "-" * max(len(row.white), len(row.black), 4)
            cells = (f"     {row.white}", f"{row.number:>3}. {rule}", f"     {row.black}")
            lines = [line + cell.ljust(width + 4) for line, cell in zip(lines, cells, strict=True)]
        blocks.append("\n".join(line.rstrip() for line in lines).rstrip())
    return "\n\n".join(blocks)
