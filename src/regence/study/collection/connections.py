"""Connects to the SQLite file of a collection, whether or not it may be written to."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from regence.study.collection.errors import CollectionError

MEMORY = Path(":memory:")
PATIENCE = 30  # seconds to wait for another program's lock

# The first that reads a write-ahead log without leave to write.
_OLDEST_SQLITE = (3, 22, 0)
_PRIVATE = 0o600


def check_sqlite(path: Path) -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE[:2]))
        reason = f"it needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}"
        raise CollectionError(str(path), reason)
    probe = sqlite3.connect(MEMORY)
    try:
        probe.execute("SELECT value FROM json_each('[]')")
    except sqlite3.OperationalError:
        reason = "it needs SQLite's JSON functions, and this Python's SQLite was built without them"
        raise CollectionError(str(path), reason) from None
    finally:
        probe.close()


def create_privately(file: Path) -> None:
    """SQLite gives its log, its shared memory and its journal the mode of this file."""
    if not file.exists():
        with suppress(FileExistsError):  # another process is doing the same
            file.touch(_PRIVATE, exist_ok=False)
    elif file.is_file() and not file.stat().st_size and is_writable(file):
        with suppress(PermissionError):  # somebody else made it for us, and chose its mode
            file.chmod(_PRIVATE)


def is_writable(file: Path) -> bool:
    """A writer needs its log beside the file, so the folder counts too."""
    has_log = _may_write(_beside(file, "-wal")) and _may_write(_beside(file, "-shm"))
    return _may_write(file) and (has_log or _may_write(file.parent))


def for_writing(file: Path) -> sqlite3.Connection:
    return _connect(MEMORY if file == MEMORY else f"{file.as_uri()}?mode=rw")


def for_reading(file: Path) -> tuple[sqlite3.Connection, bool]:
    """A connection that makes no file, and whether it has locks to keep writers at bay.

    The locks are in the files that a writer has open. We may be unable to make those, and if we
    did make them they would be read-only, and so would shut the next writer out.
    """
    has_log = _beside(file, "-wal").exists()
    if (has_log and _beside(file, "-shm").exists()) or _beside(file, "-journal").exists():
        return _connect(f"{file.as_uri()}?mode=ro"), True
    if not has_log:
        return _connect(f"{file.as_uri()}?immutable=1"), False
    # The log has games that the file lacks. In this mode SQLite indexes it in its own memory.
    no_locks = "win32-none" if os.name == "nt" else "unix-none"
    return _connect(f"{file.as_uri()}?mode=ro&vfs={no_locks}", "locking_mode = EXCLUSIVE"), False


def stamp(file: Path) -> list[tuple[int, ...]]:
    """It changes when what a reader without locks depends on is written to."""
    stamps: list[tuple[int, ...]] = []
    for path in (file, _beside(file, "-wal")):
        with suppress(FileNotFoundError):
            status = path.stat()
            if status.st_size:
                stamps.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return stamps


def _connect(address: str | Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        address, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True
    )
    try:
        for pragma in (*pragmas, "trusted_schema = OFF", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("PRAGMA cache_size = -48000")
    except BaseException:
        connection.close()
        raise
    return connection


def _beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def _may_write(path: Path) -> bool:
    return os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)
