"""`regence games delete`: lists the games, asks, and then removes them from a collection."""

import sys
import warnings
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from regence.cli.common.file_options import Quiet
from regence.cli.common.filter_options import FilterOptions
from regence.cli.common.option_groups import expand_option_groups
from regence.cli.common.progress import open_reporter, print_stderr
from regence.cli.games.options import CollectionPath, open_collection
from regence.support.text import make_printable, pluralize

if TYPE_CHECKING:
    from regence.study import Collection

_GAMES_SHOWN = 20


@expand_option_groups
def delete(
    filter_options: FilterOptions,
    numbers: Annotated[
        list[int] | None,
        typer.Argument(metavar="[N]...", help="The games' numbers, as `find` lists them."),
    ] = None,
    collection: CollectionPath = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", metavar="", help="Delete without asking.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Delete games for good, by their numbers or by the filters of `find`."""
    _check_usage(filter_options, numbers)
    game_filter = filter_options.filter()
    with open_collection(collection) as games:
        games.remove([])  # A read-only collection refuses now, and not after the question.
        ids = sorted(set(numbers)) if numbers else games.ids(game_filter)
        try:
            if not (yes and quiet):
                _list_games(games, filter_options, ids)
            if not ids:
                return
            question = f"Delete {pluralize(len(ids), 'game')} from {games.path} for good?"
            if not yes and not _confirm(question):
                sys.exit("No game was deleted.")
            _remove(games, ids, quiet)
        except KeyError as error:
            raise typer.BadParameter(f"there is no game {error}, so none was deleted") from None
        if not quiet:
            print_stderr(
                f"Deleted {pluralize(len(ids), 'game')}. {games.path} now has {len(games):,}."
            )


def _check_usage(filter_options: FilterOptions, numbers: list[int] | None) -> None:
    filters = {name: value for name, value in asdict(filter_options).items() if value is not None}
    if numbers and filters:
        raise typer.BadParameter("give the games' numbers or filters, but not both")
    if not numbers and not filters:
        raise typer.BadParameter("give the games' numbers, or a filter such as --player")
    for name, value in filters.items():
        # A script's unset variable must not choose every game, as an empty --moves would.
        if isinstance(value, str) and not value.strip():
            raise typer.BadParameter("it cannot be empty", param_hint=f"--{name}")


def _list_games(games: "Collection", filter_options: FilterOptions, ids: list[int]) -> None:
    from regence.cli.games import listings
    from regence.study import Found

    for name in filter_options.player_names():
        # Unlike `find`, we list every spelling, since one of them may be somebody else.
        if (spellings := games.spellings(name)) not in ([], [name]):
            print_stderr(f"{name} is taken to be: {'; '.join(spellings)}")
    listings.print_games([Found(id, games[id], 0) for id in ids[:_GAMES_SHOWN]], as_json=False)
    sys.stdout.flush()
    if not ids:
        print_stderr("No games were found, so none was deleted.")
    elif len(ids) > _GAMES_SHOWN:
        print_stderr(
            f"There are {len(ids) - _GAMES_SHOWN:,} more, which `regence games find` can list."
        )


def _confirm(question: str) -> bool:
    print(make_printable(f"{question} [y/N] "), end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        print_stderr("")
        print_stderr("There was no answer. In a script, add --yes.")
    return answer.strip().lower() in ("y", "yes")


def _remove(games: "Collection", ids: list[int], quiet: bool) -> None:
    with warnings.catch_warnings(record=True) as caught, open_reporter(quiet, "") as reporter:
        reporter.show("Deleting")
        try:
            games.remove(ids, on_progress=reporter.progress)
        except KeyboardInterrupt:
            if _has_game(games, ids[0]):
                print_stderr("No game was deleted.")
            else:
                print_stderr("The games had already been deleted.")
            raise
    for warning in caught:
        print_stderr(str(warning.message))


def _has_game(games: "Collection", id: int) -> bool:
    try:
        games[id]
    except KeyError:
        return False
    return True
