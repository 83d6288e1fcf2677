"""`regence mine`: finds mating problems in games."""

from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from regence.cli.common.file_options import (
    Files,
    Force,
    HowToRead,
    OutputPath,
    Quiet,
    sources,
    target_of,
)
from regence.cli.common.filter_options import Choice
from regence.cli.common.option_groups import with_groups
from regence.cli.common.worker_options import Crew

if TYPE_CHECKING:
    from regence.pgn import Game
    from regence.puzzles.mining import Mate


@with_groups
def mine(
    files: Files,
    choice: Choice,
    how: HowToRead,
    crew: Crew,
    output: OutputPath = None,
    force: Force = False,
    shortest: Annotated[
        int, typer.Option(min=1, max=4, metavar="N", help="The fewest moves to mate.")
    ] = 2,
    longest: Annotated[
        int | None,
        typer.Option(min=1, max=4, metavar="N", help="The most moves to mate. The default is 3."),
    ] = None,
    quiet: Quiet = False,
) -> None:
    """Find the mates in games that have exactly one key, and write them as EPD problems."""
    from regence.cli.common.progress import reporting, say, say_nothing_written
    from regence.collection.intake import Intake
    from regence.support.executor import map_in_order
    from regence.support.files.destination import Destination
    from regence.support.files.kinds import EPD
    from regence.support.text import counted, encode

    longest = longest or max(3, shortest)
    if shortest > longest:
        raise typer.BadParameter("it cannot be more than --longest", param_hint="--shortest")
    destination = Destination(target_of(output), EPD, sources(files), force=force)
    interrupted = "No unfinished file is left." if destination.path else ""
    seen: set[str] = set()
    searched = 0
    with ExitStack() as stack:
        report = stack.enter_context(reporting(quiet, interrupted))
        intake = Intake(sources(files), choice.filter(), how.reading(), 1, report.issue)
        file = stack.enter_context(destination.open(has_result=lambda: seen))
        work = partial(_find_mates, range(shortest, longest + 1))
        workers = stack.enter_context(crew.hired())
        for mates in stack.enter_context(closing(map_in_order(work, intake.games(), workers))):
            searched += 1
            report.show(f"{counted(searched, 'game')}, {counted(len(seen), 'mate')}")
            for mate in mates:
                position = mate.fen.rsplit(" ", 2)[0]  # without the counters
                if position not in seen:
                    seen.add(position)
                    with report.making_way():
                        file.write(encode(f"{mate.epd()}\n"))
                        file.flush()
    if not quiet:
        say(f"Found {counted(len(seen), 'mate')} with one key in {counted(searched, 'game')}.")
    if destination.was_kept:
        say_nothing_written(destination.path)
    if intake.tally.errors or destination.was_kept:
        raise typer.Exit(1)


def _find_mates(lengths: range, game: "Game") -> "list[Mate]":
    from regence.problems.solver.solve import Limits
    from regence.puzzles.mining import mates_in
    from regence.support.executor import is_wanted

    return list(mates_in(game, lengths, Limits(is_wanted=is_wanted)))
