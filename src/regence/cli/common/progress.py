"""Tells of long work on standard error: its progress, its issues and how it ended."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from regence.support.text import counted, printable

if TYPE_CHECKING:
    from regence.pgn import Issue
    from regence.study import Tally

_WARNINGS_ON_SCREEN = 50
_REDRAW, _LOG = 0.2, 30.0  # seconds between reports, on a screen and elsewhere


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def say_nothing_written(path: object) -> None:
    """Even under --quiet, or an earlier file could be taken for the result."""
    if isinstance(path, Path) and path.exists():
        say(f"There is no result to write, so {path} is left as it was.")
    else:
        say("There is no result to write, so no file is made or changed.")


class Reporter:
    def __init__(self, quiet: bool, bar: Progress | None) -> None:
        self._quiet, self._bar = quiet, bar
        self._task = bar.add_task("", total=None) if bar else None
        self._due = time.monotonic() + (0 if bar else _LOG)
        self._warnings = 0

    def issue(self, issue: "Issue") -> None:
        if issue.severity == "warning":
            self._warnings += 1
            if self._quiet or (self._warnings > _WARNINGS_ON_SCREEN and sys.stderr.isatty()):
                if not self._quiet and self._warnings == _WARNINGS_ON_SCREEN + 1:
                    say("More warnings are only counted. To see all, add: 2> issues.txt")
                return
        say(str(issue))

    def progress(self, tally: "Tally") -> None:
        self.show(counted(tally.resumed + tally.read, "game"), tally.done, tally.total)

    def show(self, text: str, done: int = 0, total: int | None = None) -> None:
        if self._quiet or time.monotonic() < self._due:
            return
        if self._bar and self._task is not None:
            self._bar.update(
                self._task, description=text, completed=done, total=total, refresh=True
            )
        else:
            say(text + (f", {done / total:.0%}" if total else ""))
        self._due = time.monotonic() + (_REDRAW if self._bar else _LOG)

    @contextmanager
    def making_way(self) -> Iterator[None]:
        """For output to the screen that the bar is on."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()

    def sum_up_writing(self, tally: "Tally", target: object) -> None:
        """Also ends the program with status 1 if a path did not get the result."""
        is_unwritten = isinstance(target, Path) and not tally.files
        try:
            self.sum_up(tally, "Wrote", where_written(tally))
        finally:
            if is_unwritten:
                say_nothing_written(target)
        if is_unwritten:
            raise typer.Exit(1)

    def sum_up(self, tally: "Tally", verb: str, place: str) -> None:
        """Ends the program with status 1 if the input had errors."""
        unwanted = tally.read - tally.written - tally.damaged - tally.duplicates - tally.corrected
        parts = [f"{verb} {counted(tally.written, 'game')}{place}"]
        left_out = [
            text
            for number, text in (
                (unwanted, f"{unwanted:,} not wanted"),
                (tally.duplicates, f"{tally.duplicates:,} already there"),
                (tally.damaged, f"{tally.damaged:,} damaged (see --keep-damaged)"),
            )
            if number
        ]
        if tally.corrected:
            parts.append(f"Corrected {counted(tally.corrected, 'game')} read in another encoding")
        parts += [f"Left out: {', '.join(left_out)}"] * bool(left_out)
        if tally.read_otherwise:
            games = counted(tally.read_otherwise, "game")
            parts.append(f"To correct {games} read earlier in another encoding, give --encoding")
        parts += [f"{counted(tally.resumed, 'game')} had been read before"] * bool(tally.resumed)
        if tally.errors or tally.warnings:
            parts.append(f"{counted(tally.errors, 'error')}, {counted(tally.warnings, 'warning')}")
        if self._bar:
            self._bar.stop()
        if not self._quiet or tally.errors:
            say(". ".join(parts) + ".")
        if tally.errors:
            raise typer.Exit(1)


@contextmanager
def reporting(quiet: bool, interrupted: str, *, prints: bool = False) -> Iterator[Reporter]:
    """`interrupted` says where Ctrl-C leaves things. Work that `prints` games has no bar."""
    bar = None
    if sys.stderr.isatty() and not quiet and not (prints and sys.stdout.isatty()):
        # No thread redraws it, since workers are forked.
        bar = Progress(
            "{task.description}",
            BarColumn(),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            console=Console(stderr=True, highlight=False, soft_wrap=True, markup=False),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
        )
        bar.start()
    try:
        try:
            yield Reporter(quiet, bar)
        finally:
            if bar:
                bar.stop()
    except KeyboardInterrupt:
        say(f"Stopped. {interrupted}".strip())
        raise typer.Exit(130) from None


def reporting_on(target: object, quiet: bool) -> AbstractContextManager[Reporter]:
    """For work that writes games to a path, or else to standard output."""
    prints = not isinstance(target, Path)
    return reporting(quiet, "" if prints else "No unfinished file is left.", prints=prints)


def where_written(tally: "Tally") -> str:
    files = tally.files
    if len(files) > 3:
        return f" to {len(files):,} files, from {files[0]} to {files[-1]}"
    return f" to {', '.join(map(str, files))}" if files else ""
