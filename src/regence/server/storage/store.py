"""`Store`: the database, off the event loop. Writes that wait together are committed together."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import TypeVar, cast

from pydantic_core import to_json
from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import DBAPIError, OperationalError

from regence.server.clock import ServerClock
from regence.server.errors import Refusal
from regence.server.storage import tables

Result = TypeVar("Result")
Row = tuple[object, ...]  # as the statements below list the columns; the last is stored as JSON

# A commit costs as much as several moves, so the busier the server, the longer it gathers them.
_SPACING, _LONGEST_SPACING = 0.004, 0.025  # seconds: for each change in the last commit; in all
_HOLD = 10  # seconds for which the clocks stand after a write has failed
# Each takes many rows in one statement. Row by row, the writer would wait for the GIL after each.
_APPEND = "INSERT INTO log (game, number, kind, side, request, body) VALUES {}"
_SUM_UP = (
    "WITH new (id, status, turn, due, updated, summary) AS (VALUES {}) UPDATE games SET "
    "(status, turn, due, updated, summary) = (new.status, new.turn, new.due, new.updated, "
    "new.summary) FROM new WHERE games.id = new.id"
)
_ROWS_AT_ONCE = 200

_log = logging.getLogger("regence")


@dataclass
class Change:
    """All of it is stored or none: first the `steps`, then rows for `log` and for `games`."""

    steps: list[Callable[[Connection], object]] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)
    summaries: list[Row] = field(default_factory=list)


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._writing = engine, engine.execution_options(writes=True)
        self._readers = ThreadPoolExecutor(3, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._next_commit = 0.0
        with engine.begin() as connection:
            self.clock = ServerClock(connection.scalar(select(tables.heartbeat.c.seconds)) or 0)

    async def read(self, query: Callable[[Connection], Result]) -> Result:
        def run() -> Result:
            with self._engine.begin() as connection:
                return query(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except DBAPIError as error:
            raise _unavailable(error) from None

    async def write(self, step: Callable[[Connection], Result]) -> Result:
        results: list[Result] = []
        await self.commit(Change([lambda connection: results.append(step(connection))]))
        return results[-1]

    async def commit(self, change: Change) -> None:
        """Returns once the change is on the disk, with the time."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        await done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            await asyncio.sleep(self._next_commit - loop.time())
            batch, self._waiting = self._waiting, []
            self._next_commit = loop.time() + min(_LONGEST_SPACING, _SPACING * len(batch))
            changes, now = [change for change, _ in batch], self.clock.now()
            failures = await loop.run_in_executor(self._writer, self._try, changes, now)
            for (_, done), failure in zip(batch, failures, strict=True):
                if isinstance(failure, DBAPIError):
                    if isinstance(failure, OperationalError):
                        self.clock.hold(_HOLD)
                    failure = _unavailable(failure)
                if not done.cancelled():
                    done.set_exception(failure) if failure else done.set_result(None)
        self._flushing = None

    def _try(self, changes: Sequence[Change], now: float) -> list[Exception | None]:
        try:
            with self._writing.begin() as connection:
                for change in changes:
                    for step in change.steps:
                        step(connection)
                _execute(connection, _APPEND, [row for one in changes for row in one.entries])
                _execute(connection, _SUM_UP, [row for one in changes for row in one.summaries])
                connection.exec_driver_sql("UPDATE heartbeat SET seconds = ?", (now,))
        except Exception as error:
            if len(changes) == 1 or isinstance(error, OperationalError):
                return [error] * len(changes)
            # One change is at fault, and must not take the others with it.
            return [self._try([change], now)[0] for change in changes]
        return cast(list[Exception | None], [None] * len(changes))


def _execute(connection: Connection, statement: str, rows: list[Row]) -> None:
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        values = (value for *plain, last in some for value in (*plain, to_json(last).decode()))
        places = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        connection.exec_driver_sql(statement.format(places), tuple(values))


def _unavailable(error: DBAPIError) -> Refusal:
    _log.error("The database failed: %s", error.orig)
    name = getattr(error.orig, "sqlite_errorname", "")
    if name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        message = "Nothing was saved: the server's disk is full, or cannot be written to."
        return Refusal(HTTPStatus.INSUFFICIENT_STORAGE, f"{message} The clocks are stopped.")
    message = f"Nothing was saved: the server's database failed ({error.orig})."
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=_HOLD)
