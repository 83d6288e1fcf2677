"""`RoomRegistry`: the games that this process has in memory, kept in step with the database."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial
from typing import Protocol

from regence.board.piece import Color
from regence.laws.judges.appeals import Evaluate
from regence.server.errors import ApiError
from regence.server.games.persistence import sync
from regence.server.games.room.presence import Watcher
from regence.server.games.room.room import Room, build_rooms
from regence.server.runtime.peers import Peers
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.storage import games
from regence.server.storage.store import Store

_RETRY_DELAY = 1  # seconds, after the database has failed


class RoomListener(Protocol):
    def on_room_changed(self, room: Room) -> None: ...

    def on_room_dropped(self, room: Room) -> None: ...


class RoomLock:
    """It is taken three times for each move, and a class is quicker than `asynccontextmanager`."""

    def __init__(self, room: Room, reload: Callable[[Room], Awaitable[None]]) -> None:
        self._room = room
        self._lock = room.lock
        self._reload = reload

    async def __aenter__(self) -> None:
        room = self._room
        await self._lock.acquire()
        try:
            if room.is_deleted:
                raise games.GameNotFound
            for board in room.boards:
                if board.is_stale or board.is_dirty:
                    await self._reload(room)
                    break
        except BaseException:
            self._lock.release()
            raise

    async def __aexit__(self, *exception: object) -> None:
        self._lock.release()


class RoomRegistry:
    def __init__(
        self, store: Store, peers: Peers, tasks: TaskSupervisor, evaluate: Evaluate
    ) -> None:
        self.store = store
        self.clock = store.clock
        self.peers = peers
        self.evaluate = evaluate
        self._tasks = tasks
        self._rooms: dict[str, Room] = {}
        self._watchers_by_person: dict[str, set[Watcher]] = {}
        self._refreshing: set[Room] = set()
        self._notifications = 0
        self._listeners: list[RoomListener] = []
        store.subscribe(self._invalidate)
        peers.subscribe_to_gaps(self._invalidate_all)

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def cached(self, id: str) -> Room | None:
        """The room, if it is in memory. It may be out of date."""
        return self._rooms.get(id)

    async def get(self, id: str) -> Room:
        """The room, with every change that any process had acknowledged before this call."""
        if id not in self._rooms:
            await self._load(id)
        room = self._rooms[id]
        for board in room.boards:
            board.last_used = self.clock.now()
        await self.refresh(room)
        return room

    async def refresh(self, room: Room) -> None:
        """A player may hear of a move before the notification reaches this process."""
        if self.peers.is_shared:
            await self.peers.sync_clock()
            room.is_stale = True
        if room.is_stale:
            async with self.locked(room):
                pass

    def locked(self, room: Room) -> RoomLock:
        """Hold the room's lock. Inside the block, the room shows only what is stored."""
        return RoomLock(room, self._reload)

    def add(self, room: Room) -> None:
        if room.id not in self._rooms:
            self._rooms[room.id] = room
            self.announce_change(room)

    def drop(self, room: Room) -> None:
        for board in room.boards:
            del self._rooms[board.id]
            self.peers.publish(board.id, lambda: None)
        for listener in self._listeners:
            listener.on_room_dropped(room)

    def add_listener(self, listener: RoomListener) -> None:
        self._listeners.append(listener)

    def announce_change(self, room: Room) -> None:
        for listener in self._listeners:
            listener.on_room_changed(room)

    def add_watcher(self, room: Room, watcher: Watcher) -> None:
        room.audience.watchers.append(watcher)
        if watcher.person:
            self._watchers_by_person.setdefault(watcher.person, set()).add(watcher)
        room.audience.wake()
        self._publish_presence(room)

    def remove_watcher(self, room: Room, watcher: Watcher, address: str) -> None:
        room.audience.watchers.remove(watcher)
        if watcher.person:
            self._watchers_by_person[watcher.person].remove(watcher)
            if not self._watchers_by_person[watcher.person]:
                del self._watchers_by_person[watcher.person]
        room.last_used = self.clock.now()
        room.audience.mark_seen(watcher.sides, room.last_used, address)
        room.audience.wake()
        self._publish_presence(room)

    def mark_seen(self, room: Room, sides: tuple[Color, ...], address: str) -> None:
        if room.audience.mark_seen(sides, self.clock.now(), address):
            self._publish_presence(room)

    def _publish_presence(self, room: Room) -> None:
        self.peers.publish(room.id, room.presence)

    async def _load(self, id: str) -> None:
        notifications = self._notifications
        stored = await self.store.read(partial(games.load_boards, game=id))
        if id not in self._rooms:
            for room in build_rooms(stored, self.evaluate, self.clock.now()):
                self.add(room)
            # A notification that came during the query found no room to mark.
            self._rooms[id].is_stale = notifications != self._notifications

    async def _reload(self, room: Room) -> None:
        for board in room.boards:
            board.is_stale = False  # before the query, so that a change during it is not missed
        try:
            await sync.reload(self.store, room)
        except games.GameNotFound:
            self._drop_deleted(room)
            raise
        except BaseException:
            room.is_stale = True
            raise
        self.announce_change(room)

    def _drop_deleted(self, room: Room) -> None:
        for board in room.boards:
            board.is_deleted = True
            board.audience.wake()
        if self._rooms.get(room.id) is room:
            self.drop(room)

    def _invalidate(self, ids: Iterable[str]) -> None:
        """These games, or these people's sessions, may have changed in the database."""
        self._notifications += 1
        for id in ids:
            for watcher in self._watchers_by_person.get(id, ()):
                watcher.is_unverified = True
                watcher.wake_up.set()
            room = self._rooms.get(id)
            if room is None:
                continue
            room.is_stale = True
            is_watched = any(board.audience.watchers for board in room.boards)
            if is_watched and room not in self._refreshing:
                self._refreshing.add(room)
                self._tasks.spawn(self._refresh_for_watchers(room))

    def _invalidate_all(self) -> None:
        """Notifications were missed, a process has died, or the clock was stopped."""
        for room in self._rooms.values():
            room.is_stale = True
            self._publish_presence(room)
            room.audience.wake()
        self._invalidate(list(self._watchers_by_person))

    async def _refresh_for_watchers(self, room: Room) -> None:
        try:
            while room.is_stale and not room.is_deleted:
                try:
                    await self.refresh(room)
                except ApiError:
                    await asyncio.sleep(_RETRY_DELAY)
        finally:
            self._refreshing.discard(room)
