"""Draws a position as lines of text."""

from __future__ import annotations

from regence.board.piece import WHITE, Color, Piece
from regence.board.squares import FILE_NAMES, RANK_NAMES, Square


def rows_seen_by(color: Color) -> list[range]:
    """The rows of squares from top left to bottom right, as that player sees them."""
    if color == WHITE:
        return [range(first, first + 8) for first in range(56, -1, -8)]
    return [range(first + 7, first - 1, -1) for first in range(0, 64, 8)]


def text_diagram(
    pieces: dict[Square, Piece],
    *,
    figurines: bool = False,
    coordinates: bool = False,
    orientation: Color = WHITE,
) -> str:
    symbol = Piece.unicode_symbol if figurines else Piece.symbol
    empty = "·" if figurines else "."
    rows = rows_seen_by(orientation)
    lines = [
        " ".join(symbol(pieces[square]) if square in pieces else empty for square in row)
        for row in rows
    ]
    if coordinates:
        lines = [f"{RANK_NAMES[row[0] >> 3]} {line}" for row, line in zip(rows, lines, strict=True)]
        lines.append("  " + " ".join(FILE_NAMES[square & 7] for square in rows[0]))
    return "\n".join(lines)
