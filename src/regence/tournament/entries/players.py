"""Turns each row of a list into an entrant, once the kind of each column is known."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from regence.support.messages import Message
from regence.tournament.audit.templates import note
from regence.tournament.entrants import FACT_PARSERS, Entrant, entrant_from, is_blank
from regence.tournament.entries import birth_dates
from regence.tournament.entries.columns import LABELS, NAME_KINDS, ColumnKind, Layout, Row
from regence.tournament.entries.private_details import require_public
from regence.tournament.entries.titles import non_titles
from regence.tournament.entries.tokens import SECTION
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted, series

_NO_BOARD = 10_000
_STRAY_NUMBER = re.compile(r"(?<!\S)[(-]?\d(\w{2}|\w?[.,/-]\w)\S*|\d{6,}")
_TOTAL = re.compile(r"((grand )?total|sum|average|mean):*( ?\d+)?", re.I)


class Players(NamedTuple):
    entrants: list[tuple[int, Entrant]]  # each with its line, in board order
    faults: list[tuple[int, Message]]
    notes: list[Message]


def players_of(layout: Layout) -> Players:
    """Read every row. A column that has no kind yet is left out."""
    order = birth_dates.order_shown_by(_cells(layout, "born"))
    has_heading = any(column.kind == "title" and column.heading for column in layout.columns)
    categories = non_titles(set(_cells(layout, "title")), has_heading=has_heading)
    found = []
    faults = []
    notes = set[Message]()
    untitled = []
    for row in layout.rows:
        try:
            facts = _facts(layout, row)
            board, born = facts.pop("board", ""), facts.get("born", "")
            if facts.get("title") in categories:
                del facts["title"]
                untitled.append(row.line)
            entrant = _entrant(layout, facts)
        except TournamentError as error:
            faults.append((row.line, error.cause))
            continue
        entrant = replace(entrant, born=birth_dates.read_birth(born, order))
        notes.update(_notes_on_birth(born, entrant.born, order))
        place = int(board) if re.fullmatch(r"\d{1,4}", board) else _NO_BOARD
        found.append((place, row.line, entrant))
    if untitled:
        notes.add(note("category_left_out", lines=series(untitled)))
    entrants = [(line, entrant) for _, line, entrant in sorted(found)]
    return Players(entrants, faults, sorted(notes, key=lambda message: message.code))


def _cells(layout: Layout, kind: ColumnKind) -> list[str]:
    places = [index for index, column in enumerate(layout.columns) if column.kind == kind]
    return [cell for index in places for cell in layout.values(index)]


def _facts(layout: Layout, row: Row) -> dict[str, str]:
    if any(row.cells[len(layout.columns) :]):
        raise TournamentError(
            Message(
                "too_many_cells",
                "it has more cells than there are columns: put a name with a comma in quotes",
            )
        )
    cells = defaultdict[ColumnKind, list[str]](list)
    for column, cell in zip(layout.columns, row.cells, strict=False):
        kind = column.kind or "skip"
        if kind in NAME_KINDS:
            cells[kind] += [cell] if cell else []  # An empty cell still marks its kind.
        elif kind != "skip" and not is_blank(cell):
            cells[kind].append(cell)
    parts = {kind: cells.pop(kind) for kind in NAME_KINDS if kind in cells}
    facts: dict[str, str] = {}
    for kind, (first, *more) in cells.items():
        if more:
            raise TournamentError(
                Message(
                    "two_cells_of_one_kind",
                    "both {first} and {second} are read as '{label}':"
                    " leave one of those columns out",
                    first=Quoted(first),
                    second=Quoted(more[0]),
                    label=LABELS[kind],
                )
            )
        facts[kind] = first
    if not layout.has_headings:
        for part in chain(*parts.values()):
            _check_unheaded_name(part)
    return facts | {"name": _whole_name(parts, ", " if row.by_commas else " ")}


def _whole_name(parts: dict[ColumnKind, list[str]], joiner: str) -> str:
    """Join the parts of a name. Beside first names, "Name" is the surname, and vice versa."""
    name = joiner.join(parts.get("name", []))
    if parts.keys() <= {"name"} or (name and len(parts) == len(NAME_KINDS)):
        return name
    family, given = (" ".join(parts.get(kind, [name])) for kind in ("family", "given"))
    return ", ".join(filter(None, (family, given)))


def _check_unheaded_name(part: str) -> None:
    """Without headings, anything that is not understood would end up in the name."""
    require_public("name", FACT_PARSERS["name"](part))
    if SECTION.fullmatch(part):
        raise TournamentError(
            Message(
                "section_as_name",
                "{text} is not a name: delete it, or put headings in a first row",
                text=Quoted(part),
            )
        )
    if stray := _STRAY_NUMBER.search(part):
        raise TournamentError(
            Message(
                "stray_number",
                "{text} is not a rating, or stands in the wrong place",
                text=Quoted(stray[0]),
            )
        )


def _entrant(layout: Layout, facts: dict[str, str]) -> Entrant:
    # A club's ratings have no floor. In any other list, 0 means unrated and less is a mistake.
    is_low = layout.is_roster and re.fullmatch(r"0|-[0-9]{1,4}", facts.get("rating", ""))
    low = int(facts.pop("rating")) if is_low else None
    entrant = entrant_from(facts)
    require_public("name", entrant.name)
    require_public("team", entrant.team)
    # Without headings "Sum" is more likely a surname.
    if _TOTAL.fullmatch(entrant.name) and (layout.has_headings or len(entrant.name) > 4):
        raise TournamentError(
            Message(
                "total_as_player",
                "{text} is not a player: delete that row",
                text=Quoted(entrant.name),
            )
        )
    return replace(entrant, rating=low) if is_low else entrant


def _notes_on_birth(cell: str, born: str, order: birth_dates.Order) -> list[Message]:
    """`born` is what was read from the cell."""
    if birth_dates.has_short_year(cell):
        return [note("birth_has_short_year")]
    has_day = len(re.findall(r"\d+", cell)) > 2 or (cell.isdecimal() and len(cell) == 8)
    if has_day and len(born) == 4:
        return [note("birth_order_in_doubt")]
    if not birth_dates.is_ambiguous(cell):
        return []
    if order == "unknown":
        return [note("dotted_births_day_first")]
    return [note("births_day_first" if order == "day first" else "births_month_first")]
