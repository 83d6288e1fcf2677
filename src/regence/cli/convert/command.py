"""`regence convert`."""

from typing import Annotated

import typer

from regence.cli.common.file_options import Files, HowToRead, HowToWrite, Quiet, ending_of, sources
from regence.cli.common.filter_options import Choice
from regence.cli.common.option_groups import with_groups
from regence.cli.common.worker_options import Crew


@with_groups
def convert(
    files: Files,
    writing: HowToWrite,
    choice: Choice,
    how: HowToRead,
    crew: Crew,
    notation: Annotated[
        str,
        typer.Option(
            "--from",
            metavar="KIND",
            parser=str.lower,
            help="auto, pgn, bpgn, book, or a book's notation: descriptive, spanish, german, iccf…",
        ),
    ] = "auto",
    diagram: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE=FEN", help="The position that a book's moves on that line start from."
        ),
    ] = None,
    openings: Annotated[
        bool, typer.Option("--openings", metavar="", help="Add missing ECO and Opening tags.")
    ] = False,
    quiet: Quiet = False,
) -> None:
    """Clean, filter, split or convert files of games, or read the games of an old book."""
    from regence import study
    from regence.cli.common.progress import reporting_on
    from regence.cli.convert.bughouse import convert_matches
    from regence.pgn.bughouse.reader import is_bpgn

    bughouse = [
        notation == "bpgn" or (notation == "auto" and is_bpgn(source)) for source in sources(files)
    ]
    if any(bughouse):
        if not all(bughouse):
            raise typer.BadParameter("convert BPGN and PGN apart, since no file can hold both")
        if choice != Choice() or openings:
            raise typer.BadParameter("matches in BPGN cannot be chosen among, or given openings")
        convert_matches(sources(files), writing, how, quiet)
        return
    if diagram and len(files) > 1:
        raise typer.BadParameter("its lines are those of one book", param_hint="--diagram")
    wanted, reading = choice.filter(), how.reading(notation, diagram or ())
    target, output = writing.settled(seed=how.seed, openings=openings)
    if ending_of(writing.output) == ".bpgn":
        raise typer.BadParameter("BPGN is for bughouse, and these games have one board")
    with reporting_on(target, quiet) as report, crew.hired() as workers:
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
        report.sum_up_writing(tally, target)
