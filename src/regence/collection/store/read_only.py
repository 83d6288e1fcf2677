"""Reads a collection that cannot be written to, and makes no file beside it.

SQLite's locks are in the -wal and -shm files of a writer. A reader may be unable to make those, and
if it did make them they would be read-only, and would shut the next writer out. So where there are
none it reads without locks, and checks afterwards that nobody has written meanwhile.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from regence.collection.store import schema
from regence.collection.store.connections import beside, connect
from regence.collection.store.errors import CollectionError

ATTEMPTS = 10
_PAUSE = 0.02  # seconds between attempts

_Stamp = list[tuple[int, int, int]]


class ChangedError(CollectionError):
    """What was read may be a mixture of old and new."""


@contextmanager
def snapshot(file: Path, shown: Path) -> Iterator[sqlite3.Connection]:
    connection, stamp = _begin_patiently(file)
    try:
        with closing(connection):
            schema.check(connection, shown)
            yield connection
    except Exception:
        _check_unchanged(file, shown, stamp)  # that would explain any other error
        raise
    _check_unchanged(file, shown, stamp)


def _begin_patiently(file: Path) -> tuple[sqlite3.Connection, _Stamp | None]:
    """It fails while a writer is making or removing its files."""
    for _ in range(ATTEMPTS - 1):
        try:
            return _begin(file)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname == "SQLITE_BUSY":  # SQLite has already waited
                raise
            time.sleep(_PAUSE)
    return _begin(file)


def _begin(file: Path) -> tuple[sqlite3.Connection, _Stamp | None]:
    """There is no stamp if the connection has locks."""
    stamp: _Stamp | None = _stamp(file)
    has_log = beside(file, "-wal").exists()
    if (has_log and beside(file, "-shm").exists()) or beside(file, "-journal").exists():
        connection, stamp = connect(f"{file.as_uri()}?mode=ro"), None
    elif has_log:
        # The log has games that the file lacks. In this mode SQLite indexes it in its own memory.
        no_locks = "win32-none" if os.name == "nt" else "unix-none"
        connection = connect(f"{file.as_uri()}?mode=ro&vfs={no_locks}", "locking_mode = EXCLUSIVE")
    else:
        connection = connect(f"{file.as_uri()}?immutable=1")
    with ExitStack() as on_failure:
        on_failure.callback(connection.close)
        connection.execute("BEGIN")
        schema.version(connection)  # a snapshot starts at its first read
        on_failure.pop_all()
    return connection, stamp


def _check_unchanged(file: Path, shown: Path, stamp: _Stamp | None) -> None:
    if stamp is not None and _stamp(file) != stamp:
        reason = "another program changed it while it was being read; try again"
        raise ChangedError(str(shown), reason) from None


def _stamp(file: Path) -> _Stamp:
    stamp = []
    for path in (file, beside(file, "-wal")):
        with suppress(FileNotFoundError):
            status = path.stat()
            if status.st_size:  # another reader may make an empty log
                stamp.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return stamp
