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
from regence.support.messages import Message

# The URL may override these. They make sure that a lost database is noticed within seconds.
_DEFAULTS: dict[str, Any] = {
    "application_name": "regence", "connect_timeout": 3, "tcp_user_timeout": 10_000,
    "keepalives_idle": 5, "keepalives_interval": 2, "keepalives_count": 3,
}  # fmt: skip
# A process that hangs in a transaction loses it, and so cannot hold the others up for long.
_SESSION_SETTINGS = (
    "SET idle_in_transaction_session_timeout = '8s'; SET lock_timeout = '20s'; "
    "SET client_encoding = 'UTF8'; SET default_transaction_isolation = 'read committed'"
)
_WRITE_LOCK = int.from_bytes(b"regence")  # the number of an advisory lock
_APPEND_TO_LOG = (
    f"INSERT INTO log ({', '.join(LogRow._fields)}) "
    "SELECT * FROM unnest(%s::text[], %s::int[], %s::text[], %s::bool[], %s::text[], %s::json[])"
)
_UPDATE_GAMES = (
    f"UPDATE games SET ({', '.join(GameRow._fields[1:])}) = "
    f"({', '.join(f'new.{name}' for name in GameRow._fields[1:])}) FROM unnest(%s::text[], "
    "%s::int[], %s::text[], %s::text[], %s::bool[], %s::float8[], %s::float8[], %s::json[]) "
    f"AS new ({', '.join(GameRow._fields)}) "
    "WHERE games.id = new.id AND games.revision = new.revision - 1"
)
_RECONNECT_DELAY = 0.25  # seconds between tries to listen


def _parse_url(url: str) -> dict[str, Any]:
    """libpq reads the URL, so all that works with psql works here."""
    with suppress(psycopg.Error):
        parts = conninfo_to_dict(url)
        host, ports = str(parts.get("host", "")), str(parts.get("port", ""))
        # With a bare @ or / in it, part of the password would be taken for these, and shown.
        if "@" not in f"{host[1:]}{parts.get('dbname')}" and re.fullmatch(r"[0-9,]*", ports):
            return parts
    advice = Message(
        "invalid_database_url",
        "write it as postgresql://USER@HOST:5432/NAME, with only libpq's options after any ?,"
        " and %40 for an @ in a password",
    )
    raise DatabaseError("postgresql://…", advice)


def name_of(url: str) -> str:
    parts = _parse_url(url)
    host = ":".join(parts[name] for name in ("host", "port") if name in parts)
    return f"postgresql://{host}/{parts.get('dbname', '')}"


class Postgresql(Database):
    is_shared = True

    def __init__(self, url: str) -> None:
        self.name = name_of(url)
        self._options = _DEFAULTS | _parse_url(url)
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            use_native_hstore=False,
            **ENGINE_OPTIONS,
        )
        self._reader = self.engine.execution_options(isolation_level="REPEATABLE READ")

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(**self._options)
        connection.execute(_SESSION_SETTINGS)
        connection.commit()
        encoding = connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            connection.close()
            reason = Message(
                "wrong_database_encoding",
                "its encoding is {encoding}; "
                "make one with `createdb --encoding UTF8 --template template0`",
                encoding=encoding,
            )
            raise DatabaseError(self.name, reason)
        return connection

    def reading(self) -> AbstractContextManager[Connection]:
        return self._reader.begin()

    @contextmanager
    def writing(self, *, serial: bool = True) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if serial:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
            yield connection

    def append_to_log(self, connection: Connection, rows: Sequence[LogRow]) -> None:
        _execute(connection, _APPEND_TO_LOG, rows)

    def update_games(self, connection: Connection, rows: Sequence[GameRow]) -> int:
        # Every process takes the rows in one order, so that two commits seldom deadlock.
        return _execute(connection, _UPDATE_GAMES, sorted(rows, key=lambda row: row.id))

    def is_full(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, psycopg.errors.DiskFull)

    def is_deadlock(self, error: DBAPIError) -> bool:
        return isinstance(error.orig, psycopg.errors.DeadlockDetected)

    async def listen(self, on_start: Callable[[], None], on_notice: Callable[[str], None]) -> None:
        """It never returns. `on_start` is called whenever notices may have been missed."""
        while True:
            with suppress(psycopg.Error):
                connecting = psycopg.AsyncConnection.connect(**self._options, autocommit=True)
                async with await connecting as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    on_start()
                    async for notice in connection.notifies():
                        on_notice(notice.payload)
            await asyncio.sleep(_RECONNECT_DELAY)


def _execute(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """The last column is JSON."""
    if not rows:
        return 0
    *plain, last = map(list, zip(*rows, strict=True))
    columns = (*plain, [to_json(value).decode() for value in last])
    return connection.exec_driver_sql(statement, columns).rowcount
