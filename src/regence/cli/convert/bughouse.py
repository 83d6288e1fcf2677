"""What `regence convert` does with BPGN."""

import json
import sys
import warnings
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import chain

import typer

from regence import pgn
from regence.cli.common.file_options import HowToRead, HowToWrite, ending_of, target_of
from regence.cli.common.progress import reporting_on
from regence.collection.formats import WITH_ISSUES
from regence.collection.intake import Tally
from regence.pgn.bughouse.reader import matches_in
from regence.support.files.destination import Destination
from regence.support.files.json_list import json_list
from regence.support.files.kinds import BPGN, JSON_GAMES
from regence.support.files.streams import Input, Source
from regence.support.text import encode


class _NothingRead(Exception):
    """Where no match could be read, not even an empty file is made."""


def convert_matches(
    sources: list[Source], writing: HowToWrite, how: HowToRead, quiet: bool
) -> None:
    to = (writing.to or ending_of(writing.output)[1:] or "bpgn").lower()
    if to not in ("bpgn", "pgn", *WITH_ISSUES):
        raise typer.BadParameter(f"bughouse is written as bpgn, jsonl or json, not {to}")
    is_json = to in WITH_ISSUES
    kind = JSON_GAMES if is_json else BPGN
    destination = Destination(target_of(writing.output), kind, sources, force=writing.force)
    path = destination.path
    if to == "pgn" and not quiet:
        print("PGN holds only one board, so this is written as BPGN.", file=sys.stderr)
    plain = replace(writing, output=None, force=False, to=None, limit=None) == HowToWrite()
    if not plain or replace(how, encoding=None, keep_damaged=False) != HowToRead():
        raise typer.BadParameter(
            "BPGN takes only --output, --force, --to, --limit, --encoding and --keep-damaged"
        )
    tally, encoding = Tally(), how.reading().encoding
    with reporting_on(path, quiet) as report, warnings.catch_warnings(record=True) as strays:
        warnings.simplefilter("always", pgn.PgnWarning)
        with suppress(_NothingRead), ExitStack() as stack:
            file = stack.enter_context(destination.open(has_result=lambda: tally.written))
            write = stack.enter_context(json_list(file)) if to == "json" else file.write
            for match in chain.from_iterable(
                matches_in(Input(source, ".bpgn", encoding), report.issue) for source in sources
            ):
                if tally.written == writing.limit:
                    break
                for issue in match.issues:
                    report.issue(issue)
                tally.read += 1
                tally.errors += len(match.errors)
                tally.warnings += len(match.issues) - len(match.errors)
                if match.errors and not how.keep_damaged and not is_json:
                    tally.damaged += 1
                    continue
                write(encode(_as_json(match) if is_json else f"{match}\n\n"))
                tally.written += 1
                report.progress(tally)
            for stray in strays:
                tally.errors += 1
                print(stray.message, file=sys.stderr)
            if tally.errors and not tally.written:
                raise _NothingRead
            stack.close()
            tally.files = [path] if path and not destination.was_kept else []
        report.sum_up_writing(tally, path)


def _as_json(match: pgn.BughouseGame) -> str:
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
