"""`GameScheduler`: once a second, loads the games that will soon be due and drops idle ones."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from regence.server.clock import NEARLY_DUE, RECONNECTION_TIME
from regence.server.errors import ApiError
from regence.server.games.room.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.scheduling import deadlines
from regence.server.games.scheduling.timers import GameTimers
from regence.server.storage import games, notices
from regence.server.storage.store import WriteSet

INTERVAL = 1  # seconds
_MIN_IDLE = 120  # seconds before a room that nobody uses is dropped
_MAX_IDLE = 3600
_SLOW_HEARTBEAT = 60  # seconds between writes of the clock while no game is nearly due


class GameScheduler:
    def __init__(self, rooms: RoomRegistry, timers: GameTimers) -> None:
        self._rooms = rooms
        self._timers = timers
        self._store = rooms.store
        self._clock = rooms.clock
        self._last_heartbeat = self._clock.now()

    async def start(self) -> None:
        """After an outage, the players get a moment to reconnect."""
        if await self._is_any_game_nearly_due():
            self._clock.hold(RECONNECTION_TIME)
        await self._rooms.peers.sync_clock()

    async def run(self) -> None:
        while True:
            await self.tick()
            await asyncio.sleep(INTERVAL)

    async def tick(self) -> None:
        is_alone = not self._rooms.peers.is_shared
        with suppress(ApiError):
            if is_alone:
                await self._take_notices()
            await self._load_due_games()
            if is_alone:
                await self._store_the_clock()
        self._drop_idle_rooms()

    async def _take_notices(self) -> None:
        """On SQLite, a command leaves notices of what it has changed."""
        ids = await self._store.read(notices.list_pending)
        if ids:
            self._store.notify(ids)  # first, since the command goes on once they are taken
            self._store.notify(await self._store.write(notices.take))

    async def _load_due_games(self) -> None:
        soon = self._clock.now() + 2 * INTERVAL
        for id, owner_process in await self._store.read(partial(games.list_due_by, seconds=soon)):
            if not self._rooms.peers.is_responsible(id, owner_process):
                continue
            try:
                await self._rooms.get(id)
            except (ValueError, TypeError, KeyError) as error:
                # One damaged game must not stop the flags of all the others.
                logging.getLogger("regence").error("Game %s cannot be read: %s", id, error)
                await self._store.write(partial(games.clear_deadline, game=id))

    async def _store_the_clock(self) -> None:
        now = self._clock.now()
        if now >= self._last_heartbeat + _SLOW_HEARTBEAT or await self._is_any_game_nearly_due():
            await self._store.commit(WriteSet())
            self._last_heartbeat = now

    async def _is_any_game_nearly_due(self) -> bool:
        return await self._store.read(
            partial(games.any_due_by, seconds=self._clock.now() + NEARLY_DUE)
        )

    def _drop_idle_rooms(self) -> None:
        now = self._clock.now()
        for room in self._rooms:
            if now <= room.last_used + _MIN_IDLE or self._rooms.cached(room.id) is not room:
                continue
            if all(self._is_idle(board, now) for board in room.boards):
                self._rooms.drop(room)

    def _is_idle(self, room: Room, now: float) -> bool:
        if room.audience.watchers or room.lock.locked() or self._timers.is_computer_busy(room):
            return False
        keep_for: float = _MIN_IDLE
        if not room.game.outcome():
            # Only the room knows when a player was last seen, so it stays while that matters.
            first_move_time = min(room.terms.default_time or 0, _MAX_IDLE)
            keep_for += max(deadlines.patience(room), first_move_time)
        return now > room.last_used + keep_for
