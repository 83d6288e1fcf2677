"""`regence mine`."""

import sys
from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from regence.cli.choosing import Choice
from regence.cli.crew import Crew
from regence.cli.files import Files, HowToRead, OutputPath, Quiet, destination, sources
from regence.cli.groups import with_groups

if TYPE_CHECKING:
    from regence.pgn import Game
    from regence.study.mining import Mate


@with_groups
def mine(
    files: Files,
    choice: Choice,
    how: HowToRead,
    crew: Crew,
    output: OutputPath = None,
    shortest: Annotated[int, typer.Option(min=1, max=4, metavar="N", help="Moves to mate.")] = 2,
    longest: Annotated[int | None, typer.Option(min=1, max=4, metavar="N", help="Else 3.")] = None,
    quiet: Quiet = False,
) -> None:
    """Find the mates in games that have exactly one key, and write them as EPD problems."""
    from regence.cli.reporting import counted, reporting, say
    from regence.study.intake import Intake
    from regence.support.atomic import replacing
    from regence.support.executor import map_in_order
    from regence.support.text import encode

    longest = longest or max(3, shortest)
    if output and output.suffix.lower() == ".pgn":
        raise typer.BadParameter("the problems are written as EPD, not PGN", param_hint="-o")
    if shortest > longest:
        raise typer.BadParameter("it cannot be more than --longest", param_hint="--shortest")
    output = destination(output, files)
    seen, searched = set[str](), 0
    with ExitStack() as stack:
        report = stack.enter_context(reporting(quiet, "No unfinished file is left." * bool(output)))
        intake = Intake(sources(files), choice.filter(), how.reading(), 1, report.issue)
        file = stack.enter_context(replacing(output)) if output else sys.stdout.buffer
        work = partial(_mates, range(shortest, longest + 1))
        workers = stack.enter_context(crew.hired())
        for mates in stack.enter_context(closing(map_in_order(work, intake.games(), workers))):
            searched += 1
            report.show(f"{counted(searched, 'game')}, {counted(len(seen), 'mate')}")
            for mate in mates:
                if (position := mate.fen.rsplit(" ", 2)[0]) not in seen:
                    seen.add(position)
                    with report.making_way():
                        file.write(encode(f"{mate.epd()}\n"))
                        file.flush()
    if not quiet:
        say(f"Found {counted(len(seen), 'mate')} with one key in {counted(searched, 'game')}.")
    if intake.tally.errors:
        raise typer.Exit(1)


def _mates(lengths: range, game: "Game") -> "list[Mate]":
    from regence.problems.solving import Limits
    from regence.study.mining import mates_in
    from regence.support.executor import is_wanted

    return list(mates_in(game, lengths, Limits(is_wanted=is_wanted)))
