"""Small helpers for text: its bytes, and making it safe to show. `decoding` reads files."""

import codecs
import re
import unicodedata

from regence.support.encoding.decoder import Decoder

_NOT_FOR_FILES = ("punycode", "unicode-escape", "raw-unicode-escape", "utf-7")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def decode(raw: bytes) -> str:
    """UTF-8, as a `Decoder` gives it."""
    return raw.decode("utf-8", "replace")


def encode(text: str) -> bytes:
    """UTF-8. Bytes that Python smuggled in as surrogates come out as they went in."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def printable(text: str) -> str:
    """`text` with nothing that a terminal would obey."""
    if text.isprintable():
        return text
    # The two joiners belong to the spelling of Persian and Indian names, and of emoji.
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)


def one_line(text: str) -> str:
    """With single spaces, and nothing that would reorder the text around it."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(_REORDERING.sub("", text).split())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def folded(name: str) -> str:
    """The same for names that look the same."""
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def decode_file(raw: bytes, encoding: str | None = None) -> str:
    """A whole file, for a caller that has nobody to tell which encoding was taken."""
    return Decoder(encoding).text(raw)


def check_encoding(name: str) -> None:
    try:
        b"a".decode(name, "replace")
        is_known = codecs.lookup(name).name not in _NOT_FOR_FILES
    except (LookupError, ValueError):
        is_known = False
    if not is_known:
        raise ValueError(f"unknown encoding {name!r}: try one such as cp1251 or gbk")


def for_a_spreadsheet(text: str) -> str:
    """It would run what starts like a formula, but takes what follows an apostrophe as text."""
    is_risky = text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
    return f"'{text}" if is_risky and text != "-" else text
