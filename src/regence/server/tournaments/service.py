"""`Director`: loads a tournament, makes one change to it at a time, and stores it."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from regence.server.games.room_registry import RoomRegistry
from regence.server.games.writer import GameWriter
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.storage import tables, tournaments
from regence.server.storage.store import WriteSet
from regence.server.storage.tournaments import Head, KeptClub
from regence.server.tournaments import schedule, views
from regence.server.tournaments.pairing_pool import Pairers
from regence.tournament.club.entries import take_from_roster
from regence.tournament.club.roster import Club
from regence.tournament.model import Tournament

Result = TypeVar("Result")
Step = Callable[[Connection], object]

_REMEMBERED = 100


@dataclass
class Amendment:
    """One change, on a copy of its own, which is dropped if anything refuses."""

    head: Head
    event: Tournament
    by: str
    kept_club: KeptClub | None = None
    club: Club | None = None
    steps: list[Step] = field(default_factory=list)  # to be stored along with it
    said: list[str] = field(default_factory=list)

    def record(self, text: str) -> None:
        self.event.record(self.by, text)
        self.said.append(text)

    def sealed(self, now: float) -> list[Step]:
        """All that stores it."""
        head, event = self.head, self.event
        fields = {
            **head._asdict(),
            "revision": head.revision + 1,
            "updated": time.time(),
            "due": schedule.due(event, head.due, now),
            "listing": views.listing(event),
            "body": event.to_json(),
        }
        steps: list[Step] = [partial(tournaments.put, table=tables.tournaments, fields=fields)]
        if self.club and self.kept_club:
            self.club.follow(event)
            if self.club.to_json() != self.kept_club.body:
                steps.append(saving(self.kept_club, self.club))
        return steps + self.steps


def saving(kept: KeptClub, club: Club) -> Step:
    fields = kept._replace(revision=kept.revision + 1, body=club.to_json())._asdict()
    return partial(tournaments.put, table=tables.clubs, fields=fields)


def load(connection: Connection, id: str) -> tuple[Head, Tournament]:
    head = tournaments.head_of(connection, id)
    return head, Tournament.from_json(tournaments.body(connection, id))


class Director:
    def __init__(self, rooms: RoomRegistry, writer: GameWriter, pools: ThreadPools) -> None:
        self.rooms = rooms
        self.writer = writer
        self.pools = pools
        self.store = rooms.store
        self.clock = rooms.clock
        self.pairers = Pairers()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._known: OrderedDict[tuple[Any, ...], asyncio.Future[Any]] = OrderedDict()

    def close(self) -> None:
        self.pairers.close()

    def lock(self, id: str) -> asyncio.Lock:
        """Of a tournament, which is taken first, or of a club."""
        return self._locks.setdefault(id, asyncio.Lock())

    @asynccontextmanager
    async def amending(
        self, id: str, by: str, *, with_club: bool = False
    ) -> AsyncIterator[Amendment]:
        """The block must store it, with `save` or with `seal` in a change to a game.

        Unless it is finished, only a change `with_club` holds up the club's other tournaments.
        """
        async with AsyncExitStack() as locks:
            await locks.enter_async_context(self.lock(id))
            amendment = Amendment(*await self.store.read(partial(load, id=id)), by)
            event, roster = amendment.event, amendment.event.roster
            if changes_club := bool(roster) and (with_club or event.finished):
                await locks.enter_async_context(self.lock(roster))
            needs_club = changes_club or (roster and not event.rounds)
            if needs_club and (kept := await self.store.read(partial(tournaments.club, id=roster))):
                club = await self.pools.run(partial(Club.from_json, kept.body))
                await self.pools.run(partial(take_from_roster, event, club))
                if changes_club:
                    amendment.kept_club, amendment.club = kept, club
            yield amendment

    async def seal(self, amendment: Amendment, change: WriteSet) -> None:
        change.steps += await self.pools.run(partial(amendment.sealed, self.clock.now()))

    async def save(self, amendment: Amendment) -> None:
        await self.seal(amendment, change := WriteSet())
        await self.store.commit(change)

    async def event(self, head: Head) -> Tournament:
        """To be read only: everyone who looks at this revision shares it."""
        loading = partial(self.store.read, partial(load, id=head.id))
        found: tuple[Head, Tournament] = await self._once((head.id, head.revision), loading)
        return found[1]

    async def derived(
        self, head: Head, name: Hashable, work: Callable[[Tournament], Result]
    ) -> Result:
        """What a whole hall asks for after each result is worked out once."""
        event = await self.event(head)
        working = partial(self.pools.run, partial(work, event))
        return await self.remembered(head, name, working)

    async def remembered(
        self, head: Head, name: Hashable, work: Callable[[], Awaitable[Result]]
    ) -> Result:
        """The work is done once for each name and revision."""
        found: Result = await self._once((head.id, head.revision, name), work)
        return found

    async def _once(self, key: tuple[Any, ...], work: Callable[[], Any]) -> Any:  # noqa: ANN401
        if key not in self._known:
            for old in [it for it in self._known if it[0] == key[0] and it[1] < key[1]]:
                del self._known[old]
            self._known[key] = asyncio.ensure_future(work())
            if len(self._known) > _REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(key)
        try:
            return await asyncio.shield(self._known[key])
        except Exception:
            self._known.pop(key, None)
            raise
