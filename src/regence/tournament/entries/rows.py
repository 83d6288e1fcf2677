"""Cuts the text of an entry list into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator

from regence.support.messages import Message
from regence.support.text import to_one_line
from regence.tournament.entries.birth_dates import DATE
from regence.tournament.entries.columns import MAX_COLUMNS, TOO_MANY_COLUMNS, Row
from regence.tournament.errors import TournamentError, on_line

MAX_CHARACTERS = 4 << 20  # characters
MAX_ROWS = 30_000  # well above the largest club
_KEPT_COMMA = "\0"  # It stands in for a comma that does not end a cell.


def clean_text(text: str) -> str:
    """Remove what spreadsheets, editors and chat programs put around a list."""
    if len(text) > MAX_CHARACTERS:
        raise TournamentError(
            Message(
                "list_too_large",
                "a list has at most {limit:,} characters: from a rating list, give only the "
                "lines of your players",
                limit=MAX_CHARACTERS,
            )
        )
    if text.startswith(("PK\3\4", "ÐÏ\x11")) or "\0" in text.rstrip("\0"):
        raise TournamentError(
            Message("list_not_text", "that is not text: in the spreadsheet, save it as CSV")
        )
    # Some programs put marks of direction inside a date, which would hide it.
    text = re.sub("[\ufeff\u200b\u200e\u200f]", "", text).rstrip("\0\x1a")
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r'\A"?sep=."?(?=\n)', "", text, flags=re.I)
    return re.sub(r"(?m)^```\w*$", "", text)


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that hold anything, each with the number of its first line."""
    lines = text.split("\n")
    if delimiter == "," and "," in text:
        text = _with_whole_dates(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, count = 1, 0
    try:
        for cells in reader:
            if reader.line_num > line and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error
            cells = list(map(_clean_cell, cells))
            if "".join(cells).strip("-=:_ "):
                count += 1
                check_count(count)
                yield Row(line, cells, by_commas=delimiter == ",")
            line = reader.line_num + 1
    except csv.Error:
        raise TournamentError(
            Message(
                "unclosed_quotation", "line {line}: a quotation mark is never closed", line=line
            )
        ) from None


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise TournamentError(
            Message("list_too_long", "a list has at most {limit:,} lines", limit=MAX_ROWS)
        )


def _clean_cell(cell: str) -> str:
    cell = to_one_line(cell.replace(_KEPT_COMMA, ","))
    # The apostrophe is what keeps a spreadsheet from taking a cell for a formula or a number.
    return cell[1:] if cell.startswith("'") and re.match(r"'[-+=@\d]", cell) else cell


def cut_at_commas(cell: str) -> list[str]:
    return [part.replace(_KEPT_COMMA, ",").strip() for part in _with_whole_dates(cell).split(",")]


def _with_whole_dates(text: str) -> str:
    """The comma of "March 12, 2014" does not end a cell."""
    return DATE.sub(lambda found: found[0].replace(",", _KEPT_COMMA), text)


def trim_row(row: Row) -> Row:
    """Drop the thousands of empty cells that a spreadsheet may save after the last one."""
    if any(row.cells[MAX_COLUMNS:]):
        raise TournamentError(on_line(row.line, TOO_MANY_COLUMNS))
    return row._replace(cells=row.cells[:MAX_COLUMNS])
