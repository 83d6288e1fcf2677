"""Reads a game's tag pairs: the usual ones at once, and any other by way of `loose_tags`."""

import sys

import cython
from cython.cimports.libc.string import memcmp
from cython.cimports.regence.board.core.arguments import (
    PyUnicode_GET_LENGTH,
    PyUnicode_IS_ASCII,
    ascii_data,
)
from cython.cimports.regence.pgn.parser.lexer import (
    BYTE_KINDS,
    IN_NAME,
    STOPS_VALUE,
    Chars,
    count_line_ends,
    is_digit,
    skip_filler,
    skip_spaces,
    skip_to,
    text_of,
)
from cython.cimports.regence.pgn.parser.movetext_builder import Scribe

from regence.board.errors import quote
from regence.pgn.dates import standard_date
from regence.pgn.parser import lenient_tags
from regence.pgn.parser.lenient_tokens import RESULTS, result_meant
from regence.pgn.parser.limits import MAX_TAG, MAX_TAGS

_MOST = cython.declare(cython.Py_ssize_t, MAX_TAGS)
_LONGEST = cython.declare(cython.Py_ssize_t, MAX_TAG)
# The last name, and value, seen with each hash of a name. Most tags repeat the last game's.
_NAMES = cython.declare(list, [""] * 256)
_VALUES = cython.declare(list, [""] * 256)
_MENDED = cython.declare(frozenset, frozenset(("Date", "EventDate", "UTCDate", "Result")))
_RESULTS = cython.declare(frozenset, frozenset(RESULTS))


def read_tags(scribe: Scribe, at: cython.Py_ssize_t, tags: dict[str, str]) -> cython.Py_ssize_t:
    """Add them to `tags`, and return where the last one ends."""
    chars: Chars = scribe.chars
    end: cython.Py_ssize_t = at
    while True:
        at = skip_spaces(chars, end)
        if chars[at] != ord("["):
            if is_digit(chars[at]) or at == scribe.size:
                return end
            first: cython.Py_ssize_t = at
            at = skip_filler(chars, at, scribe.size)
            if chars[at] != ord("["):
                again = at < scribe.size and lenient_tags.interruption(scribe.text, at, tags)
                if not again:
                    return end
                if chars[at] != ord("%"):
                    comment = chars[at] in b"{;"
                    scribe.note("outside comment" if comment else "among tags", at, again, None)
                at = again
            else:
                scribe.note("loose word", first, at, None)
        if chars[at + 1] == ord("%") and chars[skip_to(chars, at, STOPS_VALUE)] != ord('"'):
            return end

        space: cython.Py_ssize_t = at + 1
        slot: cython.uint = 0
        while BYTE_KINDS[chars[space]] & IN_NAME:
            slot = 33 * slot + chars[space]
            space += 1
        slot &= 255
        close: cython.Py_ssize_t = 0
        if chars[space] == ord(" ") and chars[space + 1] == ord('"') and space > at + 1:
            close = skip_to(chars, space + 2, STOPS_VALUE)
        plain: cython.bint = (
            close
            and chars[close] == ord('"')
            and chars[close + 1] == ord("]")
            and close - at < _LONGEST - 1
        )
        name: str = _NAMES[slot]
        value: str = _VALUES[slot]
        after: cython.Py_ssize_t = close + 2
        fault = None
        if plain and _spells(name, chars, at + 1, space):
            if not _spells(value, chars, space + 2, close):
                value = _VALUES[slot] = text_of(chars, space + 2, close)
        else:
            name, value, after, fault = lenient_tags.read_tag(scribe.text, at)
            if plain and not fault:
                name = _NAMES[slot] = sys.intern(name)

        if name in tags:
            if _starts_the_next_game(scribe, end, at, tags, name):
                return end
            if tags[name] != value or scribe.strict:
                scribe.note("repeated tag", at, after, quote(tags[name]))
        if fault:
            scribe.note(fault, at, after, quote(value))
        if len(tags) >= _MOST:
            scribe.note("many tags", at, after, None)
        elif name in _MENDED and not (
            value in _RESULTS if name == "Result" else _is_plain_date(value)
        ):
            tags[name] = _mended(scribe, name, value, at, after)
        elif name:
            tags[name] = value
        end = after


def _spells(
    text: object, chars: Chars, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> cython.bint:
    return (
        PyUnicode_GET_LENGTH(text) == end - start
        and PyUnicode_IS_ASCII(text)
        and memcmp(ascii_data(text), chars + start, end - start) == 0
    )


def _starts_the_next_game(
    scribe: Scribe, end: cython.Py_ssize_t, at: cython.Py_ssize_t, tags: dict[str, str], name: str
) -> cython.bint:
    """Whether a tag that comes again shows that this game has no moves."""
    if name == next(iter(tags)) and len(tags) > 1:
        return True
    return name in lenient_tags.ROSTER and count_line_ends(scribe.chars, end, at) > 1


def _is_plain_date(value: str) -> cython.bint:
    """Whether it needs no closer look."""
    if PyUnicode_GET_LENGTH(value) != 10 or not PyUnicode_IS_ASCII(value):
        return False
    text: cython.p_const_char = ascii_data(value)
    at: cython.int
    for at in range(10):
        if text[at] != ord(".") if at in (4, 7) else not is_digit(text[at]) and text[at] != 63:
            return False
    return (
        text[0] != ord("0")
        and (memcmp(text + 5, b"??", 2) == 0 or _is_between(text + 5, 1, 12))
        and (memcmp(text + 8, b"??", 2) == 0 or _is_between(text + 8, 1, 28))
    )


@cython.cfunc
@cython.exceptval(check=False)
def _is_between(digits: cython.p_const_char, least: cython.int, most: cython.int) -> cython.bint:
    return least <= 10 * (digits[0] - ord("0")) + digits[1] - ord("0") <= most


def _mended(
    scribe: Scribe, name: str, value: str, start: cython.Py_ssize_t, end: cython.Py_ssize_t
) -> str:
    if name == "Result":
        standard = result_meant(value) or "*"
        scribe.odd_result = (value.encode(), standard) if len(value) > 2 else None
        if standard == "*" and value.strip(" ?*-"):
            scribe.note("bad result", start, end, "*")
            return standard
    else:
        try:
            standard = standard_date(value)
        except ValueError as error:
            scribe.note("bad date", start, end, str(error))
            return value
    if standard != value:
        scribe.note("loose value", start, end, standard)
    return standard
