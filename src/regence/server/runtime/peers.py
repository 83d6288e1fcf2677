"""`Peers`: the other processes on this database. With SQLite there are none."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from regence.server.errors import ApiError
from regence.server.runtime.tasks import run_forever
from regence.server.storage import presence
from regence.server.storage.presence import LAPSE, Published
from regence.server.storage.store import Store

if TYPE_CHECKING:
    from regence.server.storage.postgresql import Postgresql

_BEAT = 0.5  # seconds
_SWEEP = 60


class Peers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._gap_listeners: list[Callable[[], None]] = []
        self.name, self.is_shared = store.process, store.database.is_shared
        self._alive = [self.name]
        self._beaten = -float("inf")
        self._beating: asyncio.Task[None] | None = None
        self._is_held = False  # the clock, as the pages were last told
        self._unpublished: dict[str, Published | None] = {}
        self._has_more = asyncio.Event()

    def subscribe_to_gaps(self, listener: Callable[[], None]) -> None:
        """The listener is called when notifications may have been missed."""
        self._gap_listeners.append(listener)

    def is_responsible(self, job: str, keeper: str | None = None) -> bool:
        """All processes name the same one: the `keeper` while it lives, or else one by lot.

        It only saves work. Two may both act while one's death is noticed, but one commit wins.
        """
        if len(self._alive) == 1:
            return True
        if keeper in self._alive:
            return keeper == self.name
        lots = {hashlib.sha256(f"{it} {job}".encode()).digest(): it for it in self._alive}
        return lots[max(lots)] == self.name

    def publish(self, game: str, attendance: Callable[[], Published | None]) -> None:
        if self.is_shared:
            self._unpublished[game] = attendance()
            self._has_more.set()

    async def sync_clock(self) -> None:
        """Before the clock is trusted: it has run on through any outage since the last beat."""
        if self.is_shared and time.monotonic() > self._beaten + LAPSE:
            await self._beat()

    async def run(self) -> None:
        if self.is_shared:
            database = cast("Postgresql", self._store.database)
            listen = partial(database.listen, self._on_gap, self._hear)
            await asyncio.gather(
                run_forever(listen), run_forever(self._pulse), run_forever(self._tell)
            )

    async def leave(self) -> None:
        """So that the others take over at once."""
        if self.is_shared:
            await self._store.tell(partial(presence.leave, process=self.name))

    def _on_gap(self) -> None:
        for listener in self._gap_listeners:
            listener()

    def _hear(self, notice: str) -> None:
        sender, *games = notice.split(" ")
        if sender != self.name:
            self._store.notify(games)

    async def _pulse(self) -> None:
        swept = -float("inf")
        while True:
            try:
                await self._beat()
                if (now := self._store.clock.now()) > swept + _SWEEP:
                    await self._store.tell(partial(presence.forget_the_dead, seconds=now))
                    swept = now
            except ApiError:
                if time.monotonic() > self._beaten + LAPSE:
                    self._on_gap()  # which cannot be mended, and so the pages are told
            await asyncio.sleep(_BEAT)

    async def _beat(self) -> None:
        """All who need one share the one that is under way, and its failure."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._exchange())
            self._beating.add_done_callback(lambda it: it.cancelled() or it.exception())
        await asyncio.shield(self._beating)

    async def _exchange(self) -> None:
        stand = max(0.0, self._store.stands_until - time.monotonic())
        beat = partial(presence.beat, process=self.name, stand=stand)
        seconds, since, alive = await self._store.tell(beat, whole=False)
        self._store.clock.set(seconds, since)
        now = time.monotonic()
        is_held, has_lost_one = since > now + 0.1, not set(self._alive) <= set(alive)
        is_gap = now > self._beaten + LAPSE or has_lost_one or is_held != self._is_held
        self._beaten, self._alive, self._is_held = now, alive, is_held
        if is_gap:
            self._on_gap()

    async def _tell(self) -> None:
        while await self._has_more.wait():
            self._has_more.clear()
            news, self._unpublished = self._unpublished, {}
            try:
                await self._store.tell(partial(presence.publish, process=self.name, games=news))
            except ApiError:
                self._unpublished = news | self._unpublished
                self._has_more.set()
                await asyncio.sleep(_BEAT)
