"""`regence games delete`."""

import sys
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence.cli.common.file_options import Quiet
from regence.cli.common.filter_options import Choice
from regence.cli.common.option_groups import with_groups
from regence.cli.common.options import own_collection

if TYPE_CHECKING:
    from regence.study import Collection

_GAMES_SHOWN = 20


@with_groups
def delete(
    choice: Choice,
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[N]...", help="As `find` lists them.")
    ] = None,
    collection: Annotated[
        Path | None,
        typer.Option(
            "--collection",
            "-c",
            envvar="REGENCE_COLLECTION",
            dir_okay=False,
            metavar="PATH",
            help="Its file; else your own collection.",
        ),
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", metavar="", help="Do not ask; for scripts.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Delete games for good, by their numbers or by the filters of `find`."""
    from regence.cli.common.progress import say
    from regence.study import Collection
    from regence.support.text import counted

    _check_usage(choice, numbers)
    wanted = choice.filter()
    with Collection(collection or own_collection(), create=False) as games:
        games.remove([])  # a read-only collection refuses now, and not after the question
        ids = sorted(set(numbers)) if numbers else games.ids(wanted)
        try:
            if not (yes and quiet):
                _describe(games, choice, ids)
            if not ids:
                return
            question = f"Delete {counted(len(ids), 'game')} from {games.path} for good?"
            if not yes and not _is_agreed(question):
                sys.exit("No game was deleted.")
            _remove(games, ids, quiet)
        except KeyError as error:
            raise typer.BadParameter(f"there is no game {error}, so none was deleted") from None
        if not quiet:
            say(f"Deleted {counted(len(ids), 'game')}. {games.path} now has {len(games):,}.")


def _check_usage(choice: Choice, numbers: list[int] | None) -> None:
    filters = {name: value for name, value in asdict(choice).items() if value is not None}
    if numbers and filters:
        raise typer.BadParameter("give the games' numbers or filters, but not both")
    if not numbers and not filters:
        raise typer.BadParameter("give the games' numbers, or a filter such as --player")
    for name, value in filters.items():
        # A script's unset variable must not choose every game, as an empty --moves would.
        if isinstance(value, str) and not value.strip():
            raise typer.BadParameter("it cannot be empty", param_hint=f"--{name}")


def _describe(games: "Collection", choice: Choice, ids: list[int]) -> None:
    from regence.cli.common.progress import say
    from regence.cli.games import listings
    from regence.study import Found

    for name in filter(None, (*(choice.player or ()), choice.white, choice.black)):
        # All of them, where `find` gives a few, since one may be somebody else.
        if (spellings := games.spellings(name)) not in ([], [name]):
            say(f"{name} is taken to be: {'; '.join(spellings)}")
    listings.print_games([Found(id, games[id], 0) for id in ids[:_GAMES_SHOWN]], as_json=False)
    sys.stdout.flush()
    if not ids:
        say("No games are found, so none was deleted.")
    elif len(ids) > _GAMES_SHOWN:
        say(f"There are {len(ids) - _GAMES_SHOWN:,} more, which `regence games find` can list.")


def _is_agreed(question: str) -> bool:
    from regence.cli.common.progress import say
    from regence.support.text import printable

    print(printable(f"{question} [y/N] "), end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        say("")
        say("There was no answer. In a script, add --yes.")
    return answer.strip().lower() in ("y", "yes")


def _remove(games: "Collection", ids: list[int], quiet: bool) -> None:
    from regence.cli.common.progress import reporting, say

    with warnings.catch_warnings(record=True) as caught, reporting(quiet, "") as report:
        report.show("Deleting")
        try:
            games.remove(ids, on_progress=report.progress)
        except KeyboardInterrupt:
            is_kept = _has_game(games, ids[0])
            say("No game was deleted." if is_kept else "The games had already been deleted.")
            raise
    for warning in caught:
        say(str(warning.message))


def _has_game(games: "Collection", id: int) -> bool:
    try:
        games[id]
    except KeyError:
        return False
    return True
