"""`regence convert`."""

from enum import StrEnum
from typing import Annotated

import typer

from regence.cli.choosing import Choice
from regence.cli.files import Files, HowToRead, HowToWrite, Quiet, Workers, sources
from regence.cli.groups import with_groups


class Notation(StrEnum):
    AUTO = "auto"
    PGN = "pgn"
    BPGN = "bpgn"


@with_groups
def convert(
    files: Files,
    writing: HowToWrite,
    choice: Choice,
    how: HowToRead,
    notation: Annotated[
        Notation, typer.Option("--from", case_sensitive=False, help="What the files are.")
    ] = Notation.AUTO,
    openings: Annotated[
        bool, typer.Option("--openings", metavar="", help="Add missing ECO and Opening tags.")
    ] = False,
    workers: Workers = None,
    quiet: Quiet = False,
) -> None:
    """Clean, filter, split or convert files of games."""
    from regence import study
    from regence.cli.matches import convert_matches
    from regence.cli.reporting import reporting_on, where_written
    from regence.pgn.bpgn import is_bpgn

    bughouse = [
        notation == Notation.BPGN or (notation == Notation.AUTO and is_bpgn(source))
        for source in sources(files)
    ]
    if any(bughouse):
        if not all(bughouse):
            raise typer.BadParameter("convert BPGN and PGN apart, since no file can hold both")
        if choice != Choice() or openings:
            raise typer.BadParameter("matches in BPGN cannot be chosen among, or given openings")
        convert_matches(sources(files), writing, how, quiet)
        return
    wanted, reading = choice.filter(), how.reading()
    target, output = writing.settled(seed=how.seed, openings=openings)
    with reporting_on(target, quiet) as report:
        tally = study.convert(
            sources(files),
            target,
            wanted,
            reading=reading,
            output=output,
            workers=workers,
            on_issue=report.issue,
            on_progress=report.progress,
        )
        report.sum_up(tally, "Wrote", where_written(tally))
