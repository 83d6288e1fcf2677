"""Small helpers that encode text, compare it, and make it safe to show."""

import codecs
import re
import unicodedata

from regence.support.encoding.decoder import Decoder

_NON_FILE_CODECS = ("punycode", "unicode-escape", "raw-unicode-escape", "utf-7")
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def decode(raw: bytes) -> str:
    """Decode UTF-8, such as a `Decoder` gives. A bad byte becomes the replacement character."""
    return raw.decode("utf-8", "replace")


def encode(text: str) -> bytes:
    """Encode as UTF-8. Bytes that Python had escaped as surrogates come out unchanged."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def make_printable(text: str) -> str:
    """Replace with a space each character that a terminal might obey as a command."""
    if text.isprintable():
        return text
    # The two joiners belong to the spelling of Persian and Indian names, and of emoji.
    return "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in text)


def to_one_line(text: str) -> str:
    """Collapse white space, and drop the controls that would reorder the text nearby."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(_BIDI_CONTROLS.sub("", text).split())


def pluralize(number: int, noun: str) -> str:
    """Return "1 game" or "2,000 games"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def fold_name(name: str) -> str:
    """Return a key that is equal for names that look alike, whatever their case and spacing."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def decode_file(raw: bytes, encoding: str | None = None) -> str:
    """Decode a whole file, for a caller that need not report which encoding was guessed."""
    return Decoder(encoding).text(raw)


def check_encoding(name: str) -> None:
    """Raise `ValueError` unless `name` is an encoding that a file of text can have."""
    try:
        b"a".decode(name, "replace")
        is_known = codecs.lookup(name).name not in _NON_FILE_CODECS
    except (LookupError, ValueError):
        is_known = False
    if not is_known:
        raise ValueError(f"unknown encoding {name!r}: try one such as cp1251 or gbk")


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would otherwise run as a formula."""
    is_risky = text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
    return f"'{text}" if is_risky and text != "-" else text
