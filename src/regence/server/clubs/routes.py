"""Clubs: rosters that carry players and their ratings from one tournament to the next."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Literal

from fastapi import APIRouter, Response

from regence.server.access.enforcement import NEEDS_TOKEN, CurrentCaller, CurrentPerson
from regence.server.deletion.tournaments import delete_club
from regence.server.errors import conflict
from regence.server.runtime.retry import retry_on_conflict
from regence.server.services import Server, Services
from regence.server.storage import tables, tournaments
from regence.server.storage.people import Person
from regence.server.storage.tournaments import KeptClub
from regence.server.tokens import new_id
from regence.server.tournaments.schemas import Correction, Members, Named, NewClub, Roster
from regence.server.tournaments.service import saving
from regence.server.tournaments.staleness import require_same_facts
from regence.server.tournaments.views import table_reply
from regence.tournament.club.roster import Club
from regence.tournament.entries.reader import read_entries
from regence.tournament.reports.rating_sheets import roster
from regence.tournament.reports.tables import as_csv

MAX_CLUBS = 50  # of one person

router = APIRouter(tags=["Tournaments"])


def attachment(text: str | bytes, name: str) -> Response:
    kind = "text/csv" if name.endswith(".csv") else "text/plain"
    return Response(
        text, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=kind
    )


@router.get("/me/clubs")
async def my_clubs(server: Server, person: CurrentPerson) -> list[Named]:
    return await server.store.read(partial(tournaments.clubs_of, person=person.id))


@router.post("/clubs", status_code=HTTPStatus.CREATED)
async def found(
    wish: NewClub, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> Named:
    server.rate_limiter.spend("tournaments", visitor.address, 10)
    if (
        await server.store.read(partial(tournaments.count, table=tables.clubs, person=person.id))
        >= MAX_CLUBS
    ):
        raise conflict(f"One person may have {MAX_CLUBS} clubs.")
    kept = KeptClub(new_id(), person.id, wish.name, 0, "")
    await server.store.write(saving(kept, Club()))
    return {"id": kept.id, "name": kept.name}


@router.get("/clubs/{id}")
async def show_club(id: str, server: Server, person: CurrentPerson) -> Roster:
    """Only its founder sees a roster."""
    return await _roster(server, id, person, None)


@router.get("/clubs/{id}/files/{form}", response_class=Response, dependencies=NEEDS_TOKEN)
async def export_club(id: str, form: Literal["csv", "json"], server: Server) -> Response:
    """json is the file of `regence tournament`."""
    body = (await server.store.read(partial(tournaments.club_of, id=id))).body
    if form == "csv":
        body = await server.pools.run(lambda: as_csv([roster(Club.from_json(body))]))
    return attachment(body, f"roster.{form}")


@router.delete("/clubs/{id}", status_code=HTTPStatus.NO_CONTENT)
async def dissolve(id: str, server: Server, visitor: CurrentCaller) -> None:
    server.rate_limiter.spend("deletions", visitor.address)
    async with server.director.lock(id):
        await server.store.erase(partial(delete_club, id=id))


@router.post("/clubs/{id}/members")
async def enrol(id: str, given: Members, server: Server, person: CurrentPerson) -> Roster:
    """One who is already a member takes the list's facts, but keeps a rating that he earned."""

    def add(club: Club) -> str:
        return club.enrol(read_entries(given.text, given.columns))

    return await _roster(server, id, person, add)


@router.patch("/clubs/{id}/members/{member}")
async def correct_member(
    id: str, member: int, given: Correction, server: Server, person: CurrentPerson
) -> Roster:
    """A member keeps their id and their history under a new name. The rating is the club's own."""

    def correct(club: Club) -> str:
        require_same_facts(club.member(member).as_listed, given)
        return club.edit(club.member(member), {str(fact): it for fact, it in given.facts.items()})

    return await _roster(server, id, person, correct)


@router.delete("/clubs/{id}/members/{member}")
async def strike_off(id: str, member: int, server: Server, person: CurrentPerson) -> Roster:
    def remove(club: Club) -> str:
        club.remove(gone := club.member(member))
        return f"{gone.entrant.name} is taken off the roster."

    return await _roster(server, id, person, remove)


async def _roster(
    server: Services, id: str, person: Person, change: Callable[[Club], str] | None
) -> Roster:
    server.rate_limiter.spend("tournaments", person.id)
    return await _change_roster(server, id, change)


@retry_on_conflict
async def _change_roster(server: Services, id: str, change: Callable[[Club], str] | None) -> Roster:
    def work() -> tuple[Club, Roster]:
        club = Club.from_json(kept.body)
        said = change(club) if change else ""
        ids, table = [it.id for it in club.ranking()], table_reply(roster(club))
        return club, {"id": id, "name": kept.name, "members": ids, "table": table, "said": said}

    async with server.director.lock(id):
        kept = await server.store.read(partial(tournaments.club_of, id=id))
        club, reply = await server.pools.run(work)
        if change:
            await server.store.write(await server.pools.run(partial(saving, kept, club)))
    return reply
