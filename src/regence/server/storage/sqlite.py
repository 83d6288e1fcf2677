"""A database in one file, for one server process."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic_core import to_json
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from regence.server.storage.database import ENGINE_OPTIONS, Database, DatabaseError, GameRow, LogRow
from regence.support.messages import Message

_APPEND_TO_LOG = f"INSERT INTO log ({', '.join(LogRow._fields)}) VALUES {{}}"
_UPDATE_GAMES = (
    f"UPDATE games SET ({', '.join(GameRow._fields[1:])}) = "
    f"({', '.join(f'column{n + 1}' for n in range(1, len(GameRow._fields)))}) "
    "FROM (VALUES {}) WHERE id = column1 AND revision = column2 - 1"
)
_ROWS_AT_ONCE = 200
_PURGE_TIMEOUT = 0.2  # seconds
_MIN_VERSION = (3, 33)  # for UPDATE … FROM


class Sqlite(Database):
    is_shared = False

    def __init__(self, path: Path, create: bool) -> None:
        self.name = str(path)
        if sqlite3.sqlite_version_info < _MIN_VERSION:
            reason = Message(
                "sqlite_too_old",
                "the server needs SQLite {needed} or later, and this Python has {found}; "
                "install a newer Python, or use PostgreSQL",
                needed=".".join(map(str, _MIN_VERSION)),
                found=sqlite3.sqlite_version,
            )
            raise DatabaseError(self.name, reason)
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # it holds addresses, and hashes of passwords
        elif not path.is_file():
            reason = Message("no_database", "there is none; `regence serve` makes one")
            raise DatabaseError(self.name, reason)
        self.engine = create_engine(
            URL.create("sqlite", database=self.name),
            connect_args={"timeout": 5, "isolation_level": None},
            **ENGINE_OPTIONS,
        )
        event.listen(self.engine, "connect", _configure)

    def prepare(self) -> None:
        with closing(sqlite3.connect(self.name)) as plain:
            plain.execute("PRAGMA journal_mode = WAL")

    def purge(self) -> None:
        """The write-ahead log still has the pages as they were."""
        # No move is stored while this waits for readers, and a backup may read for minutes.
        # If it fails, the deletion stands, and later writes go over the log.
        with (
            suppress(sqlite3.OperationalError),
            closing(sqlite3.connect(self.name, timeout=_PURGE_TIMEOUT)) as plain,
        ):
            plain.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def rebuild(self) -> None:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
        self.purge()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self, *, serial: bool = True) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def append_to_log(self, connection: Connection, rows: Sequence[LogRow]) -> None:
        _execute(connection, _APPEND_TO_LOG, rows)

    def update_games(self, connection: Connection, rows: Sequence[GameRow]) -> int:
        return _execute(connection, _UPDATE_GAMES, rows)

    def is_full(self, error: DBAPIError) -> bool:
        name = getattr(error.orig, "sqlite_errorname", "")
        return name in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # Live games change the same pages again and again, so rare checkpoints write far fewer.
    connection.execute("PRAGMA wal_autocheckpoint = 16000")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _execute(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> int:
    """The last column is JSON."""
    count = 0
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        values = (value for *plain, last in some for value in (*plain, to_json(last).decode()))
        places = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        count += connection.exec_driver_sql(statement.format(places), tuple(values)).rowcount
    return count
