"""Opens the server's database, whichever kind it is."""

from pathlib import Path

from regence.server.settings import DatabaseLocation
from regence.server.storage.database import Database, translate_errors
from regence.server.storage.migrate import migrate
from regence.server.storage.sqlite import Sqlite


def open_database(location: DatabaseLocation, *, create: bool, is_served: bool = False) -> Database:
    """It gets today's schema. `is_served` says that another process serves this SQLite file."""
    database: Database
    if isinstance(location, Path):
        database = Sqlite(location, create)
    else:
        from regence.server.storage.postgresql import Postgresql  # its driver is optional

        database = Postgresql(location)
    try:
        with translate_errors(database):
            migrate(database, create, is_served)
    except BaseException:
        database.close()
        raise
    return database
