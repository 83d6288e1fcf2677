"""Decodes text as people save it: UTF-8, Windows-1252, UTF-16 and UTF-32, even in one file.

`eight_bit` turns the wide encodings into UTF-8 as a file streams by, and leaves all else alone.
`decode` then tells UTF-8 from Windows-1252, byte by byte, in just the parts that are wanted.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator

# Windows reads its five unassigned bytes as Latin-1 does.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))

# Each group is named for its encoding. A wide text gives itself away by the NULs in its ASCII.
_WIDE = re.compile(
    rb"(?P<utf_32_le>\xff\xfe\0\0)|(?P<utf_32_be>\0\0\xfe\xff)"
    rb"|(?P<utf_16_le>\xff\xfe(?=(?:..){0,8}[\t-~]\0)|(?:[\t-~]\0){4})"
    rb"|(?P<utf_16_be>\xfe\xff(?=(?:..){0,8}\0[\t-~])|\A(?:\0[\t-~]){4})",
    re.DOTALL,
)
# No wide text in any language has this: a line of plain ASCII with brackets and quotes.
_NARROW = re.compile(rb'(?:\xef\xbb\xbf)?\[[A-Za-z]{3,20} "[^\0]{2}')
_LOOKAHEAD = 64
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _WINDOWS[error.object[error.start]], error.start + 1


codecs.register_error("regence.windows", _as_windows)


def decode(raw: bytes) -> str:
    return raw.decode("utf-8", "regence.windows")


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
    """A whole file."""
    return raw.decode(encoding, "replace") if encoding else decode(b"".join(eight_bit([raw])))


def check_encoding(name: str) -> None:
    try:
        b"a".decode(name, "replace")
    except (LookupError, UnicodeError):
        raise ValueError(f"unknown encoding {name!r}: try one such as cp1251 or gbk") from None


def recoded(pieces: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    """From a named encoding to UTF-8."""
    return map(encode, codecs.iterdecode(pieces, encoding, "replace"))


def eight_bit(pieces: Iterable[bytes]) -> Iterator[bytes]:
    source = iter(pieces)
    wide: codecs.IncrementalDecoder | None = None
    held, more = b"", True
    while more:
        piece = next(source, None)
        ahead = (piece or b"")[:_LOOKAHEAD]
        if piece and len(ahead) == _LOOKAHEAD and not (wide or b"\0" in ahead or b"\0" in held):
            yield held  # nothing changes here, so nothing need be copied
            held = piece
            continue
        held += piece or b""
        more = piece is not None
        # A change of encoding may straddle two pieces, so the last bytes wait for the next.
        spare = _LOOKAHEAD if more else 0
        at = 0
        while at < len(held) - spare:
            if wide:
                change = _NARROW.search(held, at)
            else:
                change = _WIDE.search(held, at) if held.find(b"\0", at) >= 0 else None
            if change and change.start() >= len(held) - spare:
                change = None
            end = change.start() if change else len(held) - spare
            yield encode(wide.decode(held[at:end])) if wide else held[at:end]
            at = end
            if change:
                name = change.lastgroup
                wide = codecs.getincrementaldecoder(name)("replace") if name else None
        held = held[at:]


def for_a_spreadsheet(text: str) -> str:
    """It would run what starts like a formula, but takes what follows an apostrophe as text."""
    is_risky = text.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
    return f"'{text}" if is_risky and text != "-" else text
