"""Prints what a collection has found, as tables or as JSON lines."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from regence import Board
from regence.collection import tag_values
from regence.study import Continuation, Found, opening_of
from regence.support.text import printable

_SPELLINGS_SHOWN = 12
_NARROWEST = 4


def spellings(name: str, found: list[str]) -> str:
    if not found:
        return f"No player here is called {name}."
    rest = len(found) - _SPELLINGS_SHOWN
    return f"{name} is taken to be: {'; '.join(found[:_SPELLINGS_SHOWN])}" + (
        f"; and {rest:,} more" if rest > 0 else ""
    )


def print_games(found: list[Found], *, as_json: bool) -> None:
    if as_json:
        _print_json({"id": id, "ply": ply, "headers": game.headers} for id, game, ply in found)
    elif found:
        heading = ["#", "White", "Elo", "Black", "Elo", "Result", "Date", "Moves", "ECO", "Event"]
        _print_table(heading, list(map(_row, found)), right=(0, 2, 4, 7), elastic=(9, 1, 3))


def _row(found: Found) -> list[str]:
    tags, moves = found.game.headers, (len(found.game.mainline_moves()) + 1) // 2
    opening = opening_of(found.game)
    return [
        str(found.id),
        *(cell for side in ("White", "Black") for cell in (tags[side], _rating(found, side))),
        tags["Result"].replace("1/2-1/2", "1/2"),
        tags["Date"].replace(".??", "").replace("????", "?"),
        f"{(found.ply + 1) // 2}/{moves}" if found.ply else str(moves),
        opening.eco if opening else "",
        tags["Event"],
    ]


def _rating(found: Found, side: str) -> str:
    return str(tag_values.rating(found.game.headers, side) or "")


def print_continuations(board: Board, rows: list[Continuation], *, as_json: bool) -> None:
    if as_json:
        _print_json(asdict(row) | {"move": row.move.uci() if row.move else None} for row in rows)
        return
    if opening := opening_of(board):
        print(opening)
    total = sum(row.games for row in rows)
    number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
    table = [
        [
            f"{number} {row.san}" if row.san else "(ended)",
            f"{row.games:,}",
            f"{row.games / total:.1%}",
            *(f"{count:,}" for count in (row.white, row.draws, row.black)),
            "" if row.score is None else f"{row.score:.1%}",
            str(row.rating or ""),
        ]
        for row in rows
    ]
    if table:
        heading = ["Move", "Games", "Share", "1-0", "Draws", "0-1", "Score", "Elo"]
        _print_table(heading, table, right=range(1, 8))


def _print_json(rows: Iterable[object]) -> None:
    for row in rows:
        print(json.dumps(row))


def _print_table(
    heading: list[str], rows: list[list[str]], right: Sequence[int], elastic: Sequence[int] = ()
) -> None:
    """On a screen, the `elastic` columns are cut to fit. In a pipe nothing is."""
    rows = [heading, *([printable(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    console = Console(highlight=False, soft_wrap=True)
    excess = sum(widths) + 2 * len(widths) - 2 - console.width if sys.stdout.isatty() else 0
    for _ in range(excess if elastic else 0):
        # The first of them matters least, so it may get half as much.
        widest = max(elastic, key=lambda at: widths[at] * (2 if at == elastic[0] else 1))
        widths[widest] -= widths[widest] > _NARROWEST
    for row in rows:
        cells = list(map(Text, row))
        for at, cell in enumerate(cells):
            cell.truncate(widths[at], overflow="ellipsis")
            cell.align("right" if at in right else "left", widths[at])
        line = Text("  ", "bold" if row is heading else "").join(cells)
        line.rstrip()
        console.print(line)
