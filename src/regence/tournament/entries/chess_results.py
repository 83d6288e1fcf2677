"""Handles what an export from chess-results.com has besides players: a footer, and team names."""

import re

from regence.tournament.entries.columns import Row

_FOOTER = re.compile(
    r"(?i)chess-?results|ergebnisserver|swiss-?manager|^annotation\b|^tie ?break ?\d"
    r"|all details to this tournament"
)
_TEAM = re.compile(r"(?:\d+\.? +)?(.{1,100}?) +\((?:RtgAvg|Elo ?Ds|Elo ?medio|Rtg-?Ø)", re.I)
_REMARK_MARK = " *)"  # after a name; the footer says what it means


def without_footer(rows: list[Row], name_at: int) -> tuple[list[Row], list[int]]:
    """The rows, and the numbers of the footer's lines.

    A footer is text that stands alone below the table and names its source.
    """
    end = len(rows)
    while end and _is_outside_table(rows[end - 1], name_at):
        end -= 1
    if not any(_FOOTER.search(cell) for row in rows[end:] for cell in row.cells):
        return rows, []
    kept = [
        row._replace(cells=[cell.removesuffix(_REMARK_MARK) for cell in row.cells])
        for row in rows[:end]
    ]
    return kept, [row.line for row in rows[end:]]


def _is_outside_table(row: Row, name_at: int) -> bool:
    if any(map(_FOOTER.search, row.cells[:1])):
        return True
    return sum(map(bool, row.cells)) == 1 and not row.cell(name_at)


def team_named_by(row: Row) -> str:
    """A line such as "1. Norway (RtgAvg:2700, Captain: …)" stands above each team's players."""
    found = _TEAM.match(",".join(filter(None, row.cells)))
    return found[1] if found else ""


def with_teams(rows: list[Row], team: str, width: int) -> list[Row]:
    """Add each row's team as one more cell. `team` is the one named above the first headings."""
    players = []
    for row in rows:
        if named := team_named_by(row):
            team = named
        else:
            cells = [row.cell(index) for index in range(width)]
            players.append(row._replace(cells=[*cells, team, *row.cells[width:]]))
    return players
