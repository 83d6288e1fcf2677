"""`Database`: lends the connection of a collection to one thread at a time, and across no fork."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from regence.study.collection import connections, erasure, schema
from regence.study.collection.connections import MEMORY
from regence.study.collection.errors import READ_ONLY, CollectionError, explained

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
        self._is_closed = self._is_inherited = self._is_read_only = False
        # Making the file closes it, which would drop the locks that another thread had taken on it.
        with _registry_lock:
            _databases.add(self)
            if create and path != MEMORY:
                self._create()
        with self._turn(create):
            pass

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._connection and not self._is_read_only:
                # This reader may be what kept a removal from emptying the log.
                with suppress(sqlite3.Error):
                    erasure.empty_log(self._connection, seconds=0)
            self._disconnect()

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
            if self._is_read_only:
                raise self._error(READ_ONLY)
            if self._turns > 1:
                raise self._error("it cannot be changed from a callback of its own work")
            try:
                yield connection
            finally:
                self._roll_back()

    @contextmanager
    def _turn(self, create: bool = False) -> Iterator[sqlite3.Connection]:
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
                    yield self._connect(create)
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

    def _connect(self, create: bool) -> sqlite3.Connection:
        if not create:
            self._check_presence()
        self._connection, self._is_read_only = connections.for_writing(self._file), False
        try:
            if create:
                schema.create(self._connection)
            schema.check(self._connection, self._path)
        except BaseException:
            self._disconnect()
            raise
        return self._connection

    @contextmanager
    def _read_only_connection(self) -> Iterator[sqlite3.Connection]:
        """Without locks, all that can be done about a writer is to notice it."""
        self._check_presence()
        before, has_locks = connections.stamp(self._file), False
        try:
            self._connection, has_locks = connections.for_reading(self._file)
            self._is_read_only = True
            schema.check(self._connection, self._path)
            yield self._connection
        finally:
            self._disconnect()
            if not has_locks and connections.stamp(self._file) != before:
                raise self._error("another program changed it while it was being read; try again")

    def _check_presence(self) -> None:
        try:
            is_there = self._file.is_file()
        except OSError as error:
            raise self._error(f"it cannot be opened: {error.strerror}") from None
        if not is_there:
            raise self._error("there is none; `regence games import` makes one")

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
