"""The books that are being corrected. They stay in memory, so that a text is sent only once."""

import asyncio
import hashlib
import json
from collections import OrderedDict
from typing import Annotated, cast

from pydantic import Field

from regence import Move
from regence.notation.books import sources
from regence.notation.books.incremental_reader import Rereader
from regence.notation.books.reader import Wishes
from regence.notation.books.transcript import Entry
from regence.pgn import Game
from regence.server.books.schemas import Book, BookGame, PrintedMove, Skipped
from regence.server.games import views
from regence.server.schemas import MoveText, RequestModel, ShortText

MAX_MEMORY = 200_000_000  # bytes for all the books, as `OpenBook.memory` estimates them
MAX_CORRECTIONS = 5000
MAX_BOOKS = 500
IDLE_SECONDS = 3600
_BYTES_A_CHARACTER, _BYTES_A_MOVE, _BYTES_A_CORRECTION = 40, 2500, 200


class Pages(RequestModel):
    text: str = Field("", description="A game or a book, as text or HTML.")
    notation: ShortText | None = None
    strict: bool = False
    fens: dict[int, ShortText] = Field({}, max_length=500, description="By the line of the moves.")
    corrections: dict[int, MoveText] = Field(
        {}, max_length=MAX_CORRECTIONS, description="In UCI, by the `id` of the printed move."
    )
    book: ShortText | None = Field(
        None, description="In place of `text`, `notation` and `strict`: the `id` of a reading."
    )
    known: list[Annotated[str, Field(max_length=16)]] | None = Field(
        None, description="Digests of games to leave out. With this, `lines` is empty too."
    )


class Reading(Book):
    id: str
    digests: list[str]  # of all the games in order, with those that were left out


def id_of(pages: Pages) -> str:
    return _digest([pages.text, pages.notation, pages.strict])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


class OpenBook:
    """Everyone who reads the same text shares one. Each request brings its own corrections."""

    def __init__(self, pages: Pages) -> None:
        self.id, self.size = id_of(pages), len(pages.text)
        self.lock = asyncio.Lock()
        self._pages = pages
        self._reader: Rereader | None = None
        self._lines: list[str] = []
        self._settled: set[tuple[int, str]] = set()
        self._described: dict[Game, tuple[str, BookGame]] = {}

    @property
    def memory(self) -> int:
        moves = sum(len(game["moves"]) for _, game in self._described.values())
        return (
            self.size * _BYTES_A_CHARACTER
            + moves * _BYTES_A_MOVE
            + len(self._settled) * _BYTES_A_CORRECTION
        )

    def changes_in(self, asked: Pages) -> int:
        """How many corrections and positions differ from those of the last reading."""
        return len(self._settled ^ {*asked.fens.items(), *asked.corrections.items()})

    def read(self, asked: Pages) -> Reading:
        corrections = {id: Move.from_uci(uci) for id, uci in asked.corrections.items()}
        if self._reader is None:
            pages = self._pages
            text = sources.from_string(pages.text.encode(errors="replace").decode(), "<text>")
            self._lines = text.lines
            self._reader = Rereader(text, "<text>", Wishes(pages.notation, pages.strict))
        book = self._reader.corrected(asked.fens, corrections)
        self._settled = {*asked.fens.items(), *asked.corrections.items()}
        self._described = {
            game: self._described.get(game) or _described(game, entries)
            for game, entries in zip(book.games, book._entries, strict=True)
        }
        left_out = set(asked.known or ())
        return {
            "id": self.id,
            "lines": self._lines if asked.known is None else [],
            "digests": [digest for digest, _ in self._described.values()],
            "games": [game for digest, game in self._described.values() if digest not in left_out],
            "skipped": [cast(Skipped, passage._asdict()) for passage in book.skipped],
        }


class OpenBooks:
    """The book that has been idle longest is dropped first."""

    def __init__(self) -> None:
        self._books: OrderedDict[str, tuple[OpenBook, asyncio.TimerHandle]] = OrderedDict()

    def find(self, id: str) -> OpenBook | None:
        return self._books[id][0] if id in self._books else None

    def keep(self, book: OpenBook) -> None:
        self._drop(book.id)
        timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._drop, book.id)
        self._books[book.id] = book, timer
        while (
            len(self._books) > MAX_BOOKS
            or sum(kept.memory for kept, _ in self._books.values()) > MAX_MEMORY
        ):
            self._drop(next(iter(self._books)))

    def _drop(self, id: str) -> None:
        if id in self._books:
            _, timer = self._books.pop(id)
            timer.cancel()


def _described(game: Game, entries: list[Entry]) -> tuple[str, BookGame]:
    described = _game(game, entries)
    return _digest(described)[:12], described


def _game(game: Game, entries: list[Entry]) -> BookGame:
    board = game.end().board()
    for _ in filter(lambda entry: entry.move is not None, entries):
        board.pop()
    fen, moves = board.fen(), list[PrintedMove]()
    for entry in entries:
        others = [views.step(board.copy(stack=False), move) for move in entry.others]
        step = None if entry.move is None else views.step(board, entry.move)
        moves.append(
            {
                "id": entry.offset,
                "printed": entry.printed,
                "row": entry.row,
                "step": step,
                "doubt": entry.doubt,
                "others": others,
            }
        )
    names = [name for side in ("White", "Black") if (name := game.headers[side]) != "?"]
    title = " – ".join(names) if len(names) == 2 else game.headers["Event"].strip("?")
    return {
        "line": game.line or 0,
        "title": title or f"The game on line {game.line}",
        "variant": board.variant,
        "fen": fen,
        "moves": moves,
        "issues": [f"Line {issue.line}: {issue.message}" for issue in game.issues],
        "pgn": str(game),
    }
