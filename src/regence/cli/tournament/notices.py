"""The commands that print or export, and change nothing."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

import typer

from regence.cli.files import OutputPath, destination
from regence.cli.tournament.keeping import AnyFile, Encoding, InRound, event_in
from regence.support.atomic import write_atomically
from regence.support.text import encode

if TYPE_CHECKING:
    from regence.tournament.model import Tournament
    from regence.tournament.sheets import Sheet
    from regence.tournament.tables import Table

To: TypeAlias = Annotated[
    Literal["text", "csv", "html"] | None,
    typer.Option(help="html is for printing. Else by the output's suffix, or text."),
]


def _is_kept_data(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(re.match(rb'\W*version\W+\d+\W+(tournament|club)"', file.read(100)))


def _write(text: str, output: Path | None, source: Path | None) -> None:
    if (output := destination(output, [source] if source else [])) is None:
        sys.stdout.buffer.write(encode(text))
        sys.stdout.buffer.flush()
    elif output.suffix.lower() in (".pdf", ".xlsx", ".xls", ".ods", ".docx"):
        raise typer.BadParameter("write .html to print, or .csv for a spreadsheet", param_hint="-o")
    elif _is_kept_data(output):
        raise typer.BadParameter("that is a tournament's or a club's own file", param_hint="-o")
    else:
        write_atomically(output, encode(text))


def put_up(
    title: str, tables: "list[Table]", to: str | None, output: Path | None, source: Path | None
) -> None:
    from regence.tournament.tables import as_csv, as_html, as_text

    form = to or (output.suffix[1:].lower() if output else "")
    page = as_html if form in ("html", "htm") else as_text
    _write(as_csv(tables) if form == "csv" else page(title, tables), output, source)


def show(event: "Tournament", sheet: "Sheet", round: int | None = None) -> None:
    from regence.tournament.sheets import SHEETS

    put_up(event.regulations.name, SHEETS[sheet](event, round), "text", None, None)


def _command(sheet: "Sheet", meaning: str) -> Callable[..., None]:
    def command(
        file: AnyFile,
        round: InRound = None,
        to: To = None,
        output: OutputPath = None,
        encoding: Encoding = None,
    ) -> None:
        from regence.tournament.sheets import SHEETS

        event, _ = event_in(file, encoding)
        put_up(event.regulations.name, SHEETS[sheet](event, round), to, output, file)

    command.__name__, command.__doc__ = sheet, meaning
    return command


COMMANDS = (
    _command("players", "The list of players."),
    _command("pairings", "A round's boards and results, or the card of a team match."),
    _command("standings", "The places, with their tie-breaks."),
    _command("crosstable", "Every player's results."),
    _command("ratings", "Performances and rating changes."),
    _command("norms", "Which conditions of an IM or GM norm each player meets."),
    _command("record", "Every change and ruling."),
)


def export(
    file: AnyFile,
    to: Annotated[
        Literal["trf", "pgn"] | None, typer.Option(help="Else by the output's suffix, or trf.")
    ] = None,
    output: OutputPath = None,
    encoding: Encoding = None,
) -> None:
    """Write FIDE's report of the tournament, or all its games."""
    from regence.tournament.files import written

    form = to or ("pgn" if output and output.suffix.lower() == ".pgn" else "trf")
    _write(written(event_in(file, encoding)[0], form), output, file)
