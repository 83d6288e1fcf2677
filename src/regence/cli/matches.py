"""What `regence convert` does with BPGN."""

import json
import sys
import warnings
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import IO

import typer

from regence import pgn
from regence.cli.files import HowToRead, HowToWrite
from regence.cli.reporting import reporting_on
from regence.study.intake import Tally
from regence.support.atomic import replacing
from regence.support.streams import Source, compressing, without_compression
from regence.support.text import encode


class _NothingRead(Exception):
    """Keeps an old file from being replaced by an empty one."""


def convert_matches(
    sources: list[Source], writing: HowToWrite, how: HowToRead, quiet: bool
) -> None:
    path = None if str(writing.output or "-") == "-" else writing.output
    to = (writing.to or (without_compression(path).suffix[1:] if path else "") or "bpgn").lower()
    if to not in ("bpgn", "pgn", "jsonl"):
        raise typer.BadParameter(f"bughouse is written as bpgn or jsonl, not {to}")
    if to == "pgn" and not quiet:
        print("PGN holds only one board, so this is written as BPGN.", file=sys.stderr)
    plain = replace(writing, output=None, to=None, limit=None) == HowToWrite()
    if not plain or replace(how, encoding=None, keep_damaged=False) != HowToRead():
        raise typer.BadParameter(
            "BPGN takes only --output, --to, --limit, --encoding and --keep-damaged"
        )
    tally, encoding = Tally(), how.reading().encoding
    with reporting_on(path, quiet) as report, warnings.catch_warnings(record=True) as strays:
        warnings.simplefilter("always", pgn.PgnWarning)
        with suppress(_NothingRead), ExitStack() as stack:
            file = _opened(stack, path)
            for match in chain.from_iterable(
                pgn.read_bughouse(source, encoding=encoding) for source in sources
            ):
                if tally.written == writing.limit:
                    break
                for issue in match.issues:
                    report.issue(issue)
                tally.read += 1
                tally.errors += len(match.errors)
                tally.warnings += len(match.issues) - len(match.errors)
                if match.errors and not how.keep_damaged and to != "jsonl":
                    tally.damaged += 1
                    continue
                file.write(encode(_as_json(match) if to == "jsonl" else f"{match}\n\n"))
                tally.written += 1
                report.progress(tally)
            for stray in strays:
                tally.errors += 1
                print(stray.message, file=sys.stderr)
            if tally.errors and not tally.written:
                raise _NothingRead
        report.sum_up(tally, "Wrote", f" to {path}" if path and tally.written else "")


def _opened(stack: ExitStack, path: Path | None) -> IO[bytes]:
    if path is None:
        stack.callback(sys.stdout.buffer.flush)
        return sys.stdout.buffer
    return stack.enter_context(compressing(stack.enter_context(replacing(path)), path))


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
