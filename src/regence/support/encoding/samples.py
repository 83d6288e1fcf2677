"""Chooses what chardet is handed. Moves and repeated names would only slow it and mislead it."""

import re
from itertools import filterfalse

from regence.support.encoding.splitter import STRIDE

_ASCII_AS_SPACES = b" " * 128 + bytes(range(128, 256))
_ENOUGH = 8000  # bytes of names and comments, after which more would change nothing
# Names are so unlike prose that Spanish and Swedish ones pass for Czech or Hungarian. chardet has
# no option for a preference, so some Western words beside them settle the close cases.
_WESTERN_WORDS = b"la de los campeonato di torneo att della det\n"
_BYTES_FOR_EACH_REPEAT = 75
_BETWEEN_VALUES = re.compile(rb'[\r\n";]+')


def sample_of(batch: bytes) -> bytes:
    """Wide text is known by its NULs. In other text, stretches of ASCII only take time."""
    if b"\0" in batch:
        return batch
    stretches = [batch[start : start + STRIDE] for start in range(0, len(batch), STRIDE)]
    return abridged(b"".join(stretches[:1] + [it for it in stretches[1:] if not it.isascii()]))


def abridged(raw: bytes) -> bytes:
    """Only its bytes beyond ASCII can say whether text is UTF-8, so each run of them is kept."""
    runs = dict.fromkeys(raw.translate(_ASCII_AS_SPACES).split())
    # Only at the very start is there a byte order mark, and only at the end half a character.
    before, after = (b" " if edge.isascii() else b"" for edge in (raw[:1], raw[-1:]))
    return before + b" ".join(runs) + after


class Evidence:
    """Each name and comment of a file that is not ASCII, once."""

    def __init__(self) -> None:
        self._values: dict[bytes, None] = {}
        self._size = 0

    def add(self, texts: list[bytes]) -> bool:
        """Return whether anything was new."""
        before = self._size
        if before >= _ENOUGH:
            return False
        lines = dict.fromkeys(b"\n".join(texts).split(b"\n"))
        for line in filterfalse(bytes.isascii, lines):
            for value in map(bytes.strip, _BETWEEN_VALUES.split(line)):
                if self._size < _ENOUGH and not value.isascii() and value not in self._values:
                    self._values[value] = None
                    self._size += len(value)
        return self._size > before

    def sample(self) -> bytes:
        text = b" ".join(self._values)
        return _WESTERN_WORDS * (1 + len(text) // _BYTES_FOR_EACH_REPEAT) + text + b"\n"
