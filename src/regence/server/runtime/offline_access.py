"""How a command works on a server's database, whether or not a server is running on it."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from regence.server.errors import ApiError
from regence.server.runtime import runner
from regence.server.settings import DatabaseLocation
from regence.server.storage import notices, presence
from regence.server.storage.database import Database, DatabaseError, explained, open_database

_PATIENCE, _PAUSE = 10, 0.05  # seconds, for a server to take a notice


class Opened(NamedTuple):
    database: Database
    address: str | None  # of the server that runs on it, if it is a SQLite file

    @contextmanager
    def changing(self) -> Iterator[tuple[Connection, set[str]]]:
        """One transaction. When it ends, servers know of the games and people in the set."""
        database, changed = self.database, set[str]()
        with database.writing() as connection:
            yield connection, changed
            if database.is_shared:
                presence.announce(connection, "command", changed)
            else:
                notices.post(connection, changed)
        database.purge()
        deadline = time.monotonic() + _PATIENCE
        while self.address is not None and self._has_notices() and time.monotonic() < deadline:
            time.sleep(_PAUSE)

    def _has_notices(self) -> bool:
        with self.database.reading() as connection:
            return bool(notices.waiting(connection))


@contextmanager
def opened(place: DatabaseLocation) -> Iterator[Opened]:
    address = _address_of_server(place)
    database = open_database(place, create=False, is_served=address is not None)
    with closing(database), explained(database):
        try:
            yield Opened(database, address)
        except ApiError as refusal:
            raise DatabaseError(database.name, refusal.message) from None


def _address_of_server(place: DatabaseLocation) -> str | None:
    if isinstance(place, str) or not Path(f"{place.resolve()}.lock").exists():
        return None
    try:
        with runner.sole_use_of(place):
            return None
    except runner.AlreadyRunning as server:
        return str(server)
