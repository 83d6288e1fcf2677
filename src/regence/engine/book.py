"""Opening books: our own repertoire, or a Polyglot file."""

import os
import struct
from bisect import bisect_left
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from random import Random
from typing import BinaryIO

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.move import Move

_REPERTOIRE = os.path.join(os.path.dirname(__file__), "repertoire.txt")
_ENTRY = struct.Struct(">QHHI")  # key, move, weight, and what another program learnt
_SPOT_CHECKS = 256  # entries that show whether a file is a book


class Book:
    """The Polyglot book at `path`, or with no path the engine's own repertoire.

    The file is searched where it lies, so its size does not matter.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._path = None if path is None else os.path.abspath(os.path.expanduser(path))
        if self._path:
            with self._open() as file:
                _check(file, self._path)

    def moves(self, board: Board) -> dict[Move, int]:
        """The book's legal moves and their weights, heaviest first. Other variants have none."""
        if not isinstance(board, Board):
            raise TypeError(f"expected a regence.Board, not {type_name(board)}")
        if board.variant not in ("standard", "chess960"):
            return {}
        key = board.polyglot_hash()
        weights = Counter[Move]()
        for uci, weight in self._entries(key) if self._path else _repertoire().get(key, {}).items():
            with suppress(ChessError):  # another position's, with the same key
                if weight and (move := board.parse_uci(uci)):
                    weights[move] += weight
        return dict(weights.most_common())

    def _open(self) -> BinaryIO:
        assert self._path is not None
        if not os.path.isfile(self._path):
            cause = "it is not a file" if os.path.exists(self._path) else "there is no such file"
            raise BookError(self._path, cause)
        try:
            return open(self._path, "rb", buffering=0)
        except OSError as error:
            raise BookError(self._path, str(error.strerror).lower()) from None

    def _entries(self, key: int) -> list[tuple[str, int]]:
        found = []
        with self._open() as file:
            places = range(_size(file) // _ENTRY.size)
            for place in places[bisect_left(places, key, key=lambda at: _entry(file, at)[0]) :]:
                its_key, code, weight, _ = _entry(file, place)
                if its_key != key:
                    break
                found.append((_uci(code), weight))
        return found


class BookError(ChessError):
    _kind = "unusable opening book"


def book_move(book: Book, board: Board, chance: Random) -> Move | None:
    """By weight. A book can lead in a circle, so it is left once a position recurs."""
    moves = {} if board.is_repetition(2) else book.moves(board)
    return chance.choices(list(moves), list(moves.values()))[0] if moves else None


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


def _check(file: BinaryIO, path: str) -> None:
    count, rest = divmod(_size(file), _ENTRY.size)
    if not count and not rest:
        raise BookError(path, "it is empty")
    if rest:
        raise BookError(path, "it is cut short or no Polyglot book, whose entries have 16 bytes")
    places = {*range(min(count, _SPOT_CHECKS)), *range(0, count, count // _SPOT_CHECKS + 1)}
    # A key of zero marks a heading, which may hold any text.
    entries = [entry for place in sorted(places) if (entry := _entry(file, place))[0]]
    keys = [entry[0] for entry in entries]
    if keys != sorted(keys) or any(entry[1] >> 12 > 4 for entry in entries):
        raise BookError(path, "it is no Polyglot book, which holds moves sorted by position")


@cache
def _repertoire() -> dict[int, Counter[str]]:
    positions = defaultdict[int, Counter[str]](Counter)
    with open(_REPERTOIRE, encoding="utf-8") as file:
        for line in file:
            board = Board()
            for san in line.partition("#")[0].split():
                positions[board.polyglot_hash()][board.push_san(san).uci()] += 1
    return positions
