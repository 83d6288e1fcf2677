"""`regence review`."""

import math
import sys
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from regence.cli.common.engine_options import EngineOptions
from regence.cli.common.file_options import (
    Files,
    Force,
    HowToRead,
    OutputPath,
    Quiet,
    ending_of,
    sources,
    target_of,
)
from regence.cli.common.filter_options import Choice
from regence.cli.common.option_groups import with_groups
from regence.cli.common.worker_options import Crew
from regence.support.folders import cache_folder

_FORMAT_BY_EXTENSION = {
    ".pgn": "pgn", ".html": "html", ".htm": "html", ".jsonl": "jsonl", ".ndjson": "jsonl",
    ".json": "json",
}  # fmt: skip


class Format(StrEnum):
    TEXT = "text"
    PGN = "pgn"
    HTML = "html"
    JSONL = "jsonl"
    JSON = "json"


@with_groups
def review(
    files: Files,
    choice: Choice,
    how: HowToRead,
    engine_options: EngineOptions,
    crew: Crew,
    to: Annotated[
        Format | None,
        typer.Option(
            case_sensitive=False,
            help="The output format. By default it follows the file's extension, or is text.",
        ),
    ] = None,
    output: OutputPath = None,
    force: Force = False,
    game: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Review only game N. With --limit, start there."),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after N games.")
    ] = None,
    effort: Annotated[
        float,
        typer.Option(min=0.01, max=1000, metavar="X", help="Search X times as long as usual."),
    ] = 1,
    quiet: Quiet = False,
) -> None:
    """Find the mistakes in games, and say why each is one."""
    from regence.cli.common.progress import reporting, say, where_written
    from regence.collection.formats import WITH_ISSUES
    from regence.collection.intake import Intake
    from regence.engine.uci.client.pool import EnginePool
    from regence.study.review.batch import BatchReviewer
    from regence.study.review.checkpoint import Checkpoint
    from regence.study.review.files import FILE_KINDS, review_files
    from regence.study.review.segments import DEFAULT_NODES
    from regence.study.score_text import restart_notice
    from regence.support.executor import count_workers
    from regence.support.files.destination import Destination
    from regence.support.text import counted

    if math.isnan(effort):
        raise typer.BadParameter("it must be a number", param_hint="--effort")
    format_name = to.value if to else _FORMAT_BY_EXTENSION.get(ending_of(output), "text")
    destination = Destination(
        target_of(output), FILE_KINDS[format_name], sources(files), force=force
    )
    reading = replace(how.reading(), keep_damaged=how.keep_damaged or format_name in WITH_ISSUES)
    first = (game or 1) - 1
    default_count = 1 if game else sys.maxsize
    wanted = range(first, first + (limit or default_count))
    engine = engine_options.choice()
    nodes = round(effort * DEFAULT_NODES)
    run_key = [[str(file.resolve()) for file in files], engine, nodes, repr((choice, how, wanted))]
    with (
        reporting(quiet, "The same command goes on from here.") as report,
        crew.hired() as workers,
        ExitStack() as stack,
    ):
        intake = Intake(sources(files), choice.filter(), reading, 1, report.issue)
        if not isinstance(workers, Executor):  # threads will do, since each engine is a process
            pool = stack.enter_context(closing(EnginePool(engine, count_workers(workers))))
            pool.check()
            workers = pool.executor
        with closing(Checkpoint(cache_folder(), run_key, say)) as checkpoint:
            reviewer = BatchReviewer(
                engine, workers, lambda error: say(restart_notice(error)), nodes, checkpoint
            )
            tally = review_files(
                intake,
                reviewer,
                destination,
                format_name,
                wanted,
                report.progress,
                report.making_way,
            )
            checkpoint.discard()
        details = where_written(tally)
        if reviewer.resumed_plies:
            details += f", with {counted(reviewer.resumed_plies, 'half-move')} from an earlier run"
        report.sum_up(tally, "Reviewed", details)
