"""Shows how the columns of an entry list were read, and at a terminal lets them be corrected."""

import sys

import typer

from regence.cli.common.option_groups import wrong_usage
from regence.cli.tournament.files import tell
from regence.tournament.entries import preview
from regence.tournament.entries import reader as entry_lists
from regence.tournament.entries.columns import LABELS, ColumnKind, Layout, kind_called, visibility
from regence.tournament.entries.players import players_of
from regence.tournament.entries.reader import EntryList
from regence.tournament.errors import TournamentError
from regence.tournament.reports.tables import Cell, Column, Table, as_text

_SHOWN = 10  # players, and faulty lines
_KINDS = f"The kinds are {', '.join(LABELS)}."


def confirmed_entries(text: str, columns: str | None, *, is_typed: bool = False) -> EntryList:
    """Players who were typed as options are asked about only if something is in doubt."""
    kinds = None if columns is None else _kinds_in_option(columns)
    layout = entry_lists.layout_of(text)
    if kinds is not None:
        layout = entry_lists.with_kinds(layout, kinds)
    _show(_columns_table(layout))
    is_sure = layout.has_headings or kinds is not None or (is_typed and not layout.doubts)
    if not is_sure and sys.stdin.isatty() and sys.stderr.isatty():
        layout = _corrected(layout)
    return entry_lists.entries_of(layout, "--columns")


def _kinds_in_option(columns: str) -> list[ColumnKind]:
    try:
        return list(map(kind_called, columns.split(",")))
    except TournamentError as error:
        raise wrong_usage(error) from None


def _corrected(layout: Layout) -> Layout:
    for at in layout.doubts:
        column = layout.columns[at]
        tell(f"Column {at + 1} {column.remark}.")
        layout = _with_answer(layout, at, f"What does it hold? ({', '.join(column.choices)})")
    while True:
        players = players_of(layout)
        if players.entrants:
            _show(preview.players_table(players, _SHOWN))
        faults = preview.faults(layout, players, _SHOWN)
        for line in [*players.notes, *faults]:
            tell(line)
        question = "Type" if faults else "Type y to enter them,"
        answer = _ask(f"{question} a column's number to correct it, or n to stop").lower()
        if answer in ("n", "no"):
            sys.exit("regence: nobody is entered")
        if answer in ("y", "yes") and not faults:
            return layout
        if answer in map(str, range(1, len(layout.columns) + 1)):
            tell(_KINDS)
            layout = _with_answer(layout, int(answer) - 1, f"What does column {answer} hold?")
            _show(_columns_table(layout))


def _with_answer(layout: Layout, at: int, question: str) -> Layout:
    kinds: list[ColumnKind | None] = [None] * len(layout.columns)
    while kinds[at] is None:
        try:
            kinds[at] = kind_called(_ask(question))
        except TournamentError as error:
            tell(f"{error}.")
    return entry_lists.with_kinds(layout, kinds)


def _ask(question: str) -> str:
    answer: str = typer.prompt(question, err=True, prompt_suffix=" " if "?" in question else ": ")
    return answer.strip()


def _columns_table(layout: Layout) -> Table:
    rows: list[list[Cell]] = [
        [
            at + 1,
            column.heading[:30],
            column.kind or "?",
            visibility(column.kind) if column.kind else "",
            " | ".join(preview.examples(layout, at)[:2]),
        ]
        for at, column in enumerate(layout.columns)
        if column.heading or layout.values(at)
    ]
    headings = map(Column, ("Heading", "Read as", "Will be", "For example"))
    table = Table("How the columns are read", [Column("Column", "number"), *headings], rows)
    return table.tidied("Heading")


def _show(table: Table) -> None:
    print(as_text("", [table]).lstrip("\n"), file=sys.stderr, flush=True)
