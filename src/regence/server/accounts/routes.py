"""Guests, accounts, and a person's games."""

from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal, TypeAlias

from fastapi import APIRouter, Depends, Query, Request

from regence.server.access.enforcement import CurrentCaller, CurrentPerson
from regence.server.accounts import credentials, personal_data
from regence.server.accounts import service as accounts
from regence.server.accounts.personal_data import PersonalData
from regence.server.accounts.schemas import (
    Credentials,
    Deletion,
    GameLink,
    Guest,
    Me,
    NewAccount,
    NewPassword,
    OpenSession,
    OwnerKey,
    Profile,
    Session,
)
from regence.server.games.schemas import GameSummary
from regence.server.games.views import color_name
from regence.server.owner import owner_key
from regence.server.services import Server
from regence.server.storage import games

router = APIRouter(tags=["People"])


async def _user_agent(request: Request) -> str:
    return request.headers.get("User-Agent", "")


UserAgent: TypeAlias = Annotated[str, Depends(_user_agent)]


@router.post("/guests", status_code=HTTPStatus.CREATED)
async def admit_guest(
    guest: Guest, server: Server, visitor: CurrentCaller, agent: UserAgent
) -> Session:
    """A session's token holds every seat that its person takes."""
    return await server.accounts.admit_guest(guest.name, visitor.address, agent)


@router.post("/accounts", status_code=HTTPStatus.CREATED)
async def register(
    wish: NewAccount, server: Server, visitor: CurrentCaller, agent: UserAgent
) -> Session:
    """A guest who does this keeps their games. The new token replaces the guest's."""
    return await server.accounts.register(wish, visitor, agent)


@router.post("/sessions", status_code=HTTPStatus.CREATED)
async def sign_in(
    given: Credentials, server: Server, visitor: CurrentCaller, agent: UserAgent
) -> Session:
    """A guest who does this brings their games to the account."""
    return await server.accounts.sign_in(given, visitor, agent)


@router.delete("/sessions/current", status_code=HTTPStatus.NO_CONTENT)
async def sign_out(server: Server, visitor: CurrentCaller) -> None:
    """It also ends the session's sockets, and the seat tokens that it was given."""
    assert visitor.session is not None
    await server.store.write_and_notify(partial(credentials.end_session, session=visitor.session))


@router.get("/me")
async def show(person: CurrentPerson, visitor: CurrentCaller) -> Me:
    return accounts.me(person, visitor.is_owner)


@router.patch("/me")
async def edit(profile: Profile, server: Server, visitor: CurrentCaller) -> Me:
    """An email that is not yet confirmed is sent a link to confirm it. An empty one removes it."""
    return await server.accounts.edit(visitor, profile)


@router.delete("/me", status_code=HTTPStatus.NO_CONTENT)
async def delete(
    server: Server, person: CurrentPerson, visitor: CurrentCaller, given: Deletion | None = None
) -> None:
    """For good, with all that is theirs alone. Opponents keep their games, without the name."""
    await server.accounts.delete(person, given.password if given else "", visitor.address)


@router.put("/me/password")
async def change_password(
    wish: NewPassword, server: Server, visitor: CurrentCaller, agent: UserAgent
) -> Session:
    """It ends every session, token, link and socket of the account, and gives a new session."""
    return await server.accounts.change_password(wish, visitor, agent)


@router.get("/me/data")
async def download(server: Server, person: CurrentPerson) -> PersonalData:
    """All that the server keeps about the person."""
    server.rate_limiter.spend("downloads", person.id)
    return await personal_data.collect(server.store, server.pools, person, server.settings.address)


@router.post("/me/ownership")
async def claim_ownership(
    given: OwnerKey, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> Me:
    """Make this session the owner's, until it signs out."""
    await server.store.write(partial(owner_key.claim, caller=visitor, key=given.key))
    return accounts.me(person, True)


@router.get("/me/sessions")
async def list_sessions(
    server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> list[OpenSession]:
    current = visitor.session.hash if visitor.session else None
    return await server.store.read(lambda it: credentials.sessions_of(it, person.id, current))


@router.delete("/me/sessions/{id}", status_code=HTTPStatus.NO_CONTENT)
async def end_session(id: str, server: Server, person: CurrentPerson) -> None:
    await server.store.write_and_notify(
        partial(credentials.end_listed_session, person=person.id, id=id)
    )


@router.get("/me/links")
async def list_links(server: Server, person: CurrentPerson) -> list[GameLink]:
    """The personal links and the open invitations that the person has made."""
    return await server.store.read(partial(credentials.links_of, person=person.id))


@router.delete("/me/links/{id}", status_code=HTTPStatus.NO_CONTENT)
async def end_link(id: str, server: Server, person: CurrentPerson) -> None:
    """With every seat that was claimed by it, and every link that was made from it."""
    await server.store.write_and_notify(partial(credentials.end_link, person=person.id, id=id))


@router.get("/me/games")
async def list_games(
    server: Server,
    person: CurrentPerson,
    status: Literal["current", "over"] = "current",
    offset: Annotated[int, Query(ge=0, le=10**6)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[GameSummary]:
    """Those where it is his move come first, and then the latest."""
    found = await server.store.read(
        lambda connection: games.of_person(connection, person.id, status == "over", offset, limit)
    )
    return [game | {"you": "both" if sides[1:] else color_name(sides[0])} for game, sides in found]
