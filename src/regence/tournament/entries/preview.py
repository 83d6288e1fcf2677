"""What an organiser is shown of a list before anybody is entered."""

from regence.tournament.entries.columns import LABELS, NO_NAMES, ColumnKind, Layout, visibility
from regence.tournament.entries.players import Players
from regence.tournament.reports.tables import Cell, Column, Table

_EXAMPLES = 3
_LONGEST_EXAMPLE = 30  # characters
_FACTS: tuple[ColumnKind, ...] = (
    "name", "rating", "title", "federation", "fide_id", "team", "k", "games", "born", "sex",
)  # fmt: skip


def examples(layout: Layout, at: int) -> list[str]:
    """The first few different cells of a column."""
    cells = list(dict.fromkeys(layout.values(at)))[:_EXAMPLES]
    return [it if len(it) <= _LONGEST_EXAMPLE else f"{it[:_LONGEST_EXAMPLE]}…" for it in cells]


def players_table(players: Players, most: int) -> Table:
    """The first `most`, as they would be entered."""
    entrants = [entrant for _, entrant in players.entrants]
    facts = [fact for fact in _FACTS if any(getattr(it, fact) for it in entrants)]
    rows: list[list[Cell]] = [[getattr(it, fact) for fact in facts] for it in entrants[:most]]
    more = len(entrants) - len(rows)
    note = f"And {more:,} more." if more else ""
    return Table("As they will be entered", list(map(_column, facts)), rows, note)


def faults(layout: Layout, players: Players, most: int) -> list[str]:
    """The first `most` of the things that keep the list from being entered."""
    if not layout.has_names:
        return [NO_NAMES]
    found = [f"line {line}: {reason}" for line, reason in players.faults]
    if len(found) > most:
        found[most - 1 :] = [f"{len(found) - most + 1:,} more lines are faulty"]
    return found


def _column(fact: ColumnKind) -> Column:
    heading = LABELS[fact]
    if visibility(fact) == "private":
        return Column(f"{heading} (private)")
    return Column(heading, "name" if fact == "name" else "text")
