"""A database that any number of server processes share."""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from pydantic_core import to_json
from sqlalchemy import Connection, create_engine
from sqlalchemy.exc import DBAPIError

from regence.server.storage.database import ENGINE_OPTIONS, Database, DatabaseError, GameRow, LogRow
from regence.server.storage.presence import CHANNEL

# Unless the URL says otherwise. A database that has vanished must be missed within seconds.
_DEFAULTS: dict[str, Any] = {
    "application_name": "regence", "connect_timeout": 3, "tcp_user_timeout": 10_000,
    "keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3,
}  # fmt: skip
# A process that hangs in a transaction loses it, and so cannot hold the others up for long.
_SESSION = (
    "SET idle_in_transaction_session_timeout = '8s'; SET lock_timeout = '20s'; "
    "SET client_encoding = 'UTF8'; SET default_transaction_isolation = 'read committed'"
)
_TURN = int.from_bytes(b"regence")  # the number of an advisory lock
_APPEND = (
    f"INSERT INTO log ({', '.join(LogRow._fields)}) "
    "SELECT * FROM unnest(%s::text[], %s::int[], %s::text[], %s::bool[], %s::text[], %s::json[])"
)
_ADVANCE = (
    f"UPDATE games SET ({', '.join(GameRow._fields[1:])}) = "
    f"({', '.join(f'new.{name}' for name in GameRow._fields[1:])}) FROM unnest(%s::text[], "
    "%s::int[], %s::text[], %s::text[], %s::bool[], %s::float8[], %s::float8[], %s::json[]) "
    f"AS new ({', '.join(GameRow._fields)}) "
    "WHERE games.id = new.id AND games.revision = new.revision - 1"
)
_PAUSE = 0.25  # seconds between tries to listen


def _parts(url: str) -> dict[str, Any]:
    """libpq reads the URL, so all that works with psql works here."""
    with suppress(psycopg.Error):
        parts = conninfo_to_dict(url)
        host, ports = str(parts.get("host", "")), str(parts.get("port", ""))
        # With a bare @ or / in it, part of the password would be taken for these, and shown.
        if "@" not in f"{host[1:]}{parts.get('dbname')}" and re.fullmatch(r"[0-9,]*", ports):
            return parts
    advice = (
        "write it as postgresql://USER@HOST:5432/NAME, with only libpq's options after any ?,"
        " and %40 for an @ in a password"
    )
    raise DatabaseError("postgresql://…", advice)


def name_of(url: str) -> str:
    parts = _parts(url)
    host = ":".join(parts[name] for name in ("host", "port") if name in parts)
    return f"postgresql://{host}/{parts.get('dbname', '')}"


class Postgresql(Database):
    is_shared = True

    def __init__(self, url: str, create: bool) -> None:
        self.name, self._options = name_of(url), _DEFAULTS | _parts(url)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            use_native_hstore=False,
            **ENGINE_OPTIONS,
        )
        self._reader = self.engine.execution_options(isolation_level="REPEATABLE READ")

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(**self._options)
        connection.execute(_SESSION)
        connection.commit()
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            advice = "make one with `createdb --encoding UTF8 --template template0`"
            raise DatabaseError(self.name, f"its encoding is {encoding}; {advice}")
        return connection

    def reading(self) -> AbstractContextManager[Connection]:
        return self._reader.begin()

    @contextmanager
    def writing(self, *, in_turn: bool = True) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if in_turn:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_TURN})")
            yield connection

    def append(self, connection: Connection, rows: Sequence[LogRow]) -> None:
        _execute(connection, _APPEND, rows)

    def advance(self, connection: Connection, rows: Sequence[GameRow]) -> int:
        # In one order everywhere, so that two commits seldom wait for each other's rows.
        return _execute(connection, _ADVANCE, sorted(rows, key=lambda row: row.id))

    def is_full(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, psycopg.errors.DiskFull)

    def is_collision(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, psycopg.errors.DeadlockDetected)

    async def listen(self, on_start: Callable[[], None], on_notice: Callable[[str], None]) -> None:
        """For ever. `on_start` is called whenever notices may have been missed."""
        while True:
            with suppress(psycopg.Error):
                connecting = psycopg.AsyncConnection.connect(**self._options, autocommit=True)
                async with await connecting as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    on_start()
                    async for notice in connection.notifies():
                        on_notice(notice.payload)
            await asyncio.sleep(_PAUSE)


def _execute(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """The last column is JSON."""
    if not rows:
        return 0
    *plain, last = map(list, zip(*rows, strict=True))
    columns = (*plain, [to_json(value).decode() for value in last])
    return connection.exec_driver_sql(statement, columns).rowcount
