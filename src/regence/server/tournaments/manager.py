"""Loads and stores tournaments, lets one change happen at a time, and caches what pages show."""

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

from regence.server.games.persistence.writer import GameWriter
from regence.server.games.room_registry import RoomRegistry
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.storage import tables, tournaments
from regence.server.storage.store import WriteSet
from regence.server.storage.tournaments import StoredClub, TournamentHeader
from regence.server.tournaments import round_timing, views
from regence.server.tournaments.pairing_pool import PairingPool
from regence.support.messages import Message
from regence.tournament.club.entries import take_from_roster
from regence.tournament.club.roster import Club
from regence.tournament.model import Tournament

Value = TypeVar("Value")
Step = Callable[[Connection], object]

_CACHE_SIZE = 100


@dataclass
class TournamentUpdate:
    """One change, made to a private copy of the tournament, which is dropped on any error."""

    header: TournamentHeader
    tournament: Tournament
    by: str  # the official's name, for the audit log
    stored_club: StoredClub | None = None
    club: Club | None = None
    steps: list[Step] = field(default_factory=list)  # other writes for the same commit
    messages: list[Message] = field(default_factory=list)  # all that it has logged

    def log(self, *messages: Message) -> None:
        """Add one entry to the audit log."""
        self.tournament.log(self.by, messages)
        self.messages += messages

    def write_steps(self, now: float) -> list[Step]:
        """The writes that store the tournament, its club and `steps`."""
        header, tournament = self.header, self.tournament
        fields = {
            **header._asdict(),
            "revision": header.revision + 1,
            "updated": time.time(),
            "due": round_timing.next_due_time(tournament, header.due, now),
            "listing": views.summary(tournament),
            "body": tournament.to_json(),
        }
        steps: list[Step] = [partial(tournaments.put, table=tables.tournaments, fields=fields)]
        if self.club and self.stored_club:
            self.club.follow(tournament)
            if self.club.to_json() != self.stored_club.body:
                steps.append(save_club_step(self.stored_club, self.club))
        return steps + self.steps


def save_club_step(stored: StoredClub, club: Club) -> Step:
    fields = stored._replace(revision=stored.revision + 1, body=club.to_json())._asdict()
    return partial(tournaments.put, table=tables.clubs, fields=fields)


def load_tournament(connection: Connection, id: str) -> tuple[TournamentHeader, Tournament]:
    header = tournaments.header_of(connection, id)
    return header, Tournament.from_json(tournaments.read_body(connection, id))


class TournamentManager:
    def __init__(self, rooms: RoomRegistry, writer: GameWriter, pools: ThreadPools) -> None:
        self.rooms = rooms
        self.writer = writer
        self.pools = pools
        self.store = rooms.store
        self.clock = rooms.clock
        self.pairing_pool = PairingPool()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._cache: OrderedDict[tuple[Any, ...], asyncio.Future[Any]] = OrderedDict()

    def close(self) -> None:
        self.pairing_pool.close()

    def lock(self, id: str) -> asyncio.Lock:
        """The lock of a tournament or a club. If both are needed, take the tournament's first."""
        return self._locks.setdefault(id, asyncio.Lock())

    @asynccontextmanager
    async def updating(
        self, id: str, by: str, *, with_club: bool = False
    ) -> AsyncIterator[TournamentUpdate]:
        """Lock and load a tournament. The block must store it, with `save` or `add_writes`.

        The club is locked too only `with_club`, or once the tournament is finished. Other changes
        therefore do not hold up the club's other tournaments.
        """
        async with AsyncExitStack() as locks:
            await locks.enter_async_context(self.lock(id))
            header, tournament = await self.store.read(partial(load_tournament, id=id))
            update = TournamentUpdate(header, tournament, by)
            changes_club = bool(tournament.roster) and (with_club or tournament.finished)
            if changes_club:
                await locks.enter_async_context(self.lock(tournament.roster))
            if changes_club or (tournament.roster and not tournament.rounds):
                stored = await self.store.read(partial(tournaments.club, id=tournament.roster))
                if stored:
                    club = await self.pools.run(partial(Club.from_json, stored.body))
                    await self.pools.run(partial(take_from_roster, tournament, club))
                    if changes_club:
                        update.stored_club = stored
                        update.club = club
            yield update

    async def add_writes(self, update: TournamentUpdate, writes: WriteSet) -> None:
        """Make the update a part of another commit, such as that of a game."""
        writes.steps += await self.pools.run(partial(update.write_steps, self.clock.now()))

    async def save(self, update: TournamentUpdate) -> None:
        writes = WriteSet()
        await self.add_writes(update, writes)
        await self.store.commit(writes)

    async def snapshot(self, header: TournamentHeader) -> Tournament:
        """The tournament at this revision. Do not change it, since all its readers share it."""
        loading = partial(self.store.read, partial(load_tournament, id=header.id))
        found: tuple[TournamentHeader, Tournament] = await self._compute_once(
            (header.id, header.revision), loading
        )
        return found[1]

    async def cached_view(
        self, header: TournamentHeader, name: Hashable, work: Callable[[Tournament], Value]
    ) -> Value:
        """Compute a view of the tournament in a thread, once for each name and revision."""
        tournament = await self.snapshot(header)
        working = partial(self.pools.run, partial(work, tournament))
        return await self.cached(header, name, working)

    async def cached(
        self, header: TournamentHeader, name: Hashable, work: Callable[[], Awaitable[Value]]
    ) -> Value:
        """Await `work` once for each name and revision."""
        found: Value = await self._compute_once((header.id, header.revision, name), work)
        return found

    async def _compute_once(self, key: tuple[Any, ...], work: Callable[[], Any]) -> Any:  # noqa: ANN401
        if key not in self._cache:
            id, revision = key[:2]
            for old in [other for other in self._cache if other[0] == id and other[1] < revision]:
                del self._cache[old]
            self._cache[key] = asyncio.ensure_future(work())
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        self._cache.move_to_end(key)
        try:
            return await asyncio.shield(self._cache[key])
        except Exception:
            self._cache.pop(key, None)
            raise
