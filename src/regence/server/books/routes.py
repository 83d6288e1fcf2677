"""Notations, and the reading of old books."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query

from regence import BLACK, WHITE
from regence.notation.grammars.names import examples, notation_named
from regence.notation.move_writer import score_of, square_names
from regence.server.access.enforcement import CurrentCaller, CurrentRoom
from regence.server.books.open_books import OpenBook, Pages, Reading, id_of
from regence.server.books.schemas import Notation, SquareNames
from regence.server.errors import conflict, invalid, not_found
from regence.server.services import Server

router = APIRouter(tags=["Notation"])

PAGE = 20_000  # characters that count as one request against the limit
_CORRECTION_COST, _PAGE_COST = 2, 20  # against the limit on trees


@router.get("/notations")
async def notations() -> list[Notation]:
    return [{"name": name, "example": example} for name, example in examples().items()]


@router.get("/notations/{name}/squares")
async def squares(name: str) -> SquareNames:
    notation = notation_named(name)
    return {"white": square_names(notation, WHITE), "black": square_names(notation, BLACK)}


@router.get("/games/{game}/moves")
async def moves(
    room: CurrentRoom,
    server: Server,
    notation: str = "algebraic",
    after: Annotated[int, Query(ge=0)] = 0,
) -> list[str]:
    """A game's moves in any notation, without the first `after` of them."""
    async with server.rooms.locked(room):
        board = room.game.board
        if room.game.rules.kriegspiel and not room.game.outcome():
            raise conflict("The moves of Kriegspiel are secret until it is over.")
    return await server.pools.run_ruling(lambda: score_of(board, notation_named(notation), after))


@router.post("/books")
async def read_book(asked: Pages, server: Server, visitor: CurrentCaller) -> Reading:
    """The games in a text, with each doubt. The text stays in memory for an hour, for corrections.

    If it is no longer there, the answer to corrections is 404, and the text must be sent again.
    """
    if ("text" in asked.model_fields_set) == (asked.book is not None):
        raise invalid("Send either the text of a book, or the id of one that has been read.")
    book = server.books.find(asked.book or id_of(asked))
    if book:
        # Only the games that change are read again, which is never more than the whole book.
        pages = 1 + book.size // PAGE
        cost = min(1 + pages // 4 + _CORRECTION_COST * book.changes_in(asked), _PAGE_COST * pages)
        server.rate_limiter.spend("trees", visitor.address, cost)
    elif asked.book is None:
        server.rate_limiter.spend("replays", visitor.address, 1 + len(asked.text) // PAGE)
        book = OpenBook(asked)
    else:
        raise not_found("The server no longer has that book. Send its text again.")
    async with book.lock:
        reading = await server.pools.run(partial(book.read, asked))
    server.books.keep(book)
    return reading
