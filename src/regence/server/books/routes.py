"""The routes of notations and old books."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from regence.server.access.enforcement import CurrentCaller, CurrentRoom
from regence.server.books import service
from regence.server.books.schemas import BookReading, BookRequest, Notation, SquareNames
from regence.server.services import Server

_NOTATION = "A name from `GET /notations`."

router = APIRouter(tags=["Notation"])


@router.get("/notations")
async def list_notations() -> list[Notation]:
    """List the notations that moves can be read and written in."""
    return service.list_notations()


@router.get("/notations/{name}/squares")
async def get_square_names(name: Annotated[str, Path(description=_NOTATION)]) -> SquareNames:
    """Get the names of the squares in a notation."""
    return service.get_square_names(name)


@router.get("/games/{game}/moves")
async def get_game_moves(
    room: CurrentRoom,
    server: Server,
    notation: Annotated[str, Query(description=_NOTATION)] = "algebraic",
    after: Annotated[int, Query(ge=0, description="The number of half-moves to leave out.")] = 0,
) -> list[str]:
    """Get a game's moves in any notation."""
    return await server.books.write_moves(room, notation, after)


@router.post("/books")
async def read_book(body: BookRequest, server: Server, caller: CurrentCaller) -> BookReading:
    """Find the games in a text, and mark each doubtful move.

    The server keeps the text for an hour, so that corrections can be sent without it. After
    that the answer to corrections is 404, and the text must be sent again.
    """
    return await server.books.read_book(body, caller.address)
