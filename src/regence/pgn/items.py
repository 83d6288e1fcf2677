"""Movetext as a flat list, which is how games pass between reader, tree, writer and pickle.

An item is a `Move`, a NAG (an int from 0 to 255), a comment (a str), OPEN or CLOSE. They come in
the order of export format, and a list needs no recursion however deep its variations go.
"""

import re
from typing import TypeAlias

from regence.board.move import Move

Item: TypeAlias = Move | int | str

# The parentheses around a variation.
OPEN, CLOSE = -1, -2

_PARAGRAPH_BREAK = re.compile(r"(?:\r\n|\n|\r(?!\r?\n))[ \t\r]*?(?:\r\n|\n|\r)")
_UNPRINTABLE = re.compile(r"[\0-\x08\x0e-\x1f\x7f]")


def normalize_comment(comment: str) -> str:
    """The comment as PGN can hold it: with no braces, and no line breaks but paragraph breaks."""
    if "}" in comment or "{" in comment:
        comment = comment.replace("{", "(").replace("}", ")")
    if comment.isprintable():
        return " ".join(comment.split())
    paragraphs = _PARAGRAPH_BREAK.split(_UNPRINTABLE.sub(" ", comment))
    return "\n\n".join(filter(None, (" ".join(text.split()) for text in paragraphs)))


def filter_items(items: list[Item], *, comments: bool, variations: bool) -> list[Item]:
    """Leave out the comments and NAGs, or the variations, unless the flag says to keep them."""
    if comments and variations:
        return items
    kept: list[Item] = []
    depth = 0
    for item in items:
        if item == OPEN:
            depth += 1
        is_annotation = not isinstance(item, Move) and item not in (OPEN, CLOSE)
        if (variations or not depth) and (comments or not is_annotation):
            kept.append(item)
        if item == CLOSE:
            depth -= 1
    return kept
