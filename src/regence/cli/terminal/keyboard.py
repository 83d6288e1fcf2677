"""Reads what players type, at a keyboard or through a pipe."""

import codecs
import io
import re
import sys
from contextlib import suppress

from regence import SQUARE_NAMES, Board, ChessError, IllegalMoveError, Move, parse_square

LONGEST_LINE = 100_000  # characters; a whole game on one line is a few thousand

_MOVE_NUMBER = re.compile(r"(?<!\S)[0-9]+ ?(?:[.…]+|$)|(?<!\S)[.…]+|(?<!\S)[1-9][0-9]*(?= )")
_RESULTS = {"1-0", "0-1", "1/2-1/2", "½-½", "*"}


class Keyboard:
    def __init__(self) -> None:
        self.is_live = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        if self.is_live:
            with suppress(ImportError):
                import readline  # noqa: F401  # gives `input` line editing and history
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = None if sys.stdin.isatty() else _encoding_of(sys.stdin)
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)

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
    """The moves and commands on a line, without move numbers and the like."""
    line = " ".join(re.sub(r"(?i)\be\. ?p\.?|[,;\x1a]", " ", line).split())
    if line.isdigit():
        return [line]
    return [word for word in _MOVE_NUMBER.sub(" ", line).split() if word not in _RESULTS]


def take_move(board: Board, words: list[str]) -> Move:
    """Remove the move that `words` start with. Case is forgiven where that leaves no doubt."""
    text = words.pop(0)
    # "e2 e4" is one move, since no pawn can go to a square that its own side holds.
    is_origin = text.lower() in SQUARE_NAMES and board.color_at(parse_square(text)) == board.turn
    if is_origin and words and words[0][:2].lower() in SQUARE_NAMES:
        text += words.pop(0)
    refusals: list[ChessError] = []
    for spelling in (text, text.capitalize(), text.lower()):
        try:
            move = board.parse_san(spelling)
        except ChessError as refusal:
            refusals.append(refusal)
            # "Bxc3" means the bishop, even when only the b-pawn can take.
            if text[0] == "B" and text[1:2] not in "12345678" and text != text.upper():
                break
        else:
            if not move:
                raise IllegalMoveError(text, "you cannot pass in chess")
            return move
    raise refusals[0]
