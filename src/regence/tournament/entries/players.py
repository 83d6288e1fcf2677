"""Makes a player of each row of a list, once the kind of each column is known."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from regence.board.errors import quote
from regence.tournament.entrants import READERS, Entrant, entrant_from, is_blank
from regence.tournament.entries import birth_dates
from regence.tournament.entries.columns import LABELS, NAME_KINDS, ColumnKind, Layout, Row
from regence.tournament.entries.pieces import SECTION
from regence.tournament.entries.private_details import require_public
from regence.tournament.entries.titles import non_titles
from regence.tournament.errors import TournamentError, listed

_NO_BOARD = 10_000
_STRAY_NUMBER = re.compile(r"(?<!\S)[(-]?\d(\w{2}|\w?[.,/-]\w)\S*|\d{6,}")
_TOTAL = re.compile(r"((grand )?total|sum|average|mean):*( ?\d+)?", re.I)


class Players(NamedTuple):
    entrants: list[tuple[int, Entrant]]  # each with its line, in board order
    faults: list[tuple[int, str]]
    notes: list[str]


def players_of(layout: Layout) -> Players:
    """A column that has no kind yet is left out."""
    order = birth_dates.order_shown_by(_cells(layout, "born"))
    has_heading = any(it.kind == "title" and it.heading for it in layout.columns)
    categories = non_titles(set(_cells(layout, "title")), has_heading=has_heading)
    found, faults, notes, untitled = [], [], set[str](), []
    for row in layout.rows:
        try:
            facts = _facts(layout, row)
            board, born = facts.pop("board", ""), facts.get("born", "")
            if facts.get("title") in categories:
                del facts["title"]
                untitled.append(row.line)
            entrant = _entrant(layout, facts)
        except TournamentError as error:
            faults.append((row.line, str(error)))
            continue
        entrant = replace(entrant, born=birth_dates.read_birth(born, order))
        notes.update(_notes_on_birth(born, entrant.born, order))
        place = int(board) if re.fullmatch(r"\d{1,4}", board) else _NO_BOARD
        found.append((place, row.line, entrant))
    if untitled:
        notes.add(f"A national category is no title, and is left out: line {listed(untitled)}.")
    return Players([(line, entrant) for _, line, entrant in sorted(found)], faults, sorted(notes))


def _cells(layout: Layout, kind: ColumnKind) -> list[str]:
    places = [at for at, column in enumerate(layout.columns) if column.kind == kind]
    return [cell for at in places for cell in layout.values(at)]


def _facts(layout: Layout, row: Row) -> dict[str, str]:
    if any(row.cells[len(layout.columns) :]):
        raise TournamentError(
            "it has more cells than there are columns: put a name with a comma in quotes"
        )
    cells = defaultdict[ColumnKind, list[str]](list)
    for column, cell in zip(layout.columns, row.cells, strict=False):
        kind = column.kind or "skip"
        if kind in NAME_KINDS:
            cells[kind] += [cell] if cell else []
        elif kind != "skip" and not is_blank(cell):
            cells[kind].append(cell)
    parts = {kind: cells.pop(kind) for kind in NAME_KINDS if kind in cells}
    facts: dict[str, str] = {}
    for kind, (first, *more) in cells.items():
        if more:
            raise TournamentError(
                f"both {quote(first)} and {quote(more[0])} are read as {LABELS[kind]!r}:"
                " leave one of those columns out"
            )
        facts[kind] = first
    if not layout.has_headings:
        for part in chain(*parts.values()):
            _check_unheaded_name(part)
    return facts | {"name": _whole_name(parts, ", " if row.by_commas else " ")}


def _whole_name(parts: dict[ColumnKind, list[str]], joiner: str) -> str:
    """Beside a column of first names "Name" is the surname, and the other way round."""
    name = joiner.join(parts.get("name", []))
    if parts.keys() <= {"name"} or (name and len(parts) == len(NAME_KINDS)):
        return name
    family, given = (" ".join(parts.get(kind, [name])) for kind in ("family", "given"))
    return ", ".join(filter(None, (family, given)))


def _check_unheaded_name(part: str) -> None:
    """Without headings, anything that is not understood would end up here."""
    require_public("name", READERS["name"](part))
    if SECTION.fullmatch(part):
        raise TournamentError(
            f"{quote(part)} is no name: delete it, or put headings in a first row"
        )
    if stray := _STRAY_NUMBER.search(part):
        raise TournamentError(f"{quote(stray[0])} is no rating, or stands in the wrong place")


def _entrant(layout: Layout, facts: dict[str, str]) -> Entrant:
    # A club's ratings have no floor. In any other list, 0 means unrated and less is a slip.
    is_low = layout.is_roster and re.fullmatch(r"0|-[0-9]{1,4}", facts.get("rating", ""))
    low = int(facts.pop("rating")) if is_low else None
    entrant = entrant_from(facts)
    require_public("name", entrant.name)
    require_public("team", entrant.team)
    # Without headings "Sum" is more likely a surname.
    if _TOTAL.fullmatch(entrant.name) and (layout.has_headings or len(entrant.name) > 4):
        raise TournamentError(f"{quote(entrant.name)} is no player: delete that row")
    return replace(entrant, rating=low) if is_low else entrant


def _notes_on_birth(written: str, read: str, order: birth_dates.Order) -> list[str]:
    if birth_dates.has_short_year(written):
        return ["Of a date of birth with a short year, the last number is kept as the year."]
    if len(read) == 4 and (
        len(re.findall(r"\d+", written)) > 2 or (written[:8].isdecimal() and len(written) == 8)
    ):
        return ["Where the day and the month of a birth are in doubt, only the year is kept."]
    if not birth_dates.is_ambiguous(written):
        return []
    if order == "unknown":
        return ["A date of birth with dots is read with the day first."]
    return [f"Dates of birth are read with the {order}, as others in the list show."]
