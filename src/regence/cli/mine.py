"""`regence mine`: finds mating problems in games."""

from contextlib import ExitStack, closing
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from regence.cli.common.file_options import (
    Force,
    InputFiles,
    OutputPath,
    Quiet,
    ReadOptions,
    as_sources,
    output_target,
)
from regence.cli.common.filter_options import FilterOptions
from regence.cli.common.option_groups import expand_option_groups
from regence.cli.common.worker_options import WorkerOptions

if TYPE_CHECKING:
    from regence.pgn import Game
    from regence.puzzles.mining import MinedMate


@expand_option_groups
def mine(
    files: InputFiles,
    filter_options: FilterOptions,
    read_options: ReadOptions,
    worker_options: WorkerOptions,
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
    from regence.cli.common.progress import open_reporter, print_stderr, report_nothing_written
    from regence.collection.bulk_reader import BulkReader
    from regence.support.executor import map_in_order
    from regence.support.files.destination import Destination
    from regence.support.files.kinds import EPD
    from regence.support.text import encode, pluralize

    longest = longest or max(3, shortest)
    if shortest > longest:
        raise typer.BadParameter("it cannot be more than --longest", param_hint="--shortest")
    destination = Destination(output_target(output), EPD, as_sources(files), force=force)
    interrupted = "No unfinished file is left." if destination.path else ""
    seen: set[str] = set()
    searched = 0
    with ExitStack() as stack:
        report = stack.enter_context(open_reporter(quiet, interrupted))
        bulk_reader = BulkReader(
            as_sources(files), filter_options.filter(), read_options.reading(), 1, report.issue
        )
        file = stack.enter_context(destination.open(has_result=lambda: seen))
        work = partial(_find_mates, range(shortest, longest + 1))
        workers = stack.enter_context(worker_options.open_workers())
        for mates in stack.enter_context(closing(map_in_order(work, bulk_reader.games(), workers))):
            searched += 1
            report.show(f"{pluralize(searched, 'game')}, {pluralize(len(seen), 'mate')}")
            for mate in mates:
                position = mate.fen.rsplit(" ", 2)[0]  # without the counters
                if position not in seen:
                    seen.add(position)
                    with report.hide_bar():
                        file.write(encode(f"{mate.epd()}\n"))
                        file.flush()
    if not quiet:
        print_stderr(
            f"Found {pluralize(len(seen), 'mate')} with one key in {pluralize(searched, 'game')}."
        )
    if destination.was_kept:
        report_nothing_written(destination.path)
    if bulk_reader.tally.errors or destination.was_kept:
        raise typer.Exit(1)


def _find_mates(lengths: range, game: "Game") -> "list[MinedMate]":
    from regence.problems.solver.solve import Limits
    from regence.puzzles.mining import find_mates
    from regence.support.executor import is_task_wanted

    return list(find_mates(game, lengths, Limits(is_wanted=is_task_wanted)))
