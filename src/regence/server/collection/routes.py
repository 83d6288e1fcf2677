"""The routes of the opening explorer and of the server's collection of games."""

from http import HTTPStatus
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Path, Request

from regence.server.access.enforcement import NEEDS_TOKEN, CurrentCaller
from regence.server.analysis.schemas import Tree
from regence.server.collection.schemas import (
    CollectionPage,
    CollectionSearch,
    CollectionSummary,
    ExplorerMove,
    ImportReport,
)
from regence.server.openapi import FILE_BODY
from regence.server.services import Server
from regence.server.text_files.schemas import EncodingName

CollectionGameId: TypeAlias = Annotated[int, Path(description="The game's id in the collection.")]

router = APIRouter(prefix="/collection", tags=["Collection"])


@router.get("")
async def get_collection(server: Server, caller: CurrentCaller) -> CollectionSummary:
    """Find out whether there is a collection that the caller may search or change."""
    return await server.collection.summarise(caller)


@router.post("/moves")
async def explore_position(
    search: CollectionSearch, server: Server, caller: CurrentCaller
) -> list[ExplorerMove]:
    """List the moves that were played from `fen`, the most common first."""
    return await server.collection.explore(search, caller.address)


@router.post("/games")
async def search_collection(
    search: CollectionSearch, server: Server, caller: CurrentCaller
) -> CollectionPage:
    """Find games, a page at a time."""
    return await server.collection.search(search, caller.address)


@router.get("/games/{id}")
async def get_collection_game(id: CollectionGameId, server: Server, caller: CurrentCaller) -> Tree:
    """Get one game, with its variations and comments."""
    return await server.collection.get_game(id, caller.address)


@router.delete("/games/{id}", status_code=HTTPStatus.NO_CONTENT, dependencies=NEEDS_TOKEN)
async def delete_collection_game(id: CollectionGameId, server: Server) -> None:
    """Delete one game. The other games keep their ids."""
    await server.collection.delete_game(id)


@router.post("/imports", dependencies=NEEDS_TOKEN, openapi_extra=FILE_BODY)
async def import_games(
    request: Request, server: Server, encoding: EncodingName = None
) -> ImportReport:
    """Add the games in the request's body, which is any file that `regence games import` takes."""
    return await server.collection.import_games(await request.body(), encoding)
