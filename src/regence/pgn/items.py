"""Movetext as a flat list, which is how games pass between reader, tree, writer and pickle.

An item is a `Move`, a NAG (an int from 0 to 255), a comment (a str), OPEN or CLOSE. They come in
the order of export format, and a list needs no recursion however deep its variations go.
"""

import re
from typing import TypeAlias

from regence.board.move import Move

Item: TypeAlias = Move | int | str

OPEN, CLOSE = -1, -2

_PARAGRAPH = re.compile(r"(?:\r\n|\n|\r(?!\r?\n))[ \t\r]*?(?:\r\n|\n|\r)")
_UNPRINTABLE = re.compile(r"[\0-\x08\x0e-\x1f\x7f]")


def tidy(comment: str) -> str:
    """A comment as PGN can hold it. Paragraphs are kept, but a writer may break lines anywhere."""
    if "}" in comment or "{" in comment:
        comment = comment.replace("{", "(").replace("}", ")")
    if comment.isprintable():
        return " ".join(comment.split())
    paragraphs = _PARAGRAPH.split(_UNPRINTABLE.sub(" ", comment))
    return "\n\n".join(filter(None, (" ".join(text.split()) for text in paragraphs)))


def trimmed(items: list[Item], *, comments: bool, variations: bool) -> list[Item]:
    """NAGs go with the comments."""
    if comments and variations:
        return items
    kept: list[Item] = []
    depth = 0
    for item in items:
        depth += item == OPEN
        if (variations or not depth) and (
            comments or isinstance(item, Move) or item in (OPEN, CLOSE)
        ):
            kept.append(item)
        depth -= item == CLOSE
    return kept
