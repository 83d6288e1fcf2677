"""`BookService`: reads old books, and writes a game's moves in any notation."""

from functools import partial

from regence import BLACK, WHITE
from regence.notation.grammars.names import notation_examples, notation_named
from regence.notation.move_writer import square_names, write_move_stack
from regence.server.books.open_books import OpenBook, OpenBookCache, book_id
from regence.server.books.schemas import BookReading, BookRequest, Notation, SquareNames
from regence.server.errors import conflict, invalid, not_found
from regence.server.games.room.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.http.rate_limits import RateLimiter, count_pages
from regence.server.runtime.thread_pools import ThreadPools

# What they count against the limit on trees.
_CORRECTION_COST = 2
_PAGE_COST = 20


def list_notations() -> list[Notation]:
    return [{"name": name, "example": example} for name, example in notation_examples().items()]


def get_square_names(name: str) -> SquareNames:
    notation = notation_named(name)
    return {"white": square_names(notation, WHITE), "black": square_names(notation, BLACK)}


class BookService:
    def __init__(self, rooms: RoomRegistry, pools: ThreadPools, rate_limiter: RateLimiter) -> None:
        self._rooms = rooms
        self._pools = pools
        self._rate_limiter = rate_limiter
        self._cache = OpenBookCache()

    async def write_moves(self, room: Room, notation: str, after: int) -> list[str]:
        async with self._rooms.locked(room):
            board = room.game.board
            if room.game.visibility(None).hides_moves:
                raise conflict(
                    "moves_are_secret", "The moves of Kriegspiel are secret until it is over."
                )
        return await self._pools.run_ruling(
            lambda: write_move_stack(board, notation_named(notation), after)
        )

    async def read_book(self, request: BookRequest, address: str) -> BookReading:
        has_text = "text" in request.model_fields_set
        has_id = request.book is not None
        if has_text == has_id:
            raise invalid(
                "text_or_book_needed",
                "Send either the text of a book, or the id of one that has been read.",
            )
        book = self._cache.get(request.book or book_id(request))
        if book:
            self._rate_limiter.spend("trees", address, _cost_of_rereading(book, request))
        elif has_text:
            self._rate_limiter.spend("replays", address, count_pages(len(request.text)))
            book = OpenBook(request)
        else:
            raise not_found(
                "book_not_found", "The server no longer has that book. Send its text again."
            )
        async with book.lock:
            reading = await self._pools.run(partial(book.read, request))
        self._cache.put(book)
        return reading


def _cost_of_rereading(book: OpenBook, request: BookRequest) -> int:
    """Only the games that change are read again, and that is never more than the whole book."""
    pages = count_pages(book.size)
    changed_games = 1 + pages // 4 + _CORRECTION_COST * book.count_changes(request)
    return min(changed_games, _PAGE_COST * pages)
