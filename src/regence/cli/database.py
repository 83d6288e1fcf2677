"""The commands for a server's database, and the option that names it."""

import re
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from regence.cli.common.file_options import Quiet
from regence.cli.common.options import data_folder
from regence.server.settings import DatabaseLocation
from regence.support.extras import require
from regence.support.text import folded

if TYPE_CHECKING:
    from regence.cli.common.progress import Reporter
    from regence.server.storage.backup import Progress

Database: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="REGENCE_DATABASE",
        metavar="URL",
        help="A SQLite file, or postgresql://USER@HOST/NAME; else a file in your data folder.",
    ),
]


def place_of(database: str | None, hint: str = "--database") -> DatabaseLocation:
    if database is None:
        return data_folder() / "server.sqlite"
    if found := re.match(r"postgres(?:ql)?(?:\+\w+)?(://.*)", database, re.DOTALL):
        require("psycopg", extra="postgresql", purpose="PostgreSQL")
        return f"postgresql{found[1]}"
    path = re.sub(r"^sqlite(\+pysqlite)?:///", "", database)
    if "://" in path or re.match(r"$|:memory:|postgres(ql)?:|\s*\w+\s*=", path):
        advice = "write it as a path, sqlite:///PATH or postgresql://USER@HOST/NAME"
        raise typer.BadParameter(advice, param_hint=hint)
    return Path(path).expanduser()


def name_of(place: DatabaseLocation) -> str:
    """With no password."""
    if isinstance(place, Path):
        return str(place)
    from regence.server.storage import postgresql

    return postgresql.name_of(place)


def _showing(report: "Reporter") -> "Progress":
    return lambda table, done, total: report.show(f"Copying {table}", done, total)


def backup(
    target: Annotated[str, typer.Argument(metavar="FILE", help="The copy.")],
    database: Database = None,
    force: Annotated[
        bool, typer.Option("--force", metavar="", help="Replace the file if it is there.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Copy a server's database to a SQLite file. The server may go on running."""
    from regence.cli.common.progress import reporting, say
    from regence.server.runtime.offline_access import opened
    from regence.server.storage.backup import back_up
    from regence.support.text import counted

    if not isinstance(path := place_of(target, "FILE"), Path):
        advice = "a backup is a file; `regence move-database` fills PostgreSQL"
        raise typer.BadParameter(advice, param_hint="FILE")
    if path.exists() and not force:
        raise typer.BadParameter(f"{path} is there; --force replaces it", param_hint="FILE")
    with (
        opened(place_of(database)) as source,
        reporting(quiet, "No unfinished file is left.") as report,
    ):
        games = back_up(source.database, path, _showing(report))
    if not quiet:
        say(f"Copied {counted(games, 'game')}. To use the copy: regence serve --database {target}")


def move_database(
    target: Annotated[
        str, typer.Argument(metavar="URL", help="An empty database: postgresql://…, or a file.")
    ],
    database: Database = None,
    quiet: Quiet = False,
) -> None:
    """Move a stopped server from SQLite to PostgreSQL, or back. The old database is kept."""
    from regence.cli.common.progress import reporting, say
    from regence.server.runtime import runner
    from regence.server.runtime.offline_access import opened
    from regence.server.storage.backup import move
    from regence.support.text import counted

    old, new = place_of(database), place_of(target, "URL")
    if old == new:
        raise typer.BadParameter("it is the database that is to be moved", param_hint="URL")
    try:
        with (
            opened(old) as source,
            runner.sole_use_of(old),
            runner.sole_use_of(new),
            reporting(quiet, "Nothing was moved.") as report,
        ):
            games = move(source.database, new, _showing(report))
    except runner.AlreadyRunning as other:
        sys.exit(f"regence: a server runs on that database, at {other}; stop it first")
    if not quiet:
        say(f"Moved {counted(games, 'game')} to {name_of(new)}. Give that to serve as --database.")


def reset_password(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The account's.")],
    database: Database = None,
) -> None:
    """Print a new password for an account, and end all its sessions and links."""
    from regence.server.accounts import credentials
    from regence.server.accounts import service as accounts
    from regence.server.runtime.offline_access import opened
    from regence.server.storage import people

    password = "-".join(secrets.token_hex(2) for _ in range(4))
    hashed = accounts.hashed(password)
    with opened(place_of(database)) as served, served.changing() as (connection, changed):
        person = people.with_account(connection, folded(name))
        if person is None:
            sys.exit(f"regence: there is no account called {name!r}")
        credentials.set_password(connection, changed, person.id, hashed)
    print(password)
