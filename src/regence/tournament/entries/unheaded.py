"""Lays out a list that has no row of headings: pasted cells, or a typed line for each player."""

import re

from regence.support.messages import Message
from regence.tournament.entries.alignment import align_columns
from regence.tournament.entries.columns import Layout, Row
from regence.tournament.entries.guesses import guess_columns, with_typed_headings
from regence.tournament.entries.headings import typed_headings
from regence.tournament.entries.rows import cut_at_commas, rows_of, trim_row
from regence.tournament.entries.tokens import tokenize
from regence.tournament.errors import TournamentError

_TITLE_LINES = 4  # above the heading of a list with one column
_LONGEST_LINE = 2000  # characters
_GAP = re.compile(r"(?<=[^\s,.)]) {2,}(?=\S)")


def unheaded_layout(text: str) -> Layout:
    rows, is_typed = _rows(text)
    kinds_by_line = {row.line: typed_headings(row.cells) for row in rows}
    headings = {line: kinds for line, kinds in kinds_by_line.items() if kinds}
    first = min(headings, default=0)
    above = [row.line for row in rows if row.line < first]
    titles = above if len(above) <= _TITLE_LINES else []
    rows = [row for row in rows if row.line not in headings and row.line not in titles]
    lines = [tokenize(row.cells, by_commas=row.by_commas) for row in rows]
    shaped = align_columns(lines, is_typed=is_typed)
    columns = guess_columns(shaped, by_commas=all(row.by_commas for row in rows))
    columns = with_typed_headings(columns, headings.get(first, []))
    rows = [
        row._replace(cells=[column.cells[index] for column in shaped])
        for index, row in enumerate(rows)
    ]
    return Layout(columns, rows, titles=titles)


def _rows(text: str) -> tuple[list[Row], bool]:
    """The rows, and whether they may have been typed, in which case a cell's place says little."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    delimiter = next((mark for mark in "\t;|" if any(mark in line for line in lines)), ",")
    is_typed = delimiter == ","
    if is_typed and 2 * sum(bool(_GAP.search(line)) for line in lines) > len(lines):
        text = _GAP.sub("\t", text)  # The columns are lined up with spaces.
        delimiter = "\t"
    rows = []
    for row in rows_of(text, delimiter):
        if sum(map(len, row.cells)) > _LONGEST_LINE:
            raise TournamentError(
                Message(
                    "list_line_too_long",
                    "line {line}: a line has at most {limit:,} characters",
                    line=row.line,
                    limit=_LONGEST_LINE,
                )
            )
        if delimiter != "," and len(row.cells) == 1:  # typed below the pasted ones
            row = Row(row.line, cut_at_commas(row.cells[0]), by_commas=True)
        if not re.match(r"#(?!\d)", row.cells[0]):
            rows.append(trim_row(row))
    return rows, is_typed and not (delimiter == "," and _is_saved_csv(text, rows))


def _is_saved_csv(text: str, rows: list[Row]) -> bool:
    """A spreadsheet puts no space after a comma. Two cells are too few to tell."""
    return ", " not in re.sub(r'"[^"]*"', "", text) and all(len(row.cells) > 2 for row in rows)
