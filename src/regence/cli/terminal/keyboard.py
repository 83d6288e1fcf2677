"""Reads what players type, at a keyboard or through a pipe."""

import codecs
import io
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import cast

from regence import SQUARE_NAMES, Board, ChessError, IllegalMoveError, InvalidMoveError, Setup
from regence.board.text.illegal_moves import WrittenMove
from regence.board.text.san import as_written
from regence.laws.kriegspiel.own_side import meant

LONGEST_LINE = 100_000  # characters; a whole game on one line is a few thousand

_TICK_SECONDS = 0.1
_FILLER = re.compile(r"[1-9][0-9]{0,2}|[0-9]*[.…]+|1-0|0-1|1/2-1/2|½-½|\*")


class Keyboard:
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

    def forget(self) -> None:
        """Or the arrow keys would bring back the last player's moves."""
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
    line = sys.stdin.readline(LONGEST_LINE + 1) if sys.stdin else ""
    if len(line) > LONGEST_LINE:
        raise ChessError(line, f"a line of input may have at most {LONGEST_LINE:,} characters")
    return line or None


def words_of(line: str) -> list[str]:
    """The moves, move numbers and commands on a line."""
    line = re.sub(r"(?i)\be\. ?p\.?|[,;\x1a]", " ", line)
    return re.sub(r"(?<!\S)([0-9]*[.…]+)", r"\1 ", line).split()


def is_filler(word: str) -> bool:
    """A move number or a result, as a pasted game has them."""
    return bool(_FILLER.fullmatch(word))


def take_move(sight: Board | Setup, words: list[str]) -> str:
    """Remove the move that `words` start with, and spell it as the board will best understand.

    In Kriegspiel it is given only the player's own men.
    """
    text, men = words.pop(0), sight.pieces if isinstance(sight, Setup) else sight.piece_map()
    # "e2 e4" is one move, since no pawn can go to a square that its own side holds.
    is_origin = text.lower() in (
        SQUARE_NAMES[at] for at, man in men.items() if man.color == sight.turn
    )
    if is_origin and words and words[0][:2].lower() in SQUARE_NAMES:
        text += words.pop(0)
    if text[-1] in "18" and words and re.fullmatch("(?i)=?[qrbnk][+#]?", words[0]):
        text += words.pop(0)

    spellings = [text, text.capitalize(), text.lower()]
    if re.match("B[^1-8]", text) and text != text.upper():
        spellings = [text]  # "Bxc3" means the bishop, even when only the b-pawn can take
    elif re.match("b[a-h]", text):
        spellings = [text.capitalize(), text]  # if neither is legal, "bc4" meant the bishop
    well_formed = []
    for spelling in [text, *spellings]:
        try:
            if isinstance(sight, Board):
                sight.parse_san(spelling)
            elif not meant(sight, cast(WrittenMove, as_written(spelling)), spelling):
                raise IllegalMoveError(spelling, "")
        except InvalidMoveError:
            continue
        except ChessError:
            well_formed.append(spelling)
        else:
            return spelling
    return next((spelling for spelling in spellings if spelling in well_formed), text)


@contextmanager
def ticking(tick: Callable[[], None]) -> Iterator[None]:
    """Call `tick` ten times a second, even while waiting for a line. It may raise."""

    busy = False

    def ring(*_: object) -> None:
        nonlocal busy
        if not busy:
            busy = True
            tick()
            busy = False  # not if it raised: the wait is then over

    # It repeats by itself, since readline leaves a signal that comes during a key for the next one.
    signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, _TICK_SECONDS, _TICK_SECONDS)
    try:
        yield
    finally:
        busy = True
        signal.setitimer(signal.ITIMER_REAL, 0)
