"""A table of any kind, and how it is written: as text, as CSV, or as a page to print."""

import csv
import io
from collections.abc import Sequence
from html import escape
from typing import Literal, NamedTuple

from rich.cells import cell_len

from regence.support.text import for_a_spreadsheet, printable
from regence.tournament.results import in_halves

Cell = str | float | None

_STYLE = (
    "body{font:11pt system-ui,sans-serif;margin:2em}"
    "h1,h2{font-family:Georgia,serif;font-weight:500}"
    "table{border-collapse:collapse;margin-bottom:1em}tr,section.card{break-inside:avoid}"
    "th,td{padding:.35em .6em;border-bottom:1px solid #999;text-align:left}"
    ".number,.points,.change{text-align:right}.result{text-align:center;min-width:2.5em}"
)


class Column(NamedTuple):
    heading: str
    kind: Literal["text", "name", "result", "number", "points", "change"] = "text"
    meaning: str = ""


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""

    def tidied(self, *optional: str) -> "Table":
        """Without those of the `optional` columns that are empty."""
        kept = [
            at
            for at, column in enumerate(self.columns)
            if column.heading not in optional or any(row[at] not in ("", None) for row in self.rows)
        ]
        rows = [[row[at] for at in kept] for row in self.rows]
        return self._replace(columns=[self.columns[at] for at in kept], rows=rows)

    def shown(self) -> list[list[str]]:
        return [list(map(_shown, row, self.columns)) for row in self.rows]


def _shown(cell: Cell, column: Column) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if column.kind == "change":
        return f"{cell:+g}".replace("-", "−") if cell else "0"
    return in_halves(cell) if column.kind == "points" else f"{cell:g}"


def as_text(title: str, tables: Sequence[Table]) -> str:
    blocks = [title]
    for table in tables:
        rows = [[it.heading for it in table.columns], *table.shown()]
        widths = [max(map(cell_len, cells)) for cells in zip(*rows, strict=True)]
        lines = ["  ".join(map(_padded, row, widths, table.columns)).rstrip() for row in rows]
        blocks.append("\n".join([table.title, *lines * bool(table.rows), table.note]).rstrip())
    return "\n".join(map(printable, "\n\n".join(blocks).split("\n"))) + "\n"


def _padded(text: str, width: int, column: Column) -> str:
    space = " " * (width - cell_len(text))
    return text + space if column.kind in ("text", "name") else space + text


def as_csv(tables: Sequence[Table]) -> str:
    """It starts with the mark without which Excel does not read UTF-8."""
    writer = csv.writer(text := io.StringIO())
    for index, table in enumerate(tables):
        writer.writerows([[]] * bool(index) + [[_as_data(table.title)]] * (len(tables) > 1))
        writer.writerow(_as_data(column.heading) for column in table.columns)
        writer.writerows(map(_as_data, row) for row in table.rows)
    return f"\ufeff{text.getvalue()}"


def _as_data(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return for_a_spreadsheet(cell)
    return cell if cell is None else f"{cell:g}"


def as_html(title: str, tables: Sequence[Table]) -> str:
    def row(tag: str, cells: Sequence[str], columns: Sequence[Column]) -> str:
        pairs = zip(cells, columns, strict=True)
        return "<tr>" + "".join(f'<{tag} class="{it.kind}">{escape(text)}' for text, it in pairs)

    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>",
    ]
    for table in tables:
        parts += [
            f'<section class="{"card" * (len(tables) > 1)}"><h2>{escape(table.title)}</h2><table>',
            f"<thead>{row('th', [it.heading for it in table.columns], table.columns)}<tbody>",
            *(row("td", cells, table.columns) for cells in table.shown()),
            f"</table><p>{escape(table.note)}</p></section>",
        ]
    return "\n".join(parts) + "\n"
