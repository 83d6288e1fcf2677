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
from regence.server.storage.connect import open_database
from regence.server.storage.database import Database, DatabaseError, translate_errors

_NOTICE_TIMEOUT = 10  # seconds for a server to take a notice
_POLL_INTERVAL = 0.05


class OfflineDatabase(NamedTuple):
    database: Database
    address: str | None  # of the server that runs on it, if it is a SQLite file

    @contextmanager
    def transaction(self) -> Iterator[tuple[Connection, set[str]]]:
        """One transaction. When it ends, servers know of the games and people in the set."""
        database = self.database
        changed: set[str] = set()
        with database.writing() as connection:
            yield connection, changed
            if database.is_shared:
                presence.announce(connection, "command", changed)
            else:
                notices.post(connection, changed)
        database.purge()
        deadline = time.monotonic() + _NOTICE_TIMEOUT
        while self.address is not None and self._has_notices() and time.monotonic() < deadline:
            time.sleep(_POLL_INTERVAL)

    def _has_notices(self) -> bool:
        with self.database.reading() as connection:
            return bool(notices.list_pending(connection))


@contextmanager
def open_offline(place: DatabaseLocation) -> Iterator[OfflineDatabase]:
    address = _address_of_server(place)
    database = open_database(place, create=False, is_served=address is not None)
    with closing(database), translate_errors(database):
        try:
            yield OfflineDatabase(database, address)
        except ApiError as error:
            raise DatabaseError(database.name, error.message) from None


def _address_of_server(place: DatabaseLocation) -> str | None:
    if isinstance(place, str) or not Path(f"{place.resolve()}.lock").exists():
        return None
    try:
        with runner.lock_database(place):
            return None
    except runner.AlreadyRunning as server:
        return str(server)
