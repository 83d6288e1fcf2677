"""Reads tag pairs that do not follow the standard exactly."""

import re
from typing import NamedTuple

from regence.pgn.parser.lexer import after_filler, end_of_comment
from regence.pgn.parser.limits import MAX_TAG
from regence.support.text import decode

ROSTER = {
    "Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?",
    "Result": "*",
}  # fmt: skip
_COMMON_NAMES = [
    *ROSTER, "FEN", "SetUp", "Variant", "WhiteElo", "BlackElo", "ECO", "Opening", "TimeControl",
    "EventDate", "UTCDate", "UTCTime", "Annotator", "Termination", "PlyCount",
]  # fmt: skip
_CANONICAL_NAMES = {name.lower(): name for name in _COMMON_NAMES}

_NAME = rb"\[[ \t]*([A-Za-z0-9][^\s\"'\]\[\x80-\xff]{0,254}?)[ \t]*(?:[:=][ \t]*)?"
_QUOTE = rb"(?:\"|'|\xe2\x80[\x98-\x9e]|\xc2[\xab\xbb]|[\x84\x91-\x94])"
_STANDARD = re.compile(rb'\[\s*([A-Za-z0-9]\w*+)\s*"((?:[^"\\\r\n]|\\["\\])*+)"\s*\]')
# A value may hold "] itself, so the end of the line, or the next tag, is the better sign.
_LENIENT = [
    re.compile(_NAME + _QUOTE + rb"([^\r\n]{0,500}?)" + _QUOTE + rb"[ \t]*\]" + ending)
    for ending in (rb"(?=[ \t]*(?:[\r\n<;]|\[\w+ |$))", b"")
]
_WRAPPED = re.compile(_NAME + rb'"((?:[^"\[\]\r\n]++(?:\r\n?|\n)){1,3}[^"\[\]\r\n]*+)"[ \t]*\]')
_BROKEN = re.compile(
    rb"\[[ \t]*([A-Za-z]\w{0,254}+)[ \t:=]*+"
    + _QUOTE
    + rb"?([^\[\]\r\n]*+)\]?(?=[ \t]*(?:[\r\n\[]|$))"
)
_COMMON_TAG = re.compile(rb"\[[ \t]*(?:%b)\b" % "|".join(_COMMON_NAMES).encode(), re.IGNORECASE)
_REST_OF_TAG = re.compile(rb"[^\r\n\]]*\]?")
_LINE = re.compile(rb"[^\r\n]*")
_MOVETEXT = re.compile(rb"[a-h][1-8]|\*|[01]-[01]|1/2|O-O")


class Tag(NamedTuple):
    name: str  # It is empty if the tag cannot be read.
    value: str
    end: int
    fault: str | None  # The code of what is wrong with it.


def canonical_tag_name(name: str) -> str:
    """The usual spelling of a common tag's name. Any other name is returned as it is."""
    return _CANONICAL_NAMES.get(name.lower(), name)


def is_unquoted_tag(text: bytes, at: int) -> bool:
    """Whether a tag without double quotes starts here. Only a common name can show that."""
    return bool(_COMMON_TAG.match(text, at) and _BROKEN.match(text, at, at + 300))


def read_tag(text: bytes, at: int) -> Tag:
    """Read the tag at `at`, trying the standard form first and then looser ones."""
    stop = at + MAX_TAG
    if found := _STANDARD.match(text, at, stop):
        return _make_tag(found, None)
    for pattern in (*_LENIENT, _WRAPPED):
        if found := pattern.match(text, at, stop):
            return _make_tag(found, "nonstandard_tag")
    end = _match_end(_REST_OF_TAG, text, at)
    if end > stop:
        return Tag("", "", _match_end(_LINE, text, at), "tag_too_long")
    if found := _BROKEN.match(text, at):
        tag = _make_tag(found, "tag_repaired")
        return tag._replace(value=tag.value.strip().removesuffix('"').rstrip("”'"))
    return Tag("", "", max(end, at + 1), "unreadable_tag")


def _make_tag(found: re.Match[bytes], fault: str | None) -> Tag:
    written = decode(found[1])
    name = canonical_tag_name(re.sub(r"\W", "", written, flags=re.ASCII))
    value = re.sub(r'\\(["\\])', r"\1", decode(found[2]))
    if not fault and name != written:
        fault = "nonstandard_tag"
    return Tag(name, one_line(value), found.end(), fault)


def one_line(value: str) -> str:
    """The value with each run of control characters replaced by a space."""
    return re.sub(r"[\0-\x1f]+", " ", value)


def _match_end(pattern: re.Pattern[bytes], text: bytes, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def skip_interruption(text: bytes, at: int, seen: dict[str, str]) -> int | None:
    """Where this game's tags continue after the text at `at`, or None if they do not."""
    for _ in range(3):
        if text[at : at + 1] == b"{":
            end, closed = end_of_comment(text, at)
            at = end + 1 if closed else end
        else:
            end = _match_end(_LINE, text, at)
            if text[at] not in b";%" and _MOVETEXT.search(text, at, min(end, at + 300)):
                return None
            at = end
        at = after_filler(text, at)
        if found := _STANDARD.match(text, at, at + MAX_TAG):
            name = canonical_tag_name(found[1].decode())
            starts_next_game = name in seen or (name == "Event" and "Result" in seen)
            return None if starts_next_game else at
        if at == len(text):
            break
    return None
