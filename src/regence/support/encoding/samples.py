"""Chooses the bytes that chardet sees. Moves and repeated names would slow it and mislead it."""

import re
from itertools import filterfalse

from regence.support.encoding.splitter import STRIDE

_ASCII_AS_SPACES = b" " * 128 + bytes(range(128, 256))
_MAX_SAMPLE_SIZE = 8000  # More bytes of names and comments would not change the answer.
# Names are so unlike prose that Spanish and Swedish ones pass for Czech or Hungarian. chardet has
# no option for a preference, so we add some Western words to settle the close cases.
_WESTERN_WORDS = b"la de los campeonato di torneo att della det\n"
_BYTES_PER_WESTERN_LINE = 75
_VALUE_SEPARATORS = re.compile(rb'[\r\n";]+')


def unicode_sample(batch: bytes) -> bytes:
    """Return the bytes that show whether a batch is in one of the Unicode encodings."""
    if b"\0" in batch:
        return batch  # UTF-16 and UTF-32 are recognised by their NULs.
    first = batch[:STRIDE]
    others = (batch[start : start + STRIDE] for start in range(STRIDE, len(batch), STRIDE))
    return non_ascii_runs(b"".join([first, *filterfalse(bytes.isascii, others)]))


def non_ascii_runs(raw: bytes) -> bytes:
    """Return each distinct run of non-ASCII bytes. Only these show whether text is UTF-8."""
    runs = dict.fromkeys(raw.translate(_ASCII_AS_SPACES).split())
    # A byte order mark is allowed only at the very start, and half a character only at the end.
    # So a run stays at an edge only if it was there.
    before = b" " if raw[:1].isascii() else b""
    after = b" " if raw[-1:].isascii() else b""
    return before + b" ".join(runs) + after


class CodePageSample:
    """Collects a file's non-ASCII names and comments, once each, to detect their code page."""

    def __init__(self) -> None:
        self._values: dict[bytes, None] = {}
        self._size = 0

    def add(self, texts: list[bytes]) -> bool:
        """Return whether the sample grew."""
        old_size = self._size
        if old_size >= _MAX_SAMPLE_SIZE:
            return False
        lines = dict.fromkeys(b"\n".join(texts).split(b"\n"))
        for line in filterfalse(bytes.isascii, lines):
            for value in map(bytes.strip, _VALUE_SEPARATORS.split(line)):
                is_new = not value.isascii() and value not in self._values
                if is_new and self._size < _MAX_SAMPLE_SIZE:
                    self._values[value] = None
                    self._size += len(value)
        return self._size > old_size

    def to_bytes(self) -> bytes:
        text = b" ".join(self._values)
        return _WESTERN_WORDS * (1 + len(text) // _BYTES_PER_WESTERN_LINE) + text + b"\n"
