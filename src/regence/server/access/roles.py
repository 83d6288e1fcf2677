"""Works out who a token stands for, and their roles towards one game, tournament, club or study."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from sqlalchemy import Connection

from regence.server.access.caller import Caller, Role
from regence.server.errors import ApiError, not_found
from regence.server.games.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.storage import games, sessions, studies, tournaments
from regence.server.tokens import hash_token


def unknown_token() -> ApiError:
    return ApiError(HTTPStatus.UNAUTHORIZED, "That token is not known here.")


async def identify(
    rooms: RoomRegistry, token: str | None, address: str, room: Room | None = None
) -> Caller:
    """A token is a session's, or that of a seat in the room."""
    if token is None:
        return Caller(address)
    hashed = hash_token(token)
    caller = Caller(address, holder=hashed)
    if not (room and room.sides_of(hashed)):
        found = await rooms.store.read(partial(sessions.with_hash, hashed=hashed))
        if found is None:
            raise unknown_token()
        session, person = found
        roles = {Role.PERSON, Role.OWNER} if session.is_owner else {Role.PERSON}
        caller = Caller(address, caller.roles | roles, person.id, (), person, session)
    if room is None:
        return caller
    async with rooms.locked(room):
        sides = room.sides_of(caller.holder)
    rooms.mark_seen(room, sides, address)
    return replace(caller, sides=sides, roles=caller.roles | {Role.PLAYER}) if sides else caller


async def with_roles_in_game(
    rooms: RoomRegistry, caller: Caller, room: Room, line: str | None
) -> Caller:
    """Towards the game, or towards one `line` of its chat."""
    async with rooms.locked(room):
        if line is not None:
            is_author = _has_said(caller, room, line)
        else:
            # Someone who holds the seat by a link must not destroy its maker's game.
            roots = {claim.holder for claim in room.claims.values() if claim.parent is None}
            is_alone = partial(games.has_one_player, game=room.id)
            is_author = caller.holder in roots and await rooms.store.read(is_alone)
    return replace(caller, roles=caller.roles | {Role.AUTHOR}) if is_author else caller


def _has_said(caller: Caller, room: Room, id: str) -> bool:
    line = room.chat.lines.get(id)
    if line is None:
        raise not_found("There is no such line in this game's chat.")
    if caller.person and caller.person.id == line.person:
        return True
    # In bughouse the other board's player of that colour has another name.
    return any(line.side == side and line.name == room.seats[side].name for side in caller.sides)


def _in_tournament(connection: Connection, id: str, person: str) -> set[Role]:
    if tournaments.head_of(connection, id).person == person:
        return {Role.ORGANISER}
    return {Role.ARBITER} if person in tournaments.arbiters_of(connection, id) else set()


def _in_club(connection: Connection, id: str, person: str) -> set[Role]:
    return {Role.ORGANISER} if tournaments.club_of(connection, id).person == person else set()


def _in_study(connection: Connection, id: str, person: str) -> set[Role]:
    return {Role.AUTHOR} if studies.with_id(connection, id).person == person else set()


_LOOKUPS = {"tournaments": _in_tournament, "clubs": _in_club, "studies": _in_study}


async def with_roles_in(
    rooms: RoomRegistry, caller: Caller, section: str, parameters: Mapping[str, str]
) -> Caller:
    """`section` is the first word of the route's path."""
    if caller.person is None or section not in _LOOKUPS or "id" not in parameters:
        return caller
    look_up = partial(_LOOKUPS[section], id=parameters["id"], person=caller.person.id)
    return replace(caller, roles=caller.roles | await rooms.store.read(look_up))
