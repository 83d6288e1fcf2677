"""`Store`: the database, off the event loop. Writes that wait together are committed together."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from typing import TypeVar, cast

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError, OperationalError

from regence.server.clock import ServerClock
from regence.server.errors import ApiError, WriteConflict
from regence.server.runtime.retry import MAX_ATTEMPTS, back_off, too_many_conflicts
from regence.server.storage import presence, tables
from regence.server.storage.batcher import Batcher
from regence.server.storage.database import Database, GameRow, LogRow, reason_for
from regence.server.tokens import new_id

Result = TypeVar("Result")

_HOLD = 10  # seconds for which the clocks stand after a write has failed
_SLOW = 1  # seconds, after which a commit that has not ended stops them too
_PATIENCE = 5  # seconds for a read
_QUIET = 10  # seconds between complaints in the log

_log = logging.getLogger("regence")


@dataclass
class WriteSet:
    """All of it is stored or none: first the `steps`, then rows for `games` and for `log`."""

    steps: list[Callable[[Connection], object]] = field(default_factory=list)
    standings: list[GameRow] = field(default_factory=list)
    entries: list[LogRow] = field(default_factory=list)


class _Collision(Exception):
    """The database rolled the commit back for another writer's sake, so it can be repeated."""


class Store:
    def __init__(self, database: Database) -> None:
        self.database, self.process = database, new_id()
        self._readers = ThreadPoolExecutor(3, "read")
        self._writer = ThreadPoolExecutor(2, "write")
        self._messenger = ThreadPoolExecutor(1, "beat")
        self._in_turn = Batcher(self._commit_all)
        # Moves have no steps, and so need not wait for a turn, where the database allows that.
        self._moves = Batcher(self._commit_all) if database.is_shared else self._in_turn
        self._next_complaint = 0.0
        self._listeners: list[Callable[[Collection[str]], None]] = []
        self.stands_until = 0.0  # the clocks, for want of storing moves; by `time.monotonic`
        with database.reading() as connection:
            self.clock = ServerClock(connection.scalar(select(tables.heartbeat.c.seconds)) or 0)

    def subscribe(self, listener: Callable[[Collection[str]], None]) -> None:
        """The listener gets the ids of games and people that were changed outside a room."""
        self._listeners.append(listener)

    def notify(self, ids: Collection[str]) -> None:
        for listener in self._listeners:
            listener(ids)

    async def read(self, query: Callable[[Connection], Result]) -> Result:
        def run() -> Result:
            with self.database.reading() as connection:
                return query(connection)

        return await self._run(self._readers, run)

    async def write(self, step: Callable[[Connection], Result]) -> Result:
        results: list[Result] = []
        await self.commit(WriteSet([lambda connection: results.append(step(connection))]))
        return results[-1]

    async def write_and_notify(self, step: Callable[[Connection, set[str]], Result]) -> Result:
        """Write games or sessions directly. The step adds their ids, or people's, to the set."""
        changed: set[str] = set()

        def write(connection: Connection) -> Result:
            result = step(connection, changed)
            if self.database.is_shared:
                presence.announce(connection, self.process, changed)
            return result

        try:
            return await self.write(write)
        finally:  # the commit may have been made, even if its answer was lost
            self.notify(changed)

    async def erase(self, step: Callable[[Connection, set[str]], object]) -> None:
        """Like `write_and_notify`, for a step that deletes what must not stay on the disk."""
        await self.write_and_notify(step)
        await self._run(self._writer, self.database.purge)

    async def tell(self, step: Callable[[Connection], Result], *, whole: bool = True) -> Result:
        """A write for the other processes, which may be repeated, and waits for no other work.

        Unless it must be `whole` it has no transaction, in which this process could hang.
        """

        def run() -> Result:
            with self.database.engine.connect() as connection:
                if not whole:
                    connection.execution_options(isolation_level="AUTOCOMMIT")
                with connection.begin():
                    return step(connection)

        return await self._run(self._messenger, run)

    async def commit(self, change: WriteSet) -> None:
        """Returns once the change is on the disk. Raises `WriteConflict` if a game has moved on."""
        batcher = self._in_turn if change.steps else self._moves
        for attempt in range(MAX_ATTEMPTS):
            try:
                await batcher.do(change)
                return
            except _Collision:
                await back_off(attempt)
        raise too_many_conflicts()

    async def close(self) -> None:
        await self._in_turn.finish()
        await self._moves.finish()
        for threads in (self._readers, self._writer, self._messenger):
            threads.shutdown()
        self.database.close()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
        run = partial(asyncio.get_running_loop().run_in_executor, threads, work)
        try:
            # A database that is frozen keeps its connections, and answers nothing.
            async with asyncio.timeout(_PATIENCE if self.database.is_shared else None):
                try:
                    return await run()
                except DBAPIError as error:
                    if not error.connection_invalidated:
                        raise
                    return await run()  # it may have been restarted, and be there again
        except DBAPIError as error:
            raise self._unavailable(error) from None
        except TimeoutError:
            raise self._unavailable(None) from None

    async def _commit_all(self, changes: list[WriteSet]) -> list[Exception | None]:
        loop = asyncio.get_running_loop()
        committing = loop.run_in_executor(self._writer, self._try, changes, self.clock.now())
        while not (await asyncio.wait([committing], timeout=_SLOW))[0]:
            if any(change.entries for change in changes):  # somebody's clock runs unseen
                self._stand(2 * _SLOW)
        failures = committing.result()
        for place, failure in enumerate(failures):
            if isinstance(failure, DBAPIError):
                # Whether a shared database is away, and not just cut off from us, the beats tell.
                is_away = isinstance(failure, OperationalError) and not self.database.is_shared
                if is_away or self.database.is_full(failure):
                    self._stand(_HOLD)
                failures[place] = self._unavailable(failure)
        return failures

    def _stand(self, seconds: float) -> None:
        self.clock.hold(seconds)
        self.stands_until = max(self.stands_until, time.monotonic() + seconds)

    def _try(self, changes: Sequence[WriteSet], now: float) -> list[Exception | None]:
        try:
            self._apply(changes, now)
        except Exception as error:
            if isinstance(error, DBAPIError) and self.database.is_collision(error):
                return [_Collision() for _ in changes]
            # With the connection gone, the commit may have been made, and must not be made again.
            is_general = isinstance(error, OperationalError) or (
                isinstance(error, DBAPIError) and error.connection_invalidated
            )
            if len(changes) == 1 or is_general:
                return [error] * len(changes)
            # One change is at fault, and must not take the others with it.
            return [self._try([change], now)[0] for change in changes]
        return cast(list[Exception | None], [None] * len(changes))

    def _apply(self, changes: Sequence[WriteSet], now: float) -> None:
        database = self.database
        steps = [step for change in changes for step in change.steps]
        standings = [row for change in changes for row in change.standings]
        with database.writing(in_turn=bool(steps)) as connection:
            for step in steps:
                step(connection)
            if database.advance(connection, standings) < len(standings):
                raise WriteConflict
            database.append(connection, [row for change in changes for row in change.entries])
            if database.is_shared:
                presence.announce(connection, self.process, (row.id for row in standings))
            else:
                connection.exec_driver_sql("UPDATE heartbeat SET seconds = ?", (now,))

    def _unavailable(self, error: DBAPIError | None) -> ApiError:
        if time.monotonic() > self._next_complaint:
            _log.error("The database failed: %s", reason_for(error) if error else "it is silent")
            self._next_complaint = time.monotonic() + _QUIET
        if error and self.database.is_full(error):
            message = "Nothing was saved: the server's disk is full, or cannot be written to."
            return ApiError(HTTPStatus.INSUFFICIENT_STORAGE, f"{message} The clocks are stopped.")
        # The reason would tell a stranger where the database is.
        message = "The server's database does not answer. Try again in a moment."
        return ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=2)
