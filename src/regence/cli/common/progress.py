"""Reports on long work, on standard error: its progress, its issues and a final summary."""

import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from regence.support.text import make_printable, pluralize

if TYPE_CHECKING:
    from rich.progress import Progress

    from regence.collection.tally import Tally
    from regence.pgn import Issue

_MAX_WARNINGS_ON_SCREEN = 50
_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 30.0  # Without a progress bar, we print a line this often.
_EXIT_INTERRUPTED = 130


def print_stderr(text: str) -> None:
    """Print a line on standard error, with any control characters made harmless."""
    print(make_printable(text), file=sys.stderr, flush=True)


def report_nothing_written(path: object) -> None:
    """Call this even under --quiet, or the user may take an older file for the result."""
    if isinstance(path, Path) and path.exists():
        print_stderr(f"There is no result to write, so {path} is left as it was.")
    else:
        print_stderr("There is no result to write, so no file is made or changed.")


class Reporter:
    """Shows progress as a bar on a terminal, and as an occasional line anywhere else."""

    def __init__(self, quiet: bool, bar: "Progress | None") -> None:
        self._quiet = quiet
        self._bar = bar
        self._task = bar.add_task("", total=None) if bar else None
        self._next_update = time.monotonic() + (0 if bar else _LOG_SECONDS)
        self._warnings = 0

    def issue(self, issue: "Issue") -> None:
        """Print an error or a warning. Pass this as `on_issue`."""
        if issue.severity == "warning":
            if self._quiet:
                return
            self._warnings += 1
            if self._warnings > _MAX_WARNINGS_ON_SCREEN and sys.stderr.isatty():
                if self._warnings == _MAX_WARNINGS_ON_SCREEN + 1:
                    print_stderr(
                        "Further warnings are only counted. To see them all, add: 2> issues.txt"
                    )
                return
        print_stderr(str(issue))

    def progress(self, tally: "Tally") -> None:
        """Show how many games have been read. Pass this as `on_progress`."""
        self.show(pluralize(tally.resumed + tally.read, "game"), tally.done, tally.total)

    def show(self, text: str, done: int = 0, total: int | None = None) -> None:
        """Show the progress, unless it was shown only a moment ago."""
        if self._quiet or time.monotonic() < self._next_update:
            return
        if self._bar and self._task is not None:
            self._bar.update(
                self._task, description=text, completed=done, total=total, refresh=True
            )
        elif total:
            print_stderr(f"{text}, {done / total:.0%}")
        else:
            print_stderr(text)
        self._next_update = time.monotonic() + (_REDRAW_SECONDS if self._bar else _LOG_SECONDS)

    @contextmanager
    def hide_bar(self) -> Iterator[None]:
        """Hide the bar while the block prints on the same screen."""
        if self._bar:
            self._bar.stop()
        yield
        if self._bar:
            self._bar.start()

    def summarize_output(self, tally: "Tally", target: object) -> None:
        """Summarize a conversion or an export. Exit with status 1 if a path got no result."""
        is_unwritten = isinstance(target, Path) and not tally.files
        try:
            self.summarize(tally, "Wrote", describe_files_written(tally))
        finally:
            if is_unwritten:
                report_nothing_written(target)
        if is_unwritten:
            raise typer.Exit(1)

    def summarize(self, tally: "Tally", verb: str, place: str) -> None:
        """Print a summary such as "Wrote 3 games to a.pgn". Exit with status 1 after errors."""
        if self._bar:
            self._bar.stop()
        if not self._quiet or tally.errors:
            first = f"{verb} {pluralize(tally.written, 'game')}{place}."
            print_stderr(" ".join([first, *_describe_details(tally)]))
        if tally.errors:
            raise typer.Exit(1)


def _describe_details(tally: "Tally") -> Iterator[str]:
    if tally.corrected:
        yield f"Corrected {pluralize(tally.corrected, 'game')} read in another encoding."
    left_out = []
    unwanted = tally.read - tally.written - tally.damaged - tally.duplicates - tally.corrected
    if unwanted:
        left_out.append(f"{unwanted:,} not wanted")
    if tally.duplicates:
        left_out.append(f"{tally.duplicates:,} already there")
    if tally.damaged:
        left_out.append(f"{tally.damaged:,} damaged (see --keep-damaged)")
    if left_out:
        yield f"Left out: {', '.join(left_out)}."
    if tally.read_otherwise:
        games = pluralize(tally.read_otherwise, "game")
        yield f"To correct {games} read earlier in another encoding, give --encoding."
    if tally.resumed:
        yield f"{pluralize(tally.resumed, 'game')} had been read before."
    if tally.errors or tally.warnings:
        yield f"{pluralize(tally.errors, 'error')}, {pluralize(tally.warnings, 'warning')}."


@contextmanager
def open_reporter(quiet: bool, interrupted: str, *, prints: bool = False) -> Iterator[Reporter]:
    """Give a `Reporter`, and turn Ctrl-C into a message and an exit status.

    `interrupted` is a sentence that says how Ctrl-C leaves things. Work that `prints` its results
    on the screen gets no bar.
    """
    has_bar = sys.stderr.isatty() and not quiet and not (prints and sys.stdout.isatty())
    bar = _start_bar() if has_bar else None
    try:
        try:
            yield Reporter(quiet, bar)
        finally:
            if bar:
                bar.stop()
    except KeyboardInterrupt:
        print_stderr(f"Stopped. {interrupted}".strip())
        raise typer.Exit(_EXIT_INTERRUPTED) from None


def open_output_reporter(target: object, quiet: bool) -> AbstractContextManager[Reporter]:
    """Give a `Reporter` for work that writes games to a path or to standard output."""
    if isinstance(target, Path):
        return open_reporter(quiet, "No unfinished file is left.")
    return open_reporter(quiet, "", prints=True)


def _start_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    bar = Progress(
        "{task.description}",
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True, highlight=False, soft_wrap=True, markup=False),
        auto_refresh=False,  # That would start a thread, which is unsafe when workers are forked.
        transient=True,
        redirect_stdout=False,
    )
    bar.start()
    return bar


def describe_files_written(tally: "Tally") -> str:
    """Return the end of a summary's first sentence, such as " to a.pgn"."""
    files = tally.files
    if len(files) > 3:
        return f" to {len(files):,} files, from {files[0]} to {files[-1]}"
    return f" to {', '.join(map(str, files))}" if files else ""
