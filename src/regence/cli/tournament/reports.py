"""The commands that print or export, and change nothing."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

import typer

from regence.cli.common.file_options import (
    Encoding,
    Force,
    OutputPath,
    ending_of,
    sources,
    target_of,
)
from regence.cli.tournament.files import AnyFile, InRound, with_club
from regence.support.files import kinds
from regence.support.files.destination import Destination
from regence.support.text import encode

if TYPE_CHECKING:
    from regence.tournament.model import Tournament
    from regence.tournament.reports.sheets import Sheet
    from regence.tournament.reports.tables import Table

To: TypeAlias = Annotated[
    Literal["text", "csv", "html"] | None,
    typer.Option(help="html is for printing. Else by the output's suffix, or text."),
]

_KINDS = {
    "text": kinds.TEXT_TABLES,
    "csv": kinds.CSV_TABLES,
    "html": kinds.HTML_TABLES,
}


def _form_of(to: str | None, output: Path | None) -> str:
    return to or {".csv": "csv", ".html": "html", ".htm": "html"}.get(ending_of(output), "text")


def destination_of(
    to: str | None,
    output: Path | None,
    inputs: Iterable[Path],
    *,
    force: bool,
    private: bool,
    title: str = "",
) -> Destination:
    """For tables, of which the first has this `title`."""
    if ending_of(output) in (".pdf", ".xlsx", ".xls", ".ods", ".docx"):
        raise typer.BadParameter("write .html to print, or .csv for a spreadsheet", param_hint="-o")
    form = _form_of(to, output)
    kind = kinds.CSV_PLAYERS if (form, title) == ("csv", "Players") else _KINDS[form]
    return Destination(target_of(output), kind, sources(inputs), force=force, private=private)


def put_up(
    title: str,
    tables: "list[Table]",
    to: str | None,
    output: Path | None,
    *inputs: Path,
    force: bool = False,
    private: bool = True,
) -> None:
    from regence.tournament.reports.tables import as_csv, as_html, as_text

    form = _form_of(to, output)
    page = as_html if form == "html" else as_text
    text = as_csv(tables) if form == "csv" else page(title, tables)
    first = tables[0].title if tables else ""
    destination = destination_of(to, output, inputs, force=force, private=private, title=first)
    destination.write(encode(text))


def show(event: "Tournament", sheet: "Sheet", round: int | None = None) -> None:
    from regence.tournament.reports.sheets import SHEETS

    put_up(event.regulations.name, SHEETS[sheet](event, round), "text", None)


def _command(sheet: "Sheet", meaning: str) -> Callable[..., None]:
    def command(
        file: AnyFile,
        round: InRound = None,
        to: To = None,
        output: OutputPath = None,
        force: Force = False,
        encoding: Encoding = None,
    ) -> None:
        from regence.tournament.reports.sheets import tables_of

        event, club = with_club(file, encoding, for_ratings=sheet == "ratings")
        tables = tables_of(event, sheet, round, club)
        # The record is for the arbiters, and the other tables are for the notice board.
        private = sheet == "record"
        put_up(event.regulations.name, tables, to, output, file, force=force, private=private)

    command.__name__, command.__doc__ = sheet, meaning
    return command


COMMANDS = (
    _command("players", "The list of players."),
    _command("pairings", "A round's boards and results, or the card of a team match."),
    _command("schedule", "All the rounds with their dates, also before they are played."),
    _command("standings", "The places, with their tie-breaks."),
    _command("crosstable", "Every player's results."),
    _command("ratings", "Performances and rating changes."),
    _command("norms", "Which conditions of a GM, IM, WGM or WIM norm each player meets."),
    _command("record", "Every change and ruling."),
)


def export(
    file: AnyFile,
    to: Annotated[
        Literal["trf", "pgn"] | None, typer.Option(help="Else by the output's suffix, or trf.")
    ] = None,
    output: OutputPath = None,
    force: Force = False,
    encoding: Encoding = None,
) -> None:
    """Write FIDE's report of the tournament, or all its games."""
    from regence.cli.common.progress import say_nothing_written
    from regence.tournament.files import written

    form = to or ("pgn" if ending_of(output) == ".pgn" else "trf")
    kind = kinds.PGN if form == "pgn" else kinds.TRF
    private = form == "trf"  # it has the dates of birth
    target = target_of(output)
    destination = Destination(target, kind, sources([file]), force=force, private=private)
    destination.write(encode(written(with_club(file, encoding).event, form)))
    if destination.was_kept:
        say_nothing_written(destination.path)
        raise typer.Exit(1)
