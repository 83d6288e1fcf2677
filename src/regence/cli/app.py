"""Gathers the commands. Each imports what it needs only when it runs."""

import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from regence import ChessError, __version__
from regence.cli import (
    analyse,
    database,
    diagram,
    mine,
    owner,
    perft,
    play,
    replay,
    review,
    serve,
    tournament,
    uci,
)
from regence.cli.common.file_options import check_standard_output
from regence.cli.convert import command
from regence.cli.games import commands
from regence.cli.solve import command as solve
from regence.support.files.destination import OutputError
from regence.support.signals import unwinding_on_termination
from regence.support.text import printable

app = typer.Typer(
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(analyse.analyse)
app.command()(review.review)
app.command()(solve.solve)
app.command()(mine.mine)
app.command()(command.convert)
app.command()(diagram.diagram)
app.add_typer(commands.app, name="games")
app.add_typer(tournament.app, name="tournament")
app.command()(uci.uci)
app.command()(perft.perft)
app.add_typer(owner.app, name="owner")
app.command()(database.backup)
app.command()(database.move_database)
app.command()(database.reset_password)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"regence {__version__}")
        raise typer.Exit


@app.callback()
def _regence(
    version: Annotated[
        bool,
        typer.Option(
            "--version", metavar="", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
) -> None:
    """All of chess in one package. With no command, it opens in your browser."""


def run() -> None:
    arguments = sys.argv[1:] or ["serve"]
    try:
        check_standard_output()
        # The server answers signals itself.
        with nullcontext() if arguments[0] == "serve" else unwinding_on_termination():
            app(arguments, prog_name="regence")
    except OutputError as error:
        print(printable(f"regence: {error}"), file=sys.stderr)
        sys.exit(2)
    except ChessError as error:
        sys.exit(f"regence: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"regence: {error}")
    except OSError as error:
        sys.stdout = None  # it may be what failed, and would fail again at exit
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"regence: {place}{error.strerror or error}")
