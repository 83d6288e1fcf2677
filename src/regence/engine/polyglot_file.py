"""Reads a Polyglot book where it lies, so its size does not matter."""

import os
import struct
from bisect import bisect_left
from typing import BinaryIO

from regence.board.errors import ChessError

_ENTRY = struct.Struct(">QHHI")  # key, move, weight, and what another program learnt
_SPOT_CHECKS = 256  # entries that show whether a file is a book
# Keys are as good as random, so with this many the last one must be near the largest.
_MANY, _LEAST_LAST_KEY = 4096, 0.9 * 2**64


class BookError(ChessError):
    _kind = "unusable opening book"


def entries(path: str, key: int) -> list[tuple[str, int]]:
    """The moves under a position's key, in UCI, with their weights."""
    found = []
    with _open(path) as file:
        places = range(_size(file) // _ENTRY.size)
        for place in places[bisect_left(places, key, key=lambda at: _entry(file, at)[0]) :]:
            its_key, code, weight, _ = _entry(file, place)
            if its_key != key:
                break
            found.append((_uci(code), weight))
    return found


def check(path: str) -> None:
    """The format has no signature, so this looks for its shape."""
    with _open(path) as file:
        count, rest = divmod(_size(file), _ENTRY.size)
        if rest:
            raise BookError(
                path, "it is cut short or no Polyglot book, whose entries have 16 bytes"
            )
        spread = range(count - 1, 0, -(count // _SPOT_CHECKS + 1))
        places = sorted({*range(min(count, _SPOT_CHECKS)), *spread})
        # A key of zero marks a heading, which may hold any text.
        seen = [entry for place in places if (entry := _entry(file, place))[0]]
    keys = [entry[0] for entry in seen]
    if not keys:
        raise BookError(path, "it is empty")
    if keys != sorted(keys) or any(entry[1] >> 12 > 4 for entry in seen):
        raise BookError(path, "it is no Polyglot book, which holds moves sorted by position")
    if count >= _MANY and len(set(keys)) > _SPOT_CHECKS and keys[-1] < _LEAST_LAST_KEY:
        raise BookError(path, "it is cut short")


def _open(path: str) -> BinaryIO:
    if not os.path.isfile(path):
        raise BookError(
            path, "it is not a file" if os.path.exists(path) else "there is no such file"
        )
    try:
        return open(path, "rb", buffering=0)
    except OSError as error:
        raise BookError(path, str(error.strerror).lower()) from None


def _size(file: BinaryIO) -> int:
    return os.fstat(file.fileno()).st_size


def _entry(file: BinaryIO, place: int) -> tuple[int, ...]:
    file.seek(place * _ENTRY.size)
    return _ENTRY.unpack(file.read(_ENTRY.size).ljust(_ENTRY.size, b"\0"))


def _uci(code: int) -> str:
    """Castling is stored as the king taking its rook, which a board reads too."""
    origin, target = code >> 6 & 63, code & 63
    squares = (f"{'abcdefgh'[square & 7]}{(square >> 3) + 1}" for square in (origin, target))
    return "".join(squares) + " nbrq???"[code >> 12 & 7].strip()
