"""What a collection raises when its file is at fault."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from regence.board.errors import ChessError

_REASONS = {
    "SQLITE_NOTADB": "it is not a collection; `regence games import` makes one from PGN",
    "SQLITE_FULL": "the disk is full; make room, and import again to go on",
    "SQLITE_BUSY": "another program is writing to it",
    "SQLITE_CANTOPEN": "it cannot be opened; check its folder and permissions",
}


class CollectionError(ChessError):
    """The file of a collection is missing, damaged, in use or of a later version."""

    _kind = "collection"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        reason = _REASONS.get(getattr(error, "sqlite_errorname", ""), str(error))
        raise CollectionError(str(path), reason) from None
