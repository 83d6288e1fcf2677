"""Studies: what people save from the analysis board. Each is kept as PGN."""

import time
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from regence import pgn
from regence.collection.tag_values import title_of
from regence.server.access.enforcement import CurrentCaller, CurrentPerson
from regence.server.analysis import trees
from regence.server.analysis.schemas import Draft, Revision, Saved, Study
from regence.server.errors import conflict, invalid
from regence.server.owner.service import delete_study
from regence.server.services import Server, Services
from regence.server.storage import studies
from regence.server.storage.people import Person
from regence.server.storage.studies import Kept
from regence.server.tokens import new_id

MAX_STUDIES, MAX_CHARACTERS = 2000, 20_000_000  # of one person

router = APIRouter(tags=["Analysis"])


@router.get("/me/studies")
async def mine(server: Server, person: CurrentPerson) -> list[Saved]:
    return await server.store.read(partial(studies.of_person, person=person.id))


@router.post("/studies", status_code=HTTPStatus.CREATED)
async def create(
    draft: Draft, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> Saved:
    return await _save(server, person, visitor.address, new_id(), 0, draft)


@router.get("/studies/{id}", response_model=Study, responses={204: {"description": "Unchanged"}})
async def show(
    id: str, server: Server, visitor: CurrentCaller, unless: int | None = None
) -> Study | Response:
    """Anyone who has its id may read it. The answer is empty if its revision is `unless`."""
    kept = await server.store.read(partial(studies.with_id, id=id))
    if kept.revision == unless:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    server.rate_limiter.spend("trees", visitor.address, 1 + len(kept.pgn) // 2000)
    tree = await server.pools.run(lambda: trees.tree_of(next(pgn.read_text(kept.pgn))))
    yours = visitor.person is not None and visitor.person.id == kept.person
    return {**_saved(kept), "tree": tree, "yours": yours}


@router.put("/studies/{id}")
async def replace(
    id: str, draft: Revision, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> Saved:
    """It is refused if the study has been saved since `revision`, as from another window."""
    return await _save(server, person, visitor.address, id, max(1, draft.revision), draft)


@router.delete("/studies/{id}", status_code=HTTPStatus.NO_CONTENT)
async def remove(id: str, server: Server, visitor: CurrentCaller) -> None:
    server.rate_limiter.spend("deletions", visitor.address)
    await server.store.erase(partial(delete_study, id=id))


def _saved(kept: Kept) -> Saved:
    return {"id": kept.id, "title": kept.title, "revision": kept.revision, "updated": kept.updated}


def _written(draft: Draft) -> tuple[str, str]:
    """Its title and its PGN, which must read back whole."""
    game = trees.game_from(draft)
    text = str(game).encode(errors="replace").decode()
    if errors := next(pgn.read_text(text)).errors:
        raise invalid(f"That cannot be kept as PGN: {errors[0].message}.")
    return title_of(game).encode(errors="replace").decode().replace("\0", ""), text


async def _save(
    server: Services, person: Person, address: str, id: str, revision: int, draft: Draft
) -> Saved:
    server.rate_limiter.spend("trees", address, 1 + len(draft.nodes) // 100)
    title, text = await server.pools.run(lambda: _written(draft))
    kept = Kept(id, person.id, title, revision + 1, time.time(), text)

    def save(connection: Connection) -> None:
        if revision and studies.with_id(connection, id).revision != revision:
            raise conflict("That study has been changed elsewhere. You can save a copy.")
        studies.remove(connection, id)
        count, size = studies.use_by(connection, person.id)
        if count >= MAX_STUDIES or size + len(text) > MAX_CHARACTERS:
            raise conflict("You have no room for more studies. Export some, and delete them.")
        studies.add(connection, kept)

    await server.store.write(save)
    return _saved(kept)
