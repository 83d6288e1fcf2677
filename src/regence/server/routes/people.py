"""Guests, accounts, and a person's games."""

from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from regence.server import accounts
from regence.server.play.views import named
from regence.server.replies import Me, Session, Summary
from regence.server.requests import Credentials, Guest, NewAccount, NewPassword, Profile
from regence.server.services import Server, Somebody, Token, Visitor
from regence.server.storage import games, people
from regence.server.tokens import hash_of

router = APIRouter(tags=["People"])


@router.post("/guests", status_code=HTTPStatus.CREATED)
async def admit_guest(guest: Guest, server: Server, visitor: Visitor) -> Session:
    """A session's token holds every seat that its person takes."""
    return await server.accounts.admit_guest(guest.name, visitor.address)


@router.post("/accounts", status_code=HTTPStatus.CREATED)
async def register(wish: NewAccount, server: Server, visitor: Visitor) -> Session:
    """A guest who does this keeps his games."""
    return await server.accounts.register(wish, visitor.person, visitor.address)


@router.post("/sessions", status_code=HTTPStatus.CREATED)
async def sign_in(given: Credentials, server: Server, visitor: Visitor) -> Session:
    """A guest who does this brings his games to the account."""
    session, brought = await server.accounts.sign_in(given, visitor.person, visitor.address)
    server.hall.hear_of(brought)
    return session


@router.delete("/sessions/current", status_code=HTTPStatus.NO_CONTENT)
async def sign_out(server: Server, _: Somebody, token: Token) -> None:
    await server.store.write(partial(people.close_session, hashed=hash_of(token or "")))


@router.get("/me")
async def show(person: Somebody) -> Me:
    return accounts.me(person)


@router.patch("/me")
async def edit(profile: Profile, server: Server, person: Somebody) -> Me:
    """An empty email removes it."""
    return await server.accounts.edit(person, profile)


@router.put("/me/password")
async def change_password(
    wish: NewPassword, server: Server, person: Somebody, visitor: Visitor
) -> Session:
    """It ends every session, and gives a new one."""
    return await server.accounts.change_password(person, wish, visitor.address)


@router.get("/me/games")
async def list_games(
    server: Server,
    person: Somebody,
    status: Literal["current", "over"] = "current",
    offset: Annotated[int, Query(ge=0, le=10**6)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[Summary]:
    """Those where it is his move come first, and then the latest."""
    found = await server.store.read(
        lambda connection: games.of_person(connection, person.id, status == "over", offset, limit)
    )
    return [game | {"you": "both" if sides[1:] else named(sides[0])} for game, sides in found]
