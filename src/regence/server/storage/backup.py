"""Copies a server's database: to a file as a backup, or to the other kind of database."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Table, func, select

from regence.server.settings import DatabaseLocation
from regence.server.storage import presence, tables
from regence.server.storage.database import Database, DatabaseError, explained, open_database
from regence.support.files.atomic import is_stream
from regence.support.files.destination import Destination
from regence.support.files.kinds import DATABASE

Progress = Callable[[str, int, int], object]  # the table; the rows that are copied; all the rows

# These belong to one installation.
_OWN = (tables.heartbeat, tables.processes, tables.presence, tables.notices, tables.owner_keys)
_LASTING = [it for it in tables.metadata.sorted_tables if it not in _OWN]
_ROWS_AT_ONCE = 2000


def back_up(source: Database, target: Path, on_progress: Progress) -> int:
    """To a SQLite file, as at one moment, also while servers run. Return the number of games."""
    if is_stream(target):
        raise DatabaseError(str(target), "the copy must go to a file")
    inputs = [] if source.is_shared else [source.name]
    # The command has already asked for --force, if there is any file of that name.
    destination = Destination(target, DATABASE, inputs, force=target.exists(), private=True)
    with destination.open() as draft:
        try:
            return _copy(source, Path(draft.name), on_progress)
        except DatabaseError as error:
            if error.text != draft.name:
                raise
            raise DatabaseError(str(target), error.reason) from None


def move(source: Database, place: DatabaseLocation, on_progress: Progress) -> int:
    """What a running server stored afterwards would be left behind."""
    if source.is_shared:
        with explained(source), source.reading() as connection:
            if presence.is_served(connection):
                raise DatabaseError(source.name, "a server runs on it; stop that first")
    return _copy(source, place, on_progress)


def _copy(source: Database, place: DatabaseLocation, on_progress: Progress) -> int:
    """All of it or nothing, to a database that is empty. Return the number of games."""
    with (
        closing(open_database(place, create=True)) as target,
        explained(source),
        source.reading() as reader,
        explained(target),
        target.writing() as writer,
    ):
        for database, connection in ((source, reader), (target, writer)):
            if database.is_shared:  # each waits while the other works
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        if _count(writer, tables.people) or _count(writer, tables.games):
            raise DatabaseError(target.name, "it already has games or people; name an empty one")
        counts, done = {table: _count(reader, table) for table in _LASTING}, 0
        for table in _LASTING:
            found = reader.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for rows in found.mappings().partitions():
                writer.execute(table.insert(), list(map(dict, rows)))
                done += len(rows)
                on_progress(table.name, done, sum(counts.values()))
        seconds = reader.scalar(select(tables.heartbeat.c.seconds))
        writer.execute(tables.heartbeat.update().values(seconds=seconds, since=0))
        return counts[tables.games]


def _count(connection: Connection, table: Table) -> int:
    return connection.scalar(select(func.count()).select_from(table)) or 0
