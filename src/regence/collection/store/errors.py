"""`CollectionError`, and the plain reasons that we give for SQLite's errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regence.board.errors import ChessError
from regence.support.messages import Message

BUSY = Message("collection_busy", "another program is writing to it")
READ_ONLY = Message(
    "collection_read_only",
    "it is read-only; to change it, you must be able to write to the file and its folder",
)

_SQLITE_REASONS = {
    "SQLITE_NOTADB": Message(
        "collection_not_a_database",
        "it is not a collection; `regence games import` makes one from PGN",
    ),
    "SQLITE_FULL": Message("disk_full", "the disk is full; make room, and then try again"),
    "SQLITE_BUSY": BUSY,
    "SQLITE_READONLY": Message(
        "collection_log_read_only",
        "it is read-only; to change it, you must be able to write to the file and its folder,"
        " and to any -wal and -shm files beside it",
    ),
    "SQLITE_READONLY_DIRECTORY": READ_ONLY,
    "SQLITE_READONLY_ROLLBACK": Message(
        "collection_needs_recovery",
        "a write to it was cut short; open it once with permission to write",
    ),
    "SQLITE_CANTOPEN": Message(
        "collection_sqlite_cannot_open", "it cannot be opened; check its folder and permissions"
    ),
}


class CollectionError(ChessError):
    """The file of a collection is missing, damaged, in use, read-only or of a later version."""

    heading = "collection"


@contextmanager
def translate_sqlite_errors(path: Path) -> Iterator[None]:
    """Raise a `CollectionError` in place of any SQLite error in the block."""
    try:
        yield
    except sqlite3.Error as error:
        reason = _SQLITE_REASONS.get(getattr(error, "sqlite_errorname", ""))
        if reason is None:
            reason = Message("collection_sqlite_error", "{detail}", detail=str(error))
        raise CollectionError(str(path), reason) from None
