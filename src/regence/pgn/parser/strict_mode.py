"""What the strict mode checks of a game as a whole."""

import re
from collections.abc import Iterator

from regence.pgn.issues import Fault
from regence.pgn.parser.lenient_tags import ROSTER

_LONG_LINE = re.compile(rb"(?<![^\r\n])[^\r\n]{255,}+")
# Control codes, and in UTF-8 all that is beyond Latin-1.
_FORBIDDEN = re.compile(
    rb"[\0-\x08\x0c\x0e-\x1f\x7f]|\xc2[\x80-\x9f]|[\xc4-\xf4][\x80-\xbf]++"
    rb"|(?<![\x80-\xf4])[\x80-\x9f]"
)


def breaches(text: bytes, start: int, end: int, tags: dict[str, str]) -> Iterator[Fault]:
    if missing := [name for name in ROSTER if name not in tags]:
        yield "missing tags", start, start, ", ".join(missing)
    if "FEN" in tags and tags.get("SetUp") != "1":
        yield "no SetUp", start, start, None
    for line in _LONG_LINE.finditer(text, start, end):
        if len(line[0].decode(errors="replace")) >= 255:
            yield "long line", *line.span(), None
            break
    if found := _FORBIDDEN.search(text, start, end):
        yield "character", *found.span(), None
