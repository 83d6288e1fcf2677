"""`Database`: lends the connection of a collection to one thread at a time, and across no fork."""

import os
import sqlite3
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from regence.collection.store import connections, erasure, read_only, schema
from regence.collection.store.connections import MEMORY
from regence.collection.store.errors import READ_ONLY, CollectionError, explained

Result = TypeVar("Result")

_WAIT_BEFORE_FORK = 1.0  # seconds, for another thread to finish its turn
_FORKED = (
    "it was in use when this process was forked, and SQLite's locks are not inherited;"
    " fork while it is idle, or start the process with the 'spawn' method"
)

_registry_lock = threading.Lock()
_databases: "WeakSet[Database]" = WeakSet()
_held_for_fork: list["Database"] = []
_in_use_at_fork: set[Path] = set()


class Database:
    """A writable file has a lasting connection, and a read-only one has a new one for each turn."""

    def __init__(self, path: Path, create: bool) -> None:
        connections.check_sqlite(path)
        self._path = path
        # It is opened again later, perhaps from another working directory.
        self._file = MEMORY if path == MEMORY else Path(os.path.realpath(path))
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._turns = 0  # more than one if a callback uses the collection
        self._is_closed = self._is_inherited = self.is_read_only = False
        # Making the file closes it, which would drop the locks that another thread had taken on it.
        with _registry_lock:
            _databases.add(self)
            if create and path != MEMORY:
                self._create()
        self._may_create = create
        self.read(schema.version)  # a file that is unfit is refused now
        self._may_create = False

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._connection and not self.is_read_only:
                # This reader may be what kept a removal from emptying the log.
                with suppress(sqlite3.Error):
                    erasure.empty_log(self._connection, seconds=0)
            self._disconnect()

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """For work that can be done again, if a writer has spoilt a reading without locks."""
        for _ in range(read_only.ATTEMPTS - 1):
            with suppress(read_only.ChangedError), self.reading() as connection:
                return work(connection)
        with self.reading() as connection:
            return work(connection)

    def files(self) -> list[Path]:
        """Those that are there now."""
        files = [connections.beside(self._file, suffix) for suffix in ("", "-wal", "-shm")]
        return [file for file in files if file.exists()]

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A snapshot, so that another process cannot change the index in the middle of a search."""
        with self._turn() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN")
            try:
                yield connection
            finally:
                self._roll_back()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """What the caller has not committed is rolled back."""
        with self._turn() as connection:
            if self.is_read_only:
                raise self._error(READ_ONLY)
            if self._turns > 1:
                raise self._error("it cannot be changed from a callback of its own work")
            try:
                yield connection
            finally:
                self._roll_back()

    @contextmanager
    def _turn(self) -> Iterator[sqlite3.Connection]:
        with self._lock, explained(self._path):
            if self._is_closed:
                raise self._error("it has been closed")
            if self._is_inherited or self._file in _in_use_at_fork:
                raise self._error(_FORKED)
            self._turns += 1
            try:
                if self._connection:
                    yield self._connection
                elif self._file == MEMORY or connections.is_writable(self._file):
                    yield self._connect()
                else:
                    with self._read_only_connection() as connection:
                        yield connection
            finally:
                self._turns -= 1

    def _create(self) -> None:
        try:
            connections.create_privately(self._file)
        except OSError as error:
            raise self._error(f"it cannot be made: {error.strerror}") from None

    def _connect(self) -> sqlite3.Connection:
        if self._file != MEMORY:
            self._check_presence()
        self._connection, self.is_read_only = connections.for_writing(self._file), False
        try:
            if self._may_create:
                schema.create(self._connection)
            schema.check(self._connection, self._path)
        except BaseException:
            self._disconnect()
            raise
        return self._connection

    @contextmanager
    def _read_only_connection(self) -> Iterator[sqlite3.Connection]:
        self._check_presence()
        try:
            with read_only.snapshot(self._file, self._path) as connection:
                self._connection, self.is_read_only = connection, True
                yield connection
        finally:
            self._connection = None

    def _check_presence(self) -> None:
        try:
            mode = self._file.stat().st_mode
        except FileNotFoundError:
            raise self._error("there is none; `regence games import` makes one") from None
        except OSError as error:
            raise self._error(f"it cannot be opened: {error.strerror}") from None
        if not stat.S_ISREG(mode):
            raise self._error("it is not an ordinary file")

    def _roll_back(self) -> None:
        if self._connection:
            self._connection.rollback()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _abandon(self) -> None:
        """In a child. To close the connection would roll back the parent's work in their log."""
        import ctypes

        if self._connection:
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._connection))
        self._connection, self._is_inherited = None, True
        if self._file != MEMORY:
            # SQLite would think that this process has the parent's locks, on any new connection.
            _in_use_at_fork.add(self._file)

    def _error(self, reason: str) -> CollectionError:
        return CollectionError(str(self._path), reason)


def _before_fork() -> None:
    """An idle connection is closed, and each process opens its own when it next needs one."""
    _registry_lock.acquire()
    for database in list(_databases):
        if database._lock.acquire(timeout=_WAIT_BEFORE_FORK):
            _held_for_fork.append(database)
            if not database._turns and database._file != MEMORY:
                database._disconnect()


def _after_fork() -> None:
    while _held_for_fork:
        _held_for_fork.pop()._lock.release()
    _registry_lock.release()


def _after_fork_in_child() -> None:
    for database in _databases:
        is_held = database in _held_for_fork
        if database._turns or not is_held:
            database._abandon()
        if not is_held:
            database._lock = threading.RLock()  # its holder is not in this process
    _after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork_in_child
    )
