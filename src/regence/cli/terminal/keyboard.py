"""Reads what players type, at a keyboard or through a pipe."""

import codecs
import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from regence import ChessError
from regence.support.messages import Message

_MAX_LINE_LENGTH = 100_000  # characters; a whole game on one line is a few thousand

_TICK_SECONDS = 0.1


class Keyboard:
    """`is_live` is true if a person is at a terminal, and false for a pipe or a file."""

    def __init__(self) -> None:
        self.is_live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  # gives `input` line editing and history
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = None if sys.stdin.isatty() else _encoding_of(sys.stdin)
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)

    def typed_so_far(self) -> str:
        editor = sys.modules.get("readline")
        return str(editor.get_line_buffer()) if editor else ""

    def clear_history(self) -> None:
        """Otherwise the arrow keys would bring back the last player's moves."""
        if editor := sys.modules.get("readline"):
            editor.clear_history()

    def read(self, prompt: str) -> str | None:
        """A line, or None at the end of input."""
        if not self.is_live:
            return _piped_line()
        try:
            return input(prompt)
        except EOFError:
            print()
            return None


def _encoding_of(stream: io.TextIOWrapper) -> str:
    start = stream.buffer.peek(2)[:2] if isinstance(stream.buffer, io.BufferedReader) else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _piped_line() -> str | None:
    line = sys.stdin.readline(_MAX_LINE_LENGTH + 1) if sys.stdin else ""
    if len(line) > _MAX_LINE_LENGTH:
        reason = Message(
            "input_line_too_long",
            "a line of input may have at most {limit:,} characters",
            limit=_MAX_LINE_LENGTH,
        )
        raise ChessError(line, reason)
    return line or None


@contextmanager
def ticking(tick: Callable[[], None]) -> Iterator[None]:
    """Call `tick` ten times a second, even while waiting for a line. It may raise."""
    busy = False

    def on_alarm(*_: object) -> None:
        nonlocal busy
        if not busy:
            busy = True
            tick()
            busy = False  # If it raised, the wait is over and no tick may follow.

    # The timer repeats, because readline may put off a signal that comes during a key press.
    signal.signal(signal.SIGALRM, on_alarm)
    signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)
    try:
        yield
    finally:
        busy = True
        signal.setitimer(signal.ITIMER_REAL, 0)
