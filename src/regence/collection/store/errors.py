"""What a collection raises when its file is at fault."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regence.board.errors import ChessError

BUSY = "another program is writing to it"
READ_ONLY = "it is read-only; to change it, you must be able to write to the file and its folder"

_REASONS = {
    "SQLITE_NOTADB": "it is not a collection; `regence games import` makes one from PGN",
    "SQLITE_FULL": "the disk is full; make room, and do the same again",
    "SQLITE_BUSY": BUSY,
    "SQLITE_READONLY": f"{READ_ONLY}, and to any -wal and -shm files beside it",
    "SQLITE_READONLY_DIRECTORY": READ_ONLY,
    "SQLITE_READONLY_ROLLBACK": "a write to it was cut short; open it once with leave to write",
    "SQLITE_CANTOPEN": "it cannot be opened; check its folder and permissions",
}


class CollectionError(ChessError):
    """The file of a collection is missing, damaged, in use, read-only or of a later version."""

    _kind = "collection"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        reason = _REASONS.get(getattr(error, "sqlite_errorname", ""), str(error))
        raise CollectionError(str(path), reason) from None
