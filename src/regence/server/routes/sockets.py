"""A game's WebSocket. docs/api.md gives the messages."""

import asyncio
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from regence.board.errors import ChessError
from regence.server.errors import Refusal, conflict, invalid, refusal_of
from regence.server.guard import address_of
from regence.server.play import views
from regence.server.play.room import Room
from regence.server.play.watching import Caller, Watcher
from regence.server.requests import Acting, Hello, Moving, fault_in
from regence.server.retrying import until_current
from regence.server.services import Server, Services

MAX_SOCKETS = 8000
MAX_WATCHERS = 500  # of one game, but a player always has a place
_PATIENCE = 10  # seconds, for a client to greet
_RECHECK = 5  # seconds between checks that a session has not been ended

router = APIRouter()


@router.websocket("/games/{game}/socket")
async def follow(socket: WebSocket, game: str, server: Server) -> None:
    server.sockets += 1
    try:
        with suppress(WebSocketDisconnect, TimeoutError, RuntimeError):
            await socket.accept()
            try:
                await _Connection(socket, server).run(game)
            except Refusal as refusal:
                await _send(socket, to_json({"status": refusal.status, "detail": refusal.message}))
                await socket.close(4000 + refusal.status)
    finally:
        server.sockets -= 1


async def _send(socket: WebSocket, message: bytes) -> None:
    """It waits while the client's buffer is full, and so must hold no lock."""
    await socket.send_text(message.decode())


class _Connection:
    def __init__(self, socket: WebSocket, server: Services) -> None:
        self._socket, self._server, self._hall = socket, server, server.hall
        self._address, self._name = address_of(socket.scope), object()

    async def run(self, game: str) -> None:
        if self._server.sockets > MAX_SOCKETS:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The server is full.")
        async with asyncio.timeout(_PATIENCE):
            greeting = await self._receive()
        try:
            hello = Hello.model_validate_json(greeting)
        except ValidationError as error:
            raise invalid(fault_in(error)) from None
        room = await self._hall.room(game)
        caller = await self._server.desk.identify(room, hello.token, self._address)
        audience = room.audience
        if sum(other.sides == caller.sides for other in audience.watchers) >= MAX_WATCHERS:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "This game has too many spectators.")
        person = caller.person.id if caller.person else None
        audience.watchers.append(watcher := Watcher(caller.sides, person, hello.after))
        audience.wake()
        self._hall.publish(room)
        telling = asyncio.create_task(self._tell(room, watcher))
        try:
            await self._listen(room, watcher, caller, hello.token)
        finally:
            telling.cancel()
            audience.watchers.remove(watcher)
            room.used = self._hall.clock.now()
            audience.see(caller.sides, room.used, self._address)
            audience.wake()
            self._hall.publish(room)

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self._server.rates.spend("messages", self._name)
        text: str | bytes = message.get("text") or message.get("bytes") or ""
        return text

    async def _tell(self, room: Room, watcher: Watcher) -> None:
        """A client that is slow to take its messages gets fewer, which hold more."""
        with suppress(WebSocketDisconnect, RuntimeError, Refusal):
            while True:
                await watcher.news.wait()
                if not watcher.sides:
                    # The players come first.
                    await asyncio.sleep(0.02 + len(room.audience.watchers) / 1000)
                if update := await self._update(room, watcher):
                    await _send(self._socket, update)
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(1013)

    async def _update(self, room: Room, watcher: Watcher) -> bytes:
        """Empty if there is no news."""
        if not watcher.news.is_set():
            return b""
        async with self._hall.reading(room):
            if watcher.person and room.sides_of(watcher.person) != watcher.sides:
                raise conflict("Your seat has changed. Connect again.")
            watcher.news.clear()
            told, watcher.told = watcher.told, room.feeds.count(views.ear_of(room, watcher.sides))
            return views.update(room, watcher.sides, told, self._hall.clock)

    async def _listen(
        self, room: Room, watcher: Watcher, caller: Caller, token: str | None
    ) -> None:
        checked = self._hall.clock.now()
        while True:
            text = await self._receive()
            if caller.person and self._hall.clock.now() > checked + _RECHECK:
                await self._server.desk.identify(None, token, self._address)
                checked = self._hall.clock.now()
            if text == "ping":
                await _send(self._socket, b'{"pong":true}')
                continue
            answer = to_json(await self._obey(room, caller, text))
            # In one object, since a message costs more to send than to make.
            update = b""
            with suppress(Refusal):  # the answer is owed, though the database has failed since
                update = await self._update(room, watcher)
            await _send(self._socket, b"%b,%b" % (answer[:-1], update[1:]) if update else answer)

    async def _obey(self, room: Room, caller: Caller, text: str | bytes) -> dict[str, object]:
        desk, id = self._server.desk, None
        try:
            fields = from_json(text)
            id = fields.get("id") if isinstance(fields, dict) else None
            if isinstance(fields, dict) and "action" in fields:
                work = partial(desk.act, room, caller, Acting.model_validate(fields))
            else:
                work = partial(desk.move, room, caller, Moving.model_validate(fields))
            await self._hall.refresh(room)
            return {"id": id, "status": HTTPStatus.OK, **await until_current(work)}
        except Refusal as error:
            refusal = error
        except ChessError as error:
            refusal = refusal_of(error)
        except ValidationError as error:
            refusal = invalid(fault_in(error))
        except ValueError:
            refusal = invalid("A message is one JSON object.")
        return {"id": id, "status": refusal.status, "detail": refusal.message}
