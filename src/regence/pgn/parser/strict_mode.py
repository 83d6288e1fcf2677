"""The checks that strict mode makes on a game as a whole."""

import re
from collections.abc import Iterator

from regence.pgn.parser.faults import Fault
from regence.pgn.parser.lenient_tags import ROSTER
from regence.support.messages import Series

_LONG_LINE = re.compile(rb"(?<![^\r\n])[^\r\n]{255,}+")
# This matches control codes, and any UTF-8 character beyond Latin-1.
_FORBIDDEN = re.compile(
    rb"[\0-\x08\x0c\x0e-\x1f\x7f]|\xc2[\x80-\x9f]|[\xc4-\xf4][\x80-\xbf]++"
    rb"|(?<![\x80-\xf4])[\x80-\x9f]"
)


def strict_faults(text: bytes, start: int, end: int, tags: dict[str, str]) -> Iterator[Fault]:
    """The faults of the game from `start` to `end`, whose tags were written as `tags`."""
    if missing := [name for name in ROSTER if name not in tags]:
        yield "roster_incomplete", start, start, {"tags": Series(missing)}
    if "FEN" in tags and tags.get("SetUp") != "1":
        yield "fen_without_setup", start, start, None
    for line in _LONG_LINE.finditer(text, start, end):
        if len(line[0].decode(errors="replace")) >= 255:
            yield "pgn_line_too_long", *line.span(), None
            break
    if found := _FORBIDDEN.search(text, start, end):
        yield "nonstandard_character", *found.span(), None
