"""Shows how the columns of an entry list were read, and at a terminal lets them be corrected."""

import sys

import typer

from regence.cli.common.option_groups import usage_error
from regence.cli.tournament.files import print_note
from regence.tournament.entries import preview, reader
from regence.tournament.entries.columns import LABELS, ColumnKind, Layout, kind_called, visibility
from regence.tournament.entries.players import players_of
from regence.tournament.entries.reader import EntryList
from regence.tournament.errors import TournamentError
from regence.tournament.reports.tables import Cell, Column, Table, as_text

_SHOWN = 10  # players, and faulty lines
_KINDS = f"The kinds are {', '.join(LABELS)}."


def read_confirmed_entries(text: str, columns: str | None, *, is_typed: bool = False) -> EntryList:
    """Read the list, and at a terminal ask the organiser to confirm columns that were guessed.

    Players typed as options are confirmed only if something is in doubt.
    """
    kinds = None if columns is None else _parse_kinds(columns)
    layout = reader.layout_of(text)
    if kinds is not None:
        layout = reader.with_kinds(layout, kinds)
    _print_table(_columns_table(layout))
    is_sure = layout.has_headings or kinds is not None or (is_typed and not layout.doubts)
    if not is_sure and sys.stdin.isatty() and sys.stderr.isatty():
        layout = _confirm_columns(layout)
    return reader.entries_of(layout, "--columns")


def _parse_kinds(columns: str) -> list[ColumnKind]:
    try:
        return list(map(kind_called, columns.split(",")))
    except TournamentError as error:
        raise usage_error(error) from None


def _confirm_columns(layout: Layout) -> Layout:
    for index in layout.doubts:
        column = layout.columns[index]
        print_note(f"Column {index + 1} {column.remark}.")
        layout = _ask_for_kind(layout, index, f"What does it hold? ({', '.join(column.choices)})")
    while True:
        players = players_of(layout)
        if players.entrants:
            _print_table(preview.players_table(players, _SHOWN))
        faults = preview.faults(layout, players, _SHOWN)
        for message in [*players.notes, *faults]:
            print_note(message)
        question = "Type" if faults else "Type y to enter them,"
        answer = _ask(f"{question} a column's number to correct it, or n to stop").lower()
        if answer in ("n", "no"):
            sys.exit("regence: nobody is entered")
        if answer in ("y", "yes") and not faults:
            return layout
        if answer in map(str, range(1, len(layout.columns) + 1)):
            print_note(_KINDS)
            layout = _ask_for_kind(layout, int(answer) - 1, f"What does column {answer} hold?")
            _print_table(_columns_table(layout))


def _ask_for_kind(layout: Layout, index: int, question: str) -> Layout:
    kinds: list[ColumnKind | None] = [None] * len(layout.columns)
    while kinds[index] is None:
        try:
            kinds[index] = kind_called(_ask(question))
        except TournamentError as error:
            print_note(f"{error}.")
    return reader.with_kinds(layout, kinds)


def _ask(question: str) -> str:
    answer: str = typer.prompt(question, err=True, prompt_suffix=" " if "?" in question else ": ")
    return answer.strip()


def _columns_table(layout: Layout) -> Table:
    rows: list[list[Cell]] = [
        [
            index + 1,
            column.heading[:30],
            column.kind or "?",
            visibility(column.kind) if column.kind else "",
            " | ".join(preview.examples(layout, index)[:2]),
        ]
        for index, column in enumerate(layout.columns)
        if column.heading or layout.values(index)
    ]
    columns = [
        Column("Column", "number"),
        Column("Heading", id="heading"),
        *map(Column, ("Read as", "Will be", "For example")),
    ]
    return Table("How the columns are read", columns, rows).without_empty("heading")


def _print_table(table: Table) -> None:
    print(as_text("", [table]).lstrip("\n"), file=sys.stderr, flush=True)
