"""Reads a list of players: CSV as any spreadsheet saves it, or lines as people type them.

The text is first laid out in columns. The organiser may then correct what each one holds, and must
say so where a wrong guess could publish something private.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from regence.board.errors import quote
from regence.tournament.entrants import Entrant
from regence.tournament.entries.columns import NO_NAMES, Column, ColumnKind, Layout
from regence.tournament.entries.headings import headed_layout, is_worth_naming
from regence.tournament.entries.players import players_of
from regence.tournament.entries.rows import cleaned
from regence.tournament.entries.unheaded import unheaded_layout
from regence.tournament.errors import Faults, TournamentError, listed

_MOST_DOUBTS = 5  # that a refusal spells out


class EntryList(NamedTuple):
    entrants: list[tuple[int, Entrant]]  # each with its line
    notes: list[str]


def read_entries(text: str, columns: Sequence[ColumnKind] | None = None) -> EntryList:
    layout = layout_of(text)
    return entries_of(layout if columns is None else with_kinds(layout, columns))


def layout_of(text: str) -> Layout:
    text = cleaned(text)
    layout = headed_layout(text) or unheaded_layout(text)
    if not layout.rows:
        raise TournamentError("the list has no players")
    return layout


def with_kinds(layout: Layout, kinds: Sequence[ColumnKind | None]) -> Layout:
    """With what the organiser says that each column holds. None leaves a column as it was read."""
    kinds, width = list(kinds), len(layout.columns)
    needed = max((at + 1 for at in range(width) if layout.values(at)), default=0)
    if len(kinds) == needed - 1 and kinds.count("name") == 1:
        at = kinds.index("name")
        is_split = [it.kind for it in layout.columns[at : at + 2]] == ["name", "name"]
        if is_split and all(row.by_commas for row in layout.rows):
            kinds.insert(at, "name")  # to the organiser, "Tal, Mikhail" is one column
    if not needed <= len(kinds) <= width:
        fullest = max(layout.rows, key=lambda row: sum(map(bool, row.cells)))
        cells = listed(map(quote, fullest.cells[:needed]))
        raise TournamentError(
            f"the list has {needed} column{'s' * (needed != 1)}, not {len(kinds)}:"
            f" line {fullest.line} is read as {cells}"
        )
    kinds += [None] * (width - len(kinds))
    columns = [
        column if kind in (None, column.kind) else Column(kind, column.heading)
        for column, kind in zip(layout.columns, kinds, strict=True)
    ]
    return replace(layout, columns=columns)


def entries_of(layout: Layout, setting: str = "columns") -> EntryList:
    """`setting` is what a refusal calls the way of giving the columns."""
    _require_kinds(layout, setting)
    if not layout.has_names:
        raise TournamentError(NO_NAMES)
    players, faults = players_of(layout), Faults()
    for line, reason in players.faults:
        with faults.on(line):
            raise TournamentError(reason)
    faults.check()
    return EntryList(
        players.entrants, notes_on_titles(layout) + _notes_on_columns(layout) + players.notes
    )


def notes_on_titles(layout: Layout) -> list[str]:
    margins = (("above the headings", layout.titles), ("below the table", layout.footer))
    if layout.titles or layout.footer:
        return [
            f"What stands {where} is left out: line {listed(lines)}."
            for where, lines in margins
            if lines
        ]
    bare = [row for row in layout.rows if sum(map(bool, row.cells)) == 1]
    is_above_a_table = bare == layout.rows[: len(bare)] and len(layout.rows) > 2 * len(bare)
    if bare and is_above_a_table and not layout.has_headings:
        lines = listed(row.line for row in bare)
        return [f"What stands alone above the others is read as a player too: line {lines}."]
    return []


def _notes_on_columns(layout: Layout) -> list[str]:
    """On those that are left out. Notes go into the record, so they quote no cell."""
    notes = []
    left_out = [(at, it) for at, it in enumerate(layout.columns, 1) if it.kind == "skip"]
    if unused := [quote(it.heading) for _, it in left_out if is_worth_naming(it.heading)]:
        notes.append(f"These columns are not used: {listed(unused)}.")
    return notes + [
        f"Column {at} {it.remark}, and is left out." for at, it in left_out if it.remark
    ]


def _require_kinds(layout: Layout, setting: str) -> None:
    if not (doubts := layout.doubts):
        return
    reasons = [
        f"column {at + 1} ({quote(layout.values(at)[0])}) {layout.columns[at].remark}"
        for at in doubts[:_MOST_DOUBTS]
    ]
    examples = [_example(layout, doubts[0], it) for it in layout.columns[doubts[0]].choices]
    raise TournamentError(
        f"{'; '.join(reasons)}: put headings in a first row, or set {setting} to what each column"
        f" holds, such as {' or '.join(examples)}"
    )


def _example(layout: Layout, at: int, choice: ColumnKind) -> str:
    """It leaves out the other doubtful columns, and any that would give the same fact."""
    unwanted = (None,) if choice == "name" else (None, choice)
    kinds = ["skip" if it.kind in unwanted else str(it.kind) for it in layout.columns]
    kinds[at] = choice
    return ",".join(kinds)
