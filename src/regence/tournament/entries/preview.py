"""What an organiser is shown of a list before anybody is entered."""

from regence.support.messages import Message
from regence.tournament.entries.columns import LABELS, NO_NAMES, ColumnKind, Layout, visibility
from regence.tournament.entries.players import Players
from regence.tournament.errors import on_line
from regence.tournament.reports.tables import Cell, Column, Table

_EXAMPLES = 3
_LONGEST_EXAMPLE = 30  # characters
_FACTS: tuple[ColumnKind, ...] = (
    "name", "rating", "title", "federation", "fide_id", "team", "k", "games", "born", "sex",
)  # fmt: skip


def examples(layout: Layout, index: int) -> list[str]:
    """The first few different cells of a column."""
    cells = list(dict.fromkeys(layout.values(index)))[:_EXAMPLES]
    return [
        cell if len(cell) <= _LONGEST_EXAMPLE else f"{cell[:_LONGEST_EXAMPLE]}…" for cell in cells
    ]


def players_table(players: Players, limit: int) -> Table:
    """The first `limit` players, as they would be entered."""
    entrants = [entrant for _, entrant in players.entrants]
    facts = [fact for fact in _FACTS if any(getattr(entrant, fact) for entrant in entrants)]
    rows: list[list[Cell]] = [
        [getattr(entrant, fact) for fact in facts] for entrant in entrants[:limit]
    ]
    more = len(entrants) - len(rows)
    note = f"And {more:,} more." if more else ""
    return Table("As they will be entered", list(map(_column, facts)), rows, note)


def faults(layout: Layout, players: Players, limit: int) -> list[Message]:
    """What keeps the list from being entered, in at most `limit` messages."""
    if not layout.has_names:
        return [NO_NAMES]
    found = [on_line(line, reason) for line, reason in players.faults]
    if len(found) > limit:
        count = len(found) - limit + 1
        found[limit - 1 :] = [
            Message("more_faulty_lines", "{count:,} more lines are faulty", count=count)
        ]
    return found


def _column(fact: ColumnKind) -> Column:
    heading = LABELS[fact]
    if visibility(fact) == "private":
        return Column(f"{heading} (private)")
    return Column(heading, "name" if fact == "name" else "text")
