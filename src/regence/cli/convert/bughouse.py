"""`regence convert` for BPGN, the format of bughouse matches."""

import json
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import chain

import typer

from regence import pgn
from regence.cli.common.file_options import ReadOptions, WriteOptions, format_suffix, output_target
from regence.cli.common.progress import Reporter, open_output_reporter
from regence.collection.formats import FORMATS_WITH_ISSUES
from regence.collection.tally import Tally
from regence.pgn.bughouse.reader import read_bpgn_input
from regence.support.files.destination import Destination
from regence.support.files.json_list import open_json_list
from regence.support.files.kinds import BPGN, JSON_GAMES
from regence.support.files.streams import Input, Source
from regence.support.text import encode


class _NothingRead(Exception):
    """Abandons the output: if no match could be read, not even an empty file is made."""


def convert_matches(
    inputs: list[Source], write_options: WriteOptions, read_options: ReadOptions, quiet: bool
) -> None:
    to = (
        write_options.to or format_suffix(write_options.output).removeprefix(".") or "bpgn"
    ).lower()
    if to not in ("bpgn", "pgn", *FORMATS_WITH_ISSUES):
        raise typer.BadParameter(f"bughouse is written as bpgn, jsonl or json, not {to}")
    is_json = to in FORMATS_WITH_ISSUES
    destination = Destination(
        output_target(write_options.output),
        JSON_GAMES if is_json else BPGN,
        inputs,
        force=write_options.force,
    )
    if to == "pgn" and not quiet:
        print("PGN holds only one board, so this is written as BPGN.", file=sys.stderr)
    _check_options(write_options, read_options)
    encoding = read_options.reading().encoding
    keep_damaged = read_options.keep_damaged or is_json
    tally = Tally()
    # The reader raises a warning for an error that belongs to no match.
    with (
        open_output_reporter(destination.path, quiet) as reporter,
        warnings.catch_warnings(record=True) as file_errors,
    ):
        warnings.simplefilter("always", pgn.PgnWarning)
        matches = chain.from_iterable(
            read_bpgn_input(Input(source, ".bpgn", encoding), reporter.issue) for source in inputs
        )
        with suppress(_NothingRead), ExitStack() as stack:
            file = stack.enter_context(destination.open(has_result=lambda: tally.written))
            write_line = stack.enter_context(open_json_list(file)) if to == "json" else file.write

            def write(match: pgn.BughouseGame) -> None:
                write_line(encode(_json_line(match) if is_json else f"{match}\n\n"))

            _copy_matches(matches, write, write_options.limit, keep_damaged, tally, reporter)
            for warning in file_errors:
                tally.errors += 1
                print(warning.message, file=sys.stderr)
            if tally.errors and not tally.written:
                raise _NothingRead
            stack.close()
            if destination.path and not destination.was_kept:
                tally.files = [destination.path]
        reporter.summarize_output(tally, destination.path)


def _check_options(write_options: WriteOptions, read_options: ReadOptions) -> None:
    other_writing = replace(write_options, output=None, force=False, to=None, limit=None)
    other_reading = replace(read_options, encoding=None, keep_damaged=False)
    if other_writing != WriteOptions() or other_reading != ReadOptions():
        raise typer.BadParameter(
            "BPGN takes only --output, --force, --to, --limit, --encoding and --keep-damaged"
        )


def _copy_matches(
    matches: Iterable[pgn.BughouseGame],
    write: Callable[[pgn.BughouseGame], None],
    limit: int | None,
    keep_damaged: bool,
    tally: Tally,
    reporter: Reporter,
) -> None:
    for match in matches:
        if tally.written == limit:
            return
        for issue in match.issues:
            reporter.issue(issue)
        tally.read += 1
        tally.errors += len(match.errors)
        tally.warnings += len(match.issues) - len(match.errors)
        if match.errors and not keep_damaged:
            tally.damaged += 1
        else:
            write(match)
            tally.written += 1
            reporter.progress(tally)


def _json_line(match: pgn.BughouseGame) -> str:
    fields = {
        "headers": match.headers,
        "fen": " | ".join(board.fen() for board in match.boards()),
        "uci": [entry.move.uci() for entry in match.moves],
        "san": [label.split()[-1] for _, label, _ in match.replay()],
        "boards": ["AB"[entry.board] for entry in match.moves],
        "clocks": [entry.clock for entry in match.moves],
        "issues": [
            {"line": issue.line, "severity": issue.severity, "message": issue.message}
            for issue in match.issues
        ],
    }
    return json.dumps(fields) + "\n"
