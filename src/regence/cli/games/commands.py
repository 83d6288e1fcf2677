"""`regence games`."""

import shutil
import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from regence import Board
from regence.cli.common.file_options import (
    Files,
    HowToRead,
    HowToWrite,
    Quiet,
    check_standard_output,
    sources,
)
from regence.cli.common.filter_options import Choice
from regence.cli.common.option_groups import with_groups
from regence.cli.common.options import make_folder_for, own_collection
from regence.cli.common.worker_options import Crew
from regence.cli.games.delete import delete

if TYPE_CHECKING:
    from regence.study import Collection, Estimate

app = typer.Typer(no_args_is_help=True, help="Keep a collection of games, and search it.")

_MOST = 10**6  # pages, and games on a page


class Order(StrEnum):
    ADDED = "added"
    DATE = "date"
    RATING = "rating"


class Listing(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


Place: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--collection",
        "-c",
        envvar="REGENCE_COLLECTION",
        dir_okay=False,
        metavar="PATH",
        help="Its file; else your own collection.",
    ),
]
Sort: TypeAlias = Annotated[
    Order, typer.Option(case_sensitive=False, help="As added, or latest or strongest first.")
]
To: TypeAlias = Annotated[Listing, typer.Option(case_sensitive=False, help="The format.")]


def _open(path: Path | None, *, create: bool = False) -> "Collection":
    from regence.study import Collection

    if path is None:
        path = own_collection()
        if create:
            make_folder_for(path)
    return Collection(path, create=create)


@app.command("import")
@with_groups
def import_(
    files: Files,
    choice: Choice,
    how: HowToRead,
    crew: Crew,
    collection: Place = None,
    estimate: Annotated[
        bool, typer.Option("--estimate", metavar="", help="Only say how much disk it needs.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", metavar="", help="Begin though the disk seems too small.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Add games. Those that are already there are left out."""
    from regence.cli.common.progress import reporting, say
    from regence.study import Collection

    check_standard_output(files)
    wanted, reading = choice.filter(), how.reading()
    needed = Collection.estimate(sources(files), wanted, reading=reading)
    if estimate:
        print(_in_words(needed))
        return
    with _open(collection, create=True) as games:
        if needed and not quiet:
            say(_in_words(needed))
        free = shutil.disk_usage(games.path.parent).free
        # What is there may be the first part of these very games.
        if needed and needed.bytes > free + games.path.stat().st_size and not force:
            sys.exit(f"regence: only {_size(free)} are free; choose fewer games, or add --force")
        with (
            reporting(quiet, "The same command goes on from here.") as report,
            crew.hired() as workers,
        ):
            tally = games.import_games(
                sources(files),
                wanted,
                reading=reading,
                workers=workers,
                on_issue=report.issue,
                on_progress=report.progress,
            )
            report.sum_up(tally, "Added", f" to {games.path}, which now has {len(games):,}")


def _in_words(needed: "Estimate | None") -> str:
    from regence.support.text import counted

    if needed is None:
        return "A pipe cannot be measured beforehand."
    return f"About {counted(needed.games, 'game')}, which will take {_size(needed.bytes)} of disk."


def _size(size: int) -> str:
    from rich.filesize import decimal

    return decimal(size)


@app.command()
@with_groups
def find(
    choice: Choice,
    collection: Place = None,
    limit: Annotated[int, typer.Option(min=1, max=_MOST, metavar="N", help="Games a page.")] = 20,
    page: Annotated[int, typer.Option(min=1, max=_MOST, metavar="N", help="Which page.")] = 1,
    sort: Sort = Order.ADDED,
    count: Annotated[
        bool, typer.Option("--count", metavar="", help="Only print how many there are.")
    ] = False,
    to: To = Listing.TEXT,
) -> None:
    """List games by player, rating, date, result, opening, position or material."""
    from regence.cli.common.progress import say
    from regence.cli.games import listings

    wanted = choice.filter()
    with _open(collection) as games:
        for name in filter(None, (*(choice.player or ()), choice.white, choice.black)):
            if (spellings := games.spellings(name)) != [name]:
                say(listings.spellings(name, spellings))
        if count:
            print(games.count(wanted))
            return
        offset = min((page - 1) * limit, len(games))
        found = games.find(wanted, limit=limit + 1, offset=offset, order=sort.value)
    listings.print_games(found[:limit], as_json=to == Listing.JSONL)
    if not found:
        say("No games are found." if page == 1 else f"There is no page {page}.")
    elif len(found) > limit:
        say(f"There are more: add --page {page + 1}, or --count.")


@app.command()
def show(
    numbers: Annotated[list[int], typer.Argument(metavar="N...", help="As `find` lists them.")],
    collection: Place = None,
) -> None:
    """Print games as PGN."""
    from regence import pgn

    with _open(collection) as games:
        try:
            found = [games[number] for number in numbers]
        except KeyError as error:
            raise typer.BadParameter(f"there is no game {error}") from None
        pgn.write(found, sys.stdout.buffer)


@app.command()
@with_groups
def explore(
    choice: Choice,
    line: Annotated[
        list[str] | None, typer.Argument(metavar="[MOVES]...", help="As in: e4 c5 Nf3")
    ] = None,
    collection: Place = None,
    to: To = Listing.TEXT,
) -> None:
    """Show the moves played from a position, and how they scored."""
    from regence.cli.common.progress import say
    from regence.cli.games import listings

    wanted = replace(choice, moves=" ".join([choice.moves or "", *(line or ())])).filter()
    board = wanted.position
    assert isinstance(board, Board)
    with _open(collection) as games:
        rows = games.explore(board, replace(wanted, position=None))
    listings.print_continuations(board, rows, as_json=to == Listing.JSONL)
    if not rows:
        say("No game reaches this position.")


@app.command()
@with_groups
def export(
    writing: HowToWrite,
    choice: Choice,
    crew: Crew,
    collection: Place = None,
    sort: Sort = Order.ADDED,
    seed: Annotated[int, typer.Option(metavar="N", help="For another deal of --shares.")] = 0,
    quiet: Quiet = False,
) -> None:
    """Write games as PGN, JSON lines, CSV, Parquet or NumPy planes."""
    from regence.cli.common.progress import reporting_on

    wanted = choice.filter()
    target, output = writing.settled(seed=seed)
    with _open(collection) as games, reporting_on(target, quiet) as report, crew.hired() as workers:
        tally = games.export(
            target,
            wanted,
            order=sort.value,
            output=output,
            workers=workers,
            on_progress=report.progress,
        )
        report.sum_up_writing(tally, target)


app.command()(delete)
