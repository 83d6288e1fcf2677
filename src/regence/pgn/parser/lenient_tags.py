"""Reads tag pairs that are not quite as the standard has them."""

import re
from typing import NamedTuple

from regence.pgn.parser.lexer import after_filler, end_of_comment
from regence.pgn.parser.limits import MAX_TAG
from regence.support.text import decode

ROSTER = {
    "Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?",
    "Result": "*",
}  # fmt: skip
_USUAL = [
    *ROSTER, "FEN", "SetUp", "Variant", "WhiteElo", "BlackElo", "ECO", "Opening", "TimeControl",
    "EventDate", "UTCDate", "UTCTime", "Annotator", "Termination", "PlyCount",
]  # fmt: skip
_PROPER = {name.lower(): name for name in _USUAL}

_NAME = rb"\[[ \t]*([A-Za-z0-9][^\s\"'\]\[\x80-\xff]{0,254}?)[ \t]*(?:[:=][ \t]*)?"
_QUOTE = rb"(?:\"|'|\xe2\x80[\x98-\x9e]|\xc2[\xab\xbb]|[\x84\x91-\x94])"
_STANDARD = re.compile(rb'\[\s*([A-Za-z0-9]\w*+)\s*"((?:[^"\\\r\n]|\\["\\])*+)"\s*\]')
# A value may hold "] itself, so the end of the line, or the next tag, is the better sign.
_LOOSE = [
    re.compile(_NAME + _QUOTE + rb"([^\r\n]{0,500}?)" + _QUOTE + rb"[ \t]*\]" + ending)
    for ending in (rb"(?=[ \t]*(?:[\r\n<;]|\[\w+ |$))", b"")
]
_WRAPPED = re.compile(_NAME + rb'"((?:[^"\[\]\r\n]++(?:\r\n?|\n)){1,3}[^"\[\]\r\n]*+)"[ \t]*\]')
_BROKEN = re.compile(
    rb"\[[ \t]*([A-Za-z]\w{0,254}+)[ \t:=]*+"
    + _QUOTE
    + rb"?([^\[\]\r\n]*+)\]?(?=[ \t]*(?:[\r\n\[]|$))"
)
_USUAL_TAG = re.compile(rb"\[[ \t]*(?:%b)\b" % "|".join(_USUAL).encode(), re.IGNORECASE)
_REST = re.compile(rb"[^\r\n\]]*\]?")
_LINE = re.compile(rb"[^\r\n]*")


class Tag(NamedTuple):
    name: str  # empty if it cannot be read
    value: str
    end: int
    fault: str | None


def proper_name(name: str) -> str:
    return _PROPER.get(name.lower(), name)


def is_loose_tag(text: bytes, at: int) -> bool:
    """Whether a tag with no double quotes is here. Only a usual name can show that."""
    return bool(_USUAL_TAG.match(text, at) and _BROKEN.match(text, at, at + 300))


def read_tag(text: bytes, at: int) -> Tag:
    stop = at + MAX_TAG
    if found := _STANDARD.match(text, at, stop):
        return _tag(found, None)
    for pattern in (*_LOOSE, _WRAPPED):
        if found := pattern.match(text, at, stop):
            return _tag(found, "loose tag")
    end = _end(_REST, text, at)
    if end > stop:
        return Tag("", "", _end(_LINE, text, at), "long tag")
    if found := _BROKEN.match(text, at):
        tag = _tag(found, "guessed tag")
        return tag._replace(value=tag.value.strip().removesuffix('"').rstrip("”'"))
    return Tag("", "", max(end, at + 1), "bad tag")


def _tag(found: re.Match[bytes], fault: str | None) -> Tag:
    written = decode(found[1])
    name = proper_name(re.sub(r"\W", "", written, flags=re.ASCII))
    value = re.sub(r'\\(["\\])', r"\1", decode(found[2]))
    return Tag(
        name, one_line(value), found.end(), fault or (None if name == written else "loose tag")
    )


def one_line(value: str) -> str:
    return re.sub(r"[\0-\x1f]+", " ", value)


def _end(pattern: re.Pattern[bytes], text: bytes, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def interruption(text: bytes, at: int, seen: dict[str, str]) -> int | None:
    """If what is at `at` only interrupts the tags, where they go on."""
    for _ in range(3):
        if text[at : at + 1] == b"{":
            end, closed = end_of_comment(text, at)
            at = end + closed
        else:
            end = _end(_LINE, text, at)
            if text[at] not in b";%" and _MOVETEXT.search(text, at, min(end, at + 300)):
                return None
            at = end
        at = after_filler(text, at)
        if found := _STANDARD.match(text, at, at + MAX_TAG):
            name = proper_name(found[1].decode())
            return None if name in seen or (name == "Event" and "Result" in seen) else at
        if at == len(text):
            break
    return None


_MOVETEXT = re.compile(rb"[a-h][1-8]|\*|[01]-[01]|1/2|O-O")
