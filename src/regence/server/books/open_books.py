"""The books that are being corrected. They stay in memory, so that a text is sent only once."""

import asyncio
import hashlib
import json
from collections import OrderedDict
from typing import NamedTuple

from regence import Move
from regence.notation.books import sources
from regence.notation.books.incremental_reader import IncrementalReader
from regence.notation.books.reader import BookOptions
from regence.notation.books.transcript import MoveEntry
from regence.pgn import Game
from regence.server.books import views
from regence.server.books.schemas import BookGame, BookReading, BookRequest

MAX_MEMORY = 200_000_000  # bytes for all the books, as `OpenBook.memory` estimates them
MAX_BOOKS = 500
IDLE_SECONDS = 3600
_BYTES_PER_CHARACTER = 40
_BYTES_PER_MOVE = 2500
_BYTES_PER_CORRECTION = 200
_GAME_DIGEST_LENGTH = 12


def book_id(request: BookRequest) -> str:
    return _digest([request.text, request.notation, request.strict])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class _GameReply(NamedTuple):
    digest: str
    game: BookGame


def _build_reply(game: Game, entries: list[MoveEntry]) -> _GameReply:
    reply = views.book_game(game, entries)
    return _GameReply(_digest(reply)[:_GAME_DIGEST_LENGTH], reply)


def _corrections_in(request: BookRequest) -> set[tuple[int, str]]:
    """Both the corrected moves and the starting positions."""
    return {*request.fens.items(), *request.corrections.items()}


class OpenBook:
    """Everyone who reads the same text shares one. Each request brings its own corrections."""

    def __init__(self, request: BookRequest) -> None:
        self.id = book_id(request)
        self.size = len(request.text)
        self.lock = asyncio.Lock()
        self._first_request = request
        self._reader: IncrementalReader | None = None
        self._lines: list[str] = []
        self._corrections: set[tuple[int, str]] = set()
        self._replies: dict[Game, _GameReply] = {}

    @property
    def memory(self) -> int:
        """An estimate, in bytes."""
        moves = sum(len(reply.game["moves"]) for reply in self._replies.values())
        return (
            self.size * _BYTES_PER_CHARACTER
            + moves * _BYTES_PER_MOVE
            + len(self._corrections) * _BYTES_PER_CORRECTION
        )

    def count_changes(self, request: BookRequest) -> int:
        """The number of corrections and positions that differ from those of the last reading."""
        return len(self._corrections ^ _corrections_in(request))

    def read(self, request: BookRequest) -> BookReading:
        """It blocks, so call it on a worker thread, with `lock` held."""
        corrections = {id: Move.from_uci(uci) for id, uci in request.corrections.items()}
        if self._reader is None:
            first = self._first_request
            text = sources.from_string(first.text.encode(errors="replace").decode(), "<text>")
            self._lines = text.lines
            self._reader = IncrementalReader(
                text, "<text>", BookOptions(first.notation, first.strict)
            )
        book = self._reader.read_with_corrections(request.fens, corrections)
        self._corrections = _corrections_in(request)
        # The reader returns the same object for a game that has not changed.
        self._replies = {
            game: self._replies.get(game) or _build_reply(game, entries)
            for game, entries in zip(book.games, book.entries, strict=True)
        }
        known = set(request.known or ())
        return {
            "id": self.id,
            "lines": self._lines if request.known is None else [],
            "digests": [reply.digest for reply in self._replies.values()],
            "games": [reply.game for reply in self._replies.values() if reply.digest not in known],
            "skipped": [views.skipped_passage(passage) for passage in book.skipped],
        }


class OpenBookCache:
    """When it is full, the book that has been idle longest is dropped first."""

    def __init__(self) -> None:
        self._books: OrderedDict[str, OpenBook] = OrderedDict()
        self._expiry_timers: dict[str, asyncio.TimerHandle] = {}

    def get(self, id: str) -> OpenBook | None:
        return self._books.get(id)

    def put(self, book: OpenBook) -> None:
        self._drop(book.id)
        self._books[book.id] = book
        loop = asyncio.get_running_loop()
        self._expiry_timers[book.id] = loop.call_later(IDLE_SECONDS, self._drop, book.id)
        while self._is_overfull():
            self._drop(next(iter(self._books)))

    def _is_overfull(self) -> bool:
        memory = sum(book.memory for book in self._books.values())
        return len(self._books) > MAX_BOOKS or memory > MAX_MEMORY

    def _drop(self, id: str) -> None:
        if id in self._books:
            del self._books[id]
            self._expiry_timers.pop(id).cancel()
