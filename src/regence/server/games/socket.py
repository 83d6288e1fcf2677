"""A game's WebSocket. docs/api.md gives the messages."""

import asyncio
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import from_json, to_json

from regence.board.errors import ChessError
from regence.server.access import roles
from regence.server.access.caller import Caller
from regence.server.errors import ApiError, LibraryError, conflict, invalid
from regence.server.games import views
from regence.server.games.presence import Watcher
from regence.server.games.room import Room
from regence.server.games.schemas import (
    ActionRequest,
    GameSocketMessage,
    MoveRequest,
    SocketGreeting,
)
from regence.server.http.security_middleware import client_address
from regence.server.http.validation import parse_request
from regence.server.openapi import SocketMessages
from regence.server.services import Server, Services

MAX_SOCKETS = 8000
MAX_WATCHERS = 500  # of one game, but a player always has a place
_PATIENCE = 10  # seconds, for a client to greet
_TRY_AGAIN = 1013  # a WebSocket's code for closing

MESSAGES = SocketMessages(
    receives=[SocketGreeting, MoveRequest, ActionRequest], sends=[GameSocketMessage]
)

router = APIRouter()


@router.websocket("/games/{game}/socket")
async def follow(socket: WebSocket, game: str, server: Server) -> None:
    server.open_sockets += 1
    try:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            await socket.accept()
            try:
                await _Connection(socket, server).run(game)
            except ApiError as error:
                await _turn_away(socket, error)
    finally:
        server.open_sockets -= 1


async def _send(socket: WebSocket, message: bytes) -> None:
    """It waits while the client's buffer is full, and so must hold no lock."""
    await socket.send_text(message.decode())


async def _turn_away(socket: WebSocket, error: ApiError) -> None:
    await _send(socket, to_json({"status": error.status, **error.body()}))
    await socket.close(4000 + error.status)


class _Connection:
    def __init__(self, socket: WebSocket, server: Services) -> None:
        self._socket, self._server, self._rooms = socket, server, server.rooms
        self._address, self._name = client_address(socket.scope), object()
        self._token: str | None = None
        self._caller, self._verifying = Caller(self._address), asyncio.Lock()

    async def run(self, game: str) -> None:
        if self._server.open_sockets > MAX_SOCKETS:
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, "The server is full.")
        async with asyncio.timeout(_PATIENCE):
            greeting = await self._receive()
        hello = parse_request(SocketGreeting, greeting)
        room, self._token = await self._rooms.get(game), hello.token
        caller = await roles.identify(self._rooms, hello.token, self._address, room)
        audience = room.audience
        if sum(other.sides == caller.sides for other in audience.watchers) >= MAX_WATCHERS:
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, "This game has too many spectators.")
        person = caller.person.id if caller.person else None
        # Its session may have ended just now, before there was a watcher to tell.
        watcher = Watcher(caller.sides, person, hello.after, is_unverified=person is not None)
        self._caller = caller
        self._rooms.add_watcher(room, watcher)
        telling = asyncio.create_task(self._tell(room, watcher))
        try:
            with suppress(ApiError):  # being here still counts, for as long as this process runs
                await self._server.games.note_arrival(room, caller)
            await self._listen(room, watcher)
        finally:
            telling.cancel()
            self._rooms.remove_watcher(room, watcher, self._address)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._server.rate_limiter.spend("messages", self._name)
        text: str | bytes = message.get("text") or message.get("bytes") or ""
        return text

    async def _tell(self, room: Room, watcher: Watcher) -> None:
        """A client that is slow to take its messages gets fewer, which hold more."""
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                while True:
                    await watcher.wake_up.wait()
                    if not watcher.sides:
                        # The players come first.
                        await asyncio.sleep(0.02 + len(room.audience.watchers) / 1000)
                    if update := await self._update(room, watcher):
                        await _send(self._socket, update)
            except ApiError as error:
                if error.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
                    await _turn_away(self._socket, error)
                else:
                    await self._socket.close(_TRY_AGAIN)

    async def _verify(self, watcher: Watcher) -> None:
        """Refuses if its session has ended. Both of a socket's tasks wait for the answer."""
        async with self._verifying:
            while watcher.is_unverified:
                watcher.is_unverified = False
                try:
                    await roles.identify(self._rooms, self._token, self._address)
                except BaseException:
                    watcher.is_unverified = True
                    raise

    async def _update(self, room: Room, watcher: Watcher) -> bytes:
        """Empty if there is no news."""
        if not watcher.wake_up.is_set():
            return b""
        await self._verify(watcher)
        async with self._rooms.locked(room):
            if room.sides_of(self._caller.holder) != watcher.sides:
                if watcher.person is None:
                    raise roles.unknown_token()
                raise conflict("Your seat has changed. Connect again.")
            if watcher.is_unverified:
                return b""  # word came while it waited for the room, and the news is still set
            watcher.wake_up.clear()
            told, watcher.told = watcher.told, room.feeds.count(views.ear_of(room, watcher.sides))
            return views.update(room, watcher.sides, told, self._rooms.clock)

    async def _listen(self, room: Room, watcher: Watcher) -> None:
        while True:
            text = await self._receive()
            if text == "ping":
                await _send(self._socket, b'{"pong":true}')
                continue
            answer = to_json(await self._obey(room, watcher, text))
            # In one object, since a message costs more to send than to make.
            update = b""
            with suppress(ApiError):  # the answer is owed, though the database has failed since
                update = await self._update(room, watcher)
            await _send(self._socket, b"%b,%b" % (answer[:-1], update[1:]) if update else answer)

    async def _obey(self, room: Room, watcher: Watcher, text: str | bytes) -> dict[str, object]:
        desk, caller, id = self._server.games, self._caller, None
        try:
            fields = from_json(text)
            id = fields.get("id") if isinstance(fields, dict) else None
            if isinstance(fields, dict) and "action" in fields:
                work = partial(desk.act, room, caller, parse_request(ActionRequest, text))
            else:
                work = partial(desk.move, room, caller, parse_request(MoveRequest, text))
            await self._rooms.refresh(room)
            await self._verify(watcher)
            return {"id": id, "status": HTTPStatus.OK, **await work()}
        except ApiError as api_error:
            error = api_error
        except ChessError as chess_error:
            error = LibraryError(chess_error)
        except ValueError:
            error = invalid("A message is one JSON object.")
        return {"id": id, "status": error.status, **error.body()}
