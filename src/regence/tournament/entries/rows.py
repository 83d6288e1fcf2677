"""Cuts the text of an entry list into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator

from regence.support.text import one_line
from regence.tournament.entries.birth_dates import DATE
from regence.tournament.entries.columns import MAX_COLUMNS, Row
from regence.tournament.errors import TournamentError

LARGEST = 4 << 20  # characters
MAX_ROWS = 30_000  # well above the largest club
_KEPT_COMMA = "\0"  # no list has this character


def cleaned(text: str) -> str:
    """Without what spreadsheets, editors and chat programs put around a list."""
    if len(text) > LARGEST:
        raise TournamentError(
            f"a list has at most {LARGEST:,} characters: of a rating list, give only the lines of"
            " your players"
        )
    if text.startswith(("PK\3\4", "ÐÏ\x11")) or "\0" in text.rstrip("\0"):
        raise TournamentError("that is not text: in the spreadsheet, save it as CSV")
    # Some programs put marks of direction inside a date, which would hide it.
    text = re.sub("[\ufeff\u200b\u200e\u200f]", "", text).rstrip("\0\x1a")
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r'\A"?sep=."?(?=\n)', "", text, flags=re.I)
    return re.sub(r"(?m)^```\w*$", "", text)


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    """Those that hold anything, each with its first line."""
    lines = text.split("\n")
    if delimiter == "," and "," in text:
        text = _with_whole_dates(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, count = 1, 0
    try:
        for cells in reader:
            if reader.line_num > line and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error
            cells = list(map(_tidied, cells))
            if "".join(cells).strip("-=:_ "):
                check_count(count := count + 1)
                yield Row(line, cells, by_commas=delimiter == ",")
            line = reader.line_num + 1
    except csv.Error:
        raise TournamentError(f"line {line}: a quotation mark is never closed") from None


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise TournamentError(f"a list has at most {MAX_ROWS:,} lines")


def _tidied(cell: str) -> str:
    cell = one_line(cell.replace(_KEPT_COMMA, ","))
    # The apostrophe is what keeps a spreadsheet from taking a cell for a formula or a number.
    return cell[1:] if cell.startswith("'") and re.match(r"'[-+=@\d]", cell) else cell


def cut_at_commas(cell: str) -> list[str]:
    return [it.replace(_KEPT_COMMA, ",").strip() for it in _with_whole_dates(cell).split(",")]


def _with_whole_dates(text: str) -> str:
    """The comma of "March 12, 2014" does not end a cell."""
    return DATE.sub(lambda found: found[0].replace(",", _KEPT_COMMA), text)


def narrowed(row: Row) -> Row:
    """A spreadsheet may save thousands of empty cells after the last one."""
    if any(row.cells[MAX_COLUMNS:]):
        raise TournamentError(f"line {row.line}: a list has at most {MAX_COLUMNS} columns")
    return row._replace(cells=row.cells[:MAX_COLUMNS])
