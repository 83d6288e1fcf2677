"""Opens the database, brings its schema up to date, and copies it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from regence.board.errors import ChessError
from regence.server.storage import tables
from regence.support.atomic import replacing

MIGRATIONS = Path(__file__).with_name("migrations")


class DatabaseError(ChessError):
    _kind = "database"


def open_database(path: Path, *, create: bool) -> Engine:
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # it holds addresses, and hashes of passwords
    elif not path.is_file():
        raise DatabaseError(str(path), "there is none; `regence serve` makes one")
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": 5, "isolation_level": None},
        json_serializer=lambda value: to_json(value).decode(),
        json_deserializer=from_json,
        hide_parameters=True,
    )
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        _migrate(engine, path)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            raise DatabaseError(str(path), str(error.orig)) from None
        raise
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # Live games change the same pages again and again, so rare checkpoints write far fewer.
    connection.execute("PRAGMA wal_autocheckpoint = 16000")
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    """A writer takes its lock at once, or it could find that what it read is out of date."""
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def _migrate(engine: Engine, path: Path) -> None:
    with engine.begin() as connection:
        names = inspect(connection).get_table_names()
        if names and not {"alembic_version", "heartbeat"} <= set(names):
            raise DatabaseError(str(path), "it is not the database of a Regence server")
        found = connection.scalar(text("SELECT * FROM alembic_version")) if names else "0"
    if int(found) > int(tables.REVISION):
        raise DatabaseError(str(path), "it was made by a later version of Regence")
    with closing(sqlite3.connect(path)) as plain:
        plain.execute("PRAGMA journal_mode = WAL")
    if found != tables.REVISION:
        with engine.execution_options(writes=True).begin() as connection:
            (upgrade if names else _create)(connection)


def upgrade(connection: Connection) -> None:
    from alembic import command, config

    alembic = config.Config(attributes={"connection": connection})
    alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(alembic, "head")


def _create(connection: Connection) -> None:
    """As the migrations would, but Alembic takes a third of a second to import."""
    tables.metadata.create_all(connection)
    connection.execute(tables.heartbeat.insert(), {"id": 1, "seconds": 0})
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:n)"), {"n": tables.REVISION})


def back_up(path: Path, target: Path) -> None:
    """A consistent copy, also while a server is running."""
    open_database(path, create=False).dispose()
    if target.exists() and (target.samefile(path) or not target.is_file()):
        raise DatabaseError(str(target), "the copy must go to another file")
    try:
        with replacing(target) as draft, closing(sqlite3.connect(path)) as source:
            os.chmod(draft.name, 0o600)
            source.execute("VACUUM INTO ?", (draft.name,))
    except sqlite3.Error as error:
        raise DatabaseError(str(target), str(error)) from None
