"""`convert`: from PGN files to any format, on every core."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

from regence.collection.filters import Filter
from regence.collection.formats import WITH_ISSUES
from regence.collection.intake import Intake, Reading, Sources, Tally
from regence.collection.output import Outlet, Output, Target
from regence.pgn.issues import Issue
from regence.support.executor import Workers


class _NothingRead(Exception):
    """Where no game could be read, not even an empty file is made."""


def convert(
    sources: Sources,
    target: Target,
    filter: Filter | None = None,
    *,
    reading: Reading | None = None,
    output: Output | None = None,
    workers: Workers = None,
    on_issue: Callable[[Issue], object] | None = None,
    on_progress: Callable[[Tally], object] | None = None,
) -> Tally:
    """Write the games of one source, or of a list, to a path or a binary file."""
    output, reading = (output or Output())._for(target), reading or Reading()
    if output.to in WITH_ISSUES:
        reading = replace(reading, keep_damaged=True)
    intake = Intake(sources, filter, reading, workers, on_issue)
    tally = intake.tally
    inputs = sources if isinstance(sources, list | tuple) else [sources]
    with suppress(_NothingRead), Outlet(target, output, inputs) as outlet:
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
                    tally.written = outlet.written
                    if on_progress:
                        on_progress(tally)
        if tally.errors and not tally.read:
            raise _NothingRead
    tally.files = outlet.files
    return tally
