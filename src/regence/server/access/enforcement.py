"""Checks every request and socket of the API against `rules.py`, before its route runs."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from regence.server.access import roles, rules
from regence.server.access.caller import Caller, Role
from regence.server.access.rules import RULES, Resource
from regence.server.games.room import Room
from regence.server.http.security_middleware import client_address
from regence.server.services import Services
from regence.server.storage.people import Person

Endpoint: TypeAlias = Callable[..., Any]


def routes_of(routers: Iterable[APIRouter]) -> dict[Endpoint, str]:
    """Each route as the table of rules names it. One that has no rule is an error."""
    routes: dict[Endpoint, str] = {}
    every: list[Any] = [route for router in routers for route in router.routes]
    for route in every:
        name = f"{' '.join(getattr(route, 'methods', ['SOCKET']))} {route.path}"
        if name not in RULES or route.endpoint in routes:
            raise LookupError(f"{name} needs a rule of its own in {rules.__name__}")
        routes[route.endpoint] = name
    return routes


async def enforce(connection: HTTPConnection) -> None:
    server: Services = connection.app.state.services
    offers = server.settings.offers_collection
    resource = rules.as_configured(RULES[_route(connection)], offers_collection=offers)
    if not resource.is_open:
        rules.require(await _caller(connection), resource)


def _route(connection: HTTPConnection) -> str:
    route: str = connection.app.state.routes[connection.scope["endpoint"]]
    return route


async def _room(connection: HTTPConnection) -> Room:
    if "regence.room" not in connection.scope:
        rooms = connection.app.state.services.rooms
        connection.scope["regence.room"] = await rooms.get(connection.path_params["game"])
    room: Room = connection.scope["regence.room"]
    return room


async def _caller(connection: HTTPConnection) -> Caller:
    if "regence.caller" not in connection.scope:
        connection.scope["regence.caller"] = await _identify(connection)
    caller: Caller = connection.scope["regence.caller"]
    return caller


async def _identify(connection: HTTPConnection) -> Caller:
    rooms, route = connection.app.state.services.rooms, _route(connection)
    scheme, credentials = get_authorization_scheme_param(connection.headers.get("Authorization"))
    token = credentials if credentials and scheme.lower() == "bearer" else None
    address, section = client_address(connection.scope), route.split("/")[1]
    if section != "games" or "game" not in connection.path_params:
        caller = await roles.identify(rooms, token, address)
        return await roles.with_roles_in(rooms, caller, section, connection.path_params)
    room = await _room(connection)
    caller = await roles.identify(rooms, token, address, room)
    if Role.AUTHOR not in RULES[route].roles:
        return caller
    return await roles.with_roles_in_game(rooms, caller, room, connection.path_params.get("line"))


# What routes ask for. The parameters that go unused put themselves in the API's description.

_BEARER = HTTPBearer(auto_error=False, description="A seat's token, or a session's.")


async def _token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str | None:
    return given.credentials if given else None


BearerToken: TypeAlias = Annotated[str | None, Depends(_token)]
NEEDS_TOKEN = [Depends(_token)]  # for a route that does not otherwise ask who is calling


async def _in_room(game: str, connection: HTTPConnection) -> Room:
    return await _room(connection)


async def _visitor(connection: HTTPConnection, _: BearerToken) -> Caller:
    return await _caller(connection)


CurrentRoom: TypeAlias = Annotated[Room, Depends(_in_room)]
CurrentCaller: TypeAlias = Annotated[Caller, Depends(_visitor)]


async def _person(visitor: CurrentCaller) -> Person:
    rules.require(visitor, Resource.OWN_DATA)
    assert visitor.person is not None
    return visitor.person


CurrentPerson: TypeAlias = Annotated[Person, Depends(_person)]
