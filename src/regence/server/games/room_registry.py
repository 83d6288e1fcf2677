"""`Hall`: keeps the rooms that are in use, stores each change, and wakes them when they are due."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from regence.board.piece import Color
from regence.server.clock import NEAR, RECONNECTION
from regence.server.errors import Outdated, Refusal
from regence.server.games import actions, computer, deadlines, side_effects, sync
from regence.server.games.presence import Watcher
from regence.server.games.room import Room, rooms_of
from regence.server.games.scheduler import ROUND, patrol
from regence.server.games.thread_pools import Workers
from regence.server.games.transaction import Draft
from regence.server.runtime.peers import Peers
from regence.server.runtime.retry import for_ever
from regence.server.settings import Settings
from regence.server.storage import games, presence
from regence.server.storage.store import Change, Store

Result = TypeVar("Result")

_log = logging.getLogger("regence")


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.clock, self._settings = store, store.clock, settings
        self.workers = Workers(settings.engines)
        self.peers = Peers(store, self.hear_of, self._mend_gap)
        self.rooms: dict[str, Room] = {}
        self._watchers: dict[str, set[Watcher]] = {}  # by person
        self._followed: set[Room] = set()
        self._notices = 0
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        if await self.store.read(partial(games.any_due_by, seconds=self.clock.now() + NEAR)):
            self.clock.hold(RECONNECTION)
        await self.peers.keep_time()
        self.spawn(self.peers.run())
        self.spawn(for_ever(partial(patrol, self)))

    async def close(self) -> None:
        while self._tasks or any(room.timer for room in self.rooms.values()):
            for room in self.rooms.values():
                room.cancel_timer()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
        self.workers.close()
        with suppress(Refusal):
            await self.store.commit(Change())
            await self.peers.leave()

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                _log.error("A task failed", exc_info=task.exception())

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)
        return task

    async def room(self, id: str) -> Room:
        """With all that any process had acknowledged when this was called."""
        if id not in self.rooms:
            heard = self._notices
            stored = await self.store.read(partial(games.load_boards, game=id))
            if id not in self.rooms:
                self._keep(rooms_of(stored, self.workers.evaluate, self.clock.now()))
                # A notice that came during the query found no room to tell.
                self.rooms[id].is_behind = heard != self._notices
        room = self.rooms[id]
        for board in room.boards:
            board.used = self.clock.now()
        await self.refresh(room)
        return room

    async def refresh(self, room: Room) -> None:
        """A notice may still be on its way when a player has already heard the news."""
        await self.peers.keep_time()
        room.is_behind |= self.peers.are_possible
        if room.is_behind:
            async with self.reading(room):
                pass

    def hear_of(self, ids: Iterable[str]) -> None:
        """Of games, and of people's sessions, that may have changed in the database."""
        self._notices += 1
        for id in ids:
            for watcher in self._watchers.get(id, ()):
                watcher.is_unverified = True
                watcher.news.set()
            if room := self.rooms.get(id):
                room.is_behind = True
                is_watched = any(board.audience.watchers for board in room.boards)
                if is_watched and room not in self._followed:
                    self._followed.add(room)
                    self.spawn(self._follow(room))

    async def revise(self, step: Callable[[Connection, set[str]], Result]) -> Result:
        """Write without a room. The step adds the games and people that it changes to the set."""
        changed: set[str] = set()

        def write(connection: Connection) -> Result:
            result = step(connection, changed)
            if self.peers.are_possible:
                presence.announce(connection, self.store.process, changed)
            return result

        try:
            return await self.store.write(write)
        finally:  # a commit may have been made, though its answer was lost
            self.hear_of(changed)

    async def erase(self, step: Callable[[Connection, set[str]], object]) -> None:
        """As `revise`, for a step that deletes what should not stay on the disk."""
        await self.revise(step)
        await self.store.purge()

    def add_watcher(self, room: Room, watcher: Watcher) -> None:
        room.audience.watchers.append(watcher)
        if watcher.person:
            self._watchers.setdefault(watcher.person, set()).add(watcher)

    def remove_watcher(self, room: Room, watcher: Watcher) -> None:
        room.audience.watchers.remove(watcher)
        if watcher.person:
            self._watchers[watcher.person].remove(watcher)
            if not self._watchers[watcher.person]:
                del self._watchers[watcher.person]

    def see(self, room: Room, sides: tuple[Color, ...], address: str) -> None:
        if room.audience.see(sides, self.clock.now(), address):
            self.publish(room)

    def publish(self, room: Room) -> None:
        """Tell the other processes who is at it."""
        self.peers.publish(room.id, room.published)

    def drop(self, room: Room) -> None:
        for board in room.boards:
            board.cancel_timer()
            del self.rooms[board.id]
            self.peers.publish(board.id, lambda: None)

    @asynccontextmanager
    async def reading(self, room: Room) -> AsyncIterator[None]:
        async with room.lock:
            if room.is_deleted:
                raise games.Missing
            if any(board.is_behind or board.is_spoilt for board in room.boards):
                await self._catch_up(room)
            yield

    @asynccontextmanager
    async def changing(self, room: Room) -> AsyncIterator[Draft]:
        """The block's change is on the disk when it ends, or else it is undone.

        It raises `Outdated` if another process has changed the game meanwhile.
        """
        async with self.reading(room):
            await self.peers.keep_time()
            draft = Draft(room, self.clock.now())
            try:
                yield draft
                if not draft.has_changed:
                    return
                actions.play_planned_reply(draft)
                for board in draft.boards:
                    board.catch_up()
                await side_effects.note_current_ratings(draft, self.store)
                await side_effects.rate(draft, self.store)
                secret = sync.secret_of(room, draft.begun_at, draft.laws_before)
                await self._store(draft.boards, draft.offspring, is_secret=secret is not None)
            except BaseException:
                room.is_spoilt = room.is_spoilt or draft.has_changed
                raise
            sync.wake(room, secret)
            self._schedule(room)

    async def add(self, drafts: list[Draft]) -> None:
        """New games, which share one change."""
        await self._store([], drafts)

    async def _store(self, old: list[Draft], new: list[Draft], *, is_secret: bool = False) -> None:
        drafts = old + new
        for draft in drafts:
            side_effects.sum_up(draft, self.peers.name, is_secret=is_secret)
            if self._settings.smtp and not is_secret:
                address = self._settings.address or self._settings.own_address
                side_effects.post_mail(draft, address, is_new=draft in new)
        await self.store.commit(drafts[0].change)
        for draft in drafts:
            draft.room.note_stored(draft.room.revision + 1, self.peers.name)
        self._keep([draft.room for draft in new if draft.room.id not in self.rooms])

    def _keep(self, rooms: list[Room]) -> None:
        for room in rooms:
            self.rooms[room.id] = room
            self._schedule(room)

    async def _catch_up(self, room: Room) -> None:
        for board in room.boards:
            board.is_behind = False  # before the query, so that news during it is not lost
        try:
            await sync.catch_up(self.store, room)
        except games.Missing:
            self._drop_deleted(room)
            raise
        except BaseException:
            room.is_behind = True
            raise
        self._schedule(room)

    def _drop_deleted(self, room: Room) -> None:
        for board in room.boards:
            board.is_deleted = True
            board.audience.wake()
        if self.rooms.get(room.id) is room:
            self.drop(room)

    async def _follow(self, room: Room) -> None:
        try:
            while room.is_behind and not room.is_deleted:
                try:
                    await self.refresh(room)
                except Refusal:
                    await asyncio.sleep(ROUND)
        finally:
            self._followed.discard(room)

    def _mend_gap(self) -> None:
        """Notices were missed, a process has died, or the clock has stood."""
        for room in self.rooms.values():
            room.is_behind = True
            self.publish(room)
            room.audience.wake()
        self.hear_of(list(self._watchers))

    def _schedule(self, room: Room) -> None:
        for board in room.boards:
            board.cancel_timer()
            if not self.peers.has_duty(board.id, board.keeper):
                continue
            if deadlines.computer_must_act(board):
                if board.thinking is None or board.thinking.done():
                    board.thinking = self.spawn(computer.attend(self, board))
            elif (due := deadlines.due(board)) is not None:
                self._set_timer(board, due - self.clock.now() + self.clock.held_for())

    def _set_timer(self, room: Room, seconds: float) -> None:
        room.cancel_timer()
        loop = asyncio.get_running_loop()
        wait = max(0, seconds, room.not_before - loop.time()) + 0.002
        room.timer = loop.call_later(wait, lambda: self.spawn(self._enforce(room)))

    async def _enforce(self, room: Room) -> None:
        try:
            async with self.changing(room) as draft:
                if self.peers.has_duty(room.id, room.keeper):
                    await self.workers.judge(partial(deadlines.enforce, draft))
            async with self.reading(room):
                self._schedule(room)
        except Outdated:
            self._set_timer(room, 0)
        except games.Missing:
            pass
        except Exception as error:
            room.not_before = asyncio.get_running_loop().time() + 2 * ROUND
            self._set_timer(room, 0)
            if not isinstance(error, Refusal):
                raise
