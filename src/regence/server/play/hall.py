"""`Hall`: keeps the rooms that are in use, stores each change, and wakes them when they are due."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus

from regence.server.errors import Refusal
from regence.server.play import actions, consequences, deadlines, opponent
from regence.server.play.draft import Draft
from regence.server.play.room import Room
from regence.server.play.workers import Workers
from regence.server.settings import Settings
from regence.server.storage import games
from regence.server.storage.games import Stored
from regence.server.storage.store import Change, Store

_ROUND = 1  # seconds between looks at the games that are stored
_IDLE = 120  # before a room that nobody uses is dropped
_RECONNECTION = 3  # for which the clocks stand after a restart
_NEAR = 4 * 3600  # with no game due within this, a second more or less of an outage is no matter
_SLOW_BEAT = 60

_log = logging.getLogger("regence")


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.clock, self._settings = store, store.clock, settings
        self.workers = Workers(settings.engines)
        self.rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        if await self.store.read(partial(games.any_due_by, seconds=self.clock.now() + _NEAR)):
            self.clock.hold(_RECONNECTION)
        self.spawn(self._patrol())

    async def close(self) -> None:
        for room in self.rooms.values():
            if room.timer:
                room.timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.workers.close()
        with suppress(Refusal):
            await self.store.commit(Change())

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                _log.error("A task failed", exc_info=task.exception())

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)
        return task

    async def room(self, id: str) -> Room:
        if id not in self.rooms:
            stored = {id: await self._load(id)}
            if other := stored[id].terms.get("other"):
                stored[other] = await self._load(other)
            if id not in self.rooms:
                now = self.clock.now()
                rooms = [
                    Room(name, its, self.workers.evaluate, now) for name, its in stored.items()
                ]
                if other:
                    rooms[0].pair_with(rooms[1])
                for room in rooms:
                    self._keep(room)
        for room in self.rooms[id].boards:
            room.used = self.clock.now()
        return self.rooms[id]

    @asynccontextmanager
    async def reading(self, room: Room) -> AsyncIterator[None]:
        async with room.lock:
            if any(board.stale for board in room.boards):
                for board, stored in [(board, await self._load(board.id)) for board in room.boards]:
                    board.restore(stored)
                    board.stale = False
                if room.other:
                    room.pair_with(room.other)
            yield

    @asynccontextmanager
    async def changing(self, room: Room) -> AsyncIterator[Draft]:
        """The block's change is on the disk when it ends, or else it is undone."""
        async with self.reading(room):
            draft = Draft(room, self.clock.now())
            try:
                yield draft
                if not draft.has_changed:
                    return
                actions.play_planned_reply(draft)
                for board in draft.boards:
                    board.catch_up()
                await consequences.rate(draft, self.store)
                secret = draft.secret_of
                await self._store(draft.change, draft.boards * (secret is None), draft.offspring)
            except BaseException:
                room.stale = room.stale or draft.has_changed
                raise
            for changed in room.boards:
                # On the other board it is the partner who hears a signal.
                changed.wake_watchers(secret if changed is room or secret is None else not secret)
                self.schedule(changed)

    async def add(self, drafts: list[Draft]) -> None:
        """New games, which share one change."""
        await self._store(drafts[0].change, [], drafts)

    def schedule(self, room: Room) -> None:
        if room.timer:
            room.timer.cancel()
        due, room.timer = deadlines.due(room), None
        if deadlines.computer_must_act(room):
            if room.thinking is None or room.thinking.done():
                room.thinking = self.spawn(opponent.attend(self, room))
        elif due is not None:
            self._set_timer(room, due - self.clock.now() + self.clock.held_for())

    def _set_timer(self, room: Room, seconds: float) -> None:
        later = asyncio.get_running_loop().call_later
        room.timer = later(max(0, seconds) + 0.002, lambda: self.spawn(self._enforce(room)))

    async def _enforce(self, room: Room) -> None:
        try:
            async with self.changing(room) as draft:
                await self.workers.judge(partial(deadlines.enforce, draft))
            async with self.reading(room):
                self.schedule(room)
        except Exception as error:
            self._set_timer(room, 5 * _ROUND)
            if not isinstance(error, Refusal):
                raise

    async def _store(self, change: Change, changed: list[Draft], new: list[Draft]) -> None:
        for draft in changed + new:
            consequences.sum_up(draft)
            if self._settings.smtp:
                address = self._settings.address or self._settings.own_address
                consequences.post_mail(draft, address, is_new=draft in new)
        await self.store.commit(change)
        for draft in new:
            if draft.room.id not in self.rooms:
                self._keep(draft.room)

    def _keep(self, room: Room) -> None:
        self.rooms[room.id] = room
        self.schedule(room)

    async def _load(self, id: str) -> Stored:
        stored = await self.store.read(partial(games.load, game=id)) if id.isalnum() else None
        if not stored:
            raise Refusal(HTTPStatus.NOT_FOUND, "There is no such game on this server.")
        return stored

    async def _patrol(self) -> None:
        """Fetches the games that are nearly due, drops idle ones, and stores the time."""
        beaten = self.clock.now()
        while True:
            now = self.clock.now()
            with suppress(Refusal):
                for id in await self.store.read(partial(games.due_by, seconds=now + 2 * _ROUND)):
                    await self._fetch(id)
                urgent = await self.store.read(partial(games.any_due_by, seconds=now + _NEAR))
                if urgent or now >= beaten + _SLOW_BEAT:
                    await self.store.commit(Change())
                    beaten = now
            for room in [room for room in self.rooms.values() if now > room.used + _IDLE]:
                if (
                    not any(map(_is_busy, room.boards))
                    and room.id in self.rooms
                    and now > max(it.used for it in room.boards) + _IDLE
                ):
                    for board in room.boards:
                        if board.timer:
                            board.timer.cancel()
                        del self.rooms[board.id]
            await asyncio.sleep(_ROUND)

    async def _fetch(self, id: str) -> None:
        try:
            await self.room(id)
        except (ValueError, TypeError, KeyError) as error:
            # One damaged game must not stop the flags of all the others.
            _log.error("Game %s cannot be read: %s", id, error)
            await self.store.write(partial(games.never_due, game=id))


def _is_busy(room: Room) -> bool:
    return bool(room.watchers) or room.lock.locked() or deadlines.computer_must_act(room)
