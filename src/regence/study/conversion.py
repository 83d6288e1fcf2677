"""`convert`: from PGN files to any format, on every core."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from regence.board.errors import ChessError
from regence.pgn.issues import Issue
from regence.study.filters import Filter
from regence.study.intake import Intake, Reading, Sources, Tally
from regence.study.output import Outlet, Output, Target


def convert(
    sources: Sources,
    target: Target,
    filter: Filter | None = None,
    *,
    reading: Reading | None = None,
    output: Output | None = None,
    workers: int | None = None,
    on_issue: Callable[[Issue], object] | None = None,
    on_progress: Callable[[Tally], object] | None = None,
) -> Tally:
    """Write the games of one source, or of a list, to a path or a binary file."""
    output, reading = (output or Output())._for(target), reading or Reading()
    if output.to == "jsonl":  # which alone can say what is wrong with a game
        reading = replace(reading, keep_damaged=True)
    intake = Intake(sources, filter, reading, workers, on_issue)
    if isinstance(target, str | os.PathLike) and os.path.isfile(target):
        for source in intake.inputs:
            if source.path and os.path.samefile(source.path, target):
                raise ChessError(source.name, "a file cannot be converted onto itself")
    tally = intake.tally
    with Outlet(target, output) as outlet:
        for source in intake.inputs:
            with closing(intake.batches(output._encode, source)) as batches:
                while not outlet.is_full and (batch := next(batches, None)):
                    up_to = None
                    if batch.result:
                        encoded = batch.result[0]
                        count = outlet.write(encoded)
                        if count < len(encoded.lines):
                            up_to = encoded.lines[count] - 1
                            tally.read += count
                    intake.count(batch, up_to)
                    tally.written, tally.files = outlet.written, outlet.files
                    if on_progress:
                        on_progress(tally)
    tally.files = outlet.files
    return tally
