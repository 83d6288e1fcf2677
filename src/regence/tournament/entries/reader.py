"""Reads a list of players: CSV as any spreadsheet saves it, or lines as people type them.

The text is first laid out in columns. The organiser may then correct what each one holds, and must
say so where a wrong guess could publish something private.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from regence.support.messages import Message, Series
from regence.tournament.audit.templates import note
from regence.tournament.entrants import Entrant
from regence.tournament.entries.columns import NO_NAMES, Column, ColumnKind, Layout
from regence.tournament.entries.headings import headed_layout, is_worth_naming
from regence.tournament.entries.players import players_of
from regence.tournament.entries.rows import clean_text
from regence.tournament.entries.unheaded import unheaded_layout
from regence.tournament.errors import LineFaults, TournamentError
from regence.tournament.messages import Quoted, series

_MAX_DOUBTS = 5  # An error names no more columns than this.

_LONGEST_HEADING = 120


class EntryList(NamedTuple):
    entrants: list[tuple[int, Entrant]]  # each with its line
    notes: list[Message]


def read_entries(text: str, columns: Sequence[ColumnKind] | None = None) -> EntryList:
    layout = layout_of(text)
    return entries_of(layout if columns is None else with_kinds(layout, columns))


def layout_of(text: str) -> Layout:
    text = clean_text(text)
    layout = headed_layout(text) or unheaded_layout(text)
    if not layout.rows:
        raise TournamentError(Message("list_has_no_players", "the list has no players"))
    return layout


def with_kinds(layout: Layout, kinds: Sequence[ColumnKind | None]) -> Layout:
    """Apply the organiser's choice for each column. None leaves a column as it was read."""
    kinds = list(kinds)
    width = len(layout.columns)
    needed = max((index + 1 for index in range(width) if layout.values(index)), default=0)
    if len(kinds) == needed - 1 and kinds.count("name") == 1:
        index = kinds.index("name")
        is_split = [column.kind for column in layout.columns[index : index + 2]] == ["name", "name"]
        if is_split and all(row.by_commas for row in layout.rows):
            kinds.insert(index, "name")  # To the organiser, "Tal, Mikhail" is one column.
    if not needed <= len(kinds) <= width:
        fullest = max(layout.rows, key=lambda row: sum(map(bool, row.cells)))
        cells = series(map(Quoted, fullest.cells[:needed]))
        if needed == 1:
            template = "the list has 1 column, not {given}: line {line} is read as {cells}"
        else:
            template = "the list has {count} columns, not {given}: line {line} is read as {cells}"
        raise TournamentError(
            Message(
                "wrong_column_count",
                template,
                count=needed,
                given=len(kinds),
                line=fullest.line,
                cells=cells,
            )
        )
    kinds += [None] * (width - len(kinds))
    columns = [
        column if kind in (None, column.kind) else Column(kind, column.heading)
        for column, kind in zip(layout.columns, kinds, strict=True)
    ]
    return replace(layout, columns=columns)


def entries_of(layout: Layout, setting: str = "columns") -> EntryList:
    """`setting` is the name of the option for giving the columns, which an error may mention."""
    _require_kinds(layout, setting)
    if not layout.has_names:
        raise TournamentError(NO_NAMES)
    players = players_of(layout)
    faults = LineFaults()
    for line, reason in players.faults:
        faults.add(line, reason)
    faults.raise_if_any()
    notes = notes_on_titles(layout) + _notes_on_columns(layout) + players.notes
    return EntryList(players.entrants, notes)


def notes_on_titles(layout: Layout) -> list[Message]:
    """Notes on the text above and below the table."""
    notes = []
    if layout.titles:
        notes.append(note("lines_above_headings", lines=series(layout.titles)))
    if layout.footer:
        notes.append(note("lines_below_table", lines=series(layout.footer)))
    if notes or layout.has_headings:
        return notes
    single = [row for row in layout.rows if sum(map(bool, row.cells)) == 1]
    is_above_a_table = single == layout.rows[: len(single)] and len(layout.rows) > 2 * len(single)
    if single and is_above_a_table:
        return [note("title_read_as_player", lines=series(row.line for row in single))]
    return []


def _notes_on_columns(layout: Layout) -> list[Message]:
    """Notes on the columns that are left out. They go into the audit log, so they quote no cell."""
    unused, notes = [], []
    for number, column in enumerate(layout.columns, 1):
        if column.kind != "skip":
            continue
        if is_worth_naming(column.heading):
            unused.append(note("quotation", text=column.heading[:_LONGEST_HEADING]))
        if column.remark:
            notes.append(note("column_left_out", column=number, remark=column.remark))
    if unused:
        notes.insert(0, note("columns_unused", headings=series(unused)))
    return notes


def _require_kinds(layout: Layout, setting: str) -> None:
    doubts = layout.doubts
    if not doubts:
        return
    reasons = [
        Message(
            "column_in_doubt",
            "column {column} ({text}) {remark}",
            column=index + 1,
            text=Quoted(layout.values(index)[0]),
            remark=layout.columns[index].remark,
        )
        for index in doubts[:_MAX_DOUBTS]
    ]
    examples = [_example(layout, doubts[0], kind) for kind in layout.columns[doubts[0]].choices]
    raise TournamentError(
        Message(
            "columns_in_doubt",
            "{columns}: put headings in a first row, or set {setting} to what each column"
            " holds, such as {examples}",
            columns=series(reasons),
            setting=setting,
            examples=Series(examples, "or"),
        )
    )


def _example(layout: Layout, index: int, choice: ColumnKind) -> str:
    """Kinds to suggest. Other doubtful columns, and any with the same fact, are skipped."""
    unwanted = (None,) if choice == "name" else (None, choice)
    kinds = ["skip" if column.kind in unwanted else str(column.kind) for column in layout.columns]
    kinds[index] = choice
    return ",".join(kinds)
