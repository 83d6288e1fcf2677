"""The owner's lists. The other things in them are deleted by their own routes."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query

from regence.server.access.enforcement import NEEDS_TOKEN
from regence.server.deletion.people import delete_person
from regence.server.owner import service as administration
from regence.server.owner.service import Item, Kind, Line
from regence.server.services import Server
from regence.support.text import one_line

router = APIRouter(prefix="/owner", tags=["Owner"], dependencies=NEEDS_TOKEN)


@router.get("/lists/{kind}")
async def find(
    kind: Kind,
    server: Server,
    search: Annotated[str, Query(max_length=200, description="An id, or part of a name.")] = "",
    offset: Annotated[int, Query(ge=0, le=10**6)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[Item]:
    wanted = one_line(search)
    return await server.store.read(lambda it: administration.find(it, kind, wanted, offset, limit))


@router.get("/games/{game}/chat")
async def read_chat(game: str, server: Server) -> list[Line]:
    """The players' and the spectators', so that a line can be chosen for deletion."""
    return await server.store.read(partial(administration.chat_of, game=game))


@router.delete("/people/{id}", status_code=HTTPStatus.NO_CONTENT)
async def remove_person(id: str, server: Server) -> None:
    """As if they had asked for `DELETE /me`."""
    await server.store.erase(partial(delete_person, id=id))
