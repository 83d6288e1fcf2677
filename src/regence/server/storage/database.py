"""`Database`: what the server needs of SQLite or PostgreSQL, beyond the SQL that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from regence.board.errors import ChessError
from regence.server.settings import DatabaseLocation

ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
    "hide_parameters": True,
}


class DatabaseError(ChessError):
    _kind = "database"


class LogRow(NamedTuple):
    """A row of `log`."""

    game: str
    number: int
    kind: str
    side: bool | None
    request: str | None
    body: object


class GameRow(NamedTuple):
    """What a change leaves in a game's row of `games`."""

    id: str
    revision: int  # one more than the row must have
    keeper: str
    status: str
    turn: bool
    due: float | None
    updated: float
    summary: object


class Database(ABC):
    name: str  # with no password
    engine: Engine
    is_shared: bool  # other processes may serve the same games

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """It sees the database as at one moment."""

    @abstractmethod
    def writing(self, *, in_turn: bool = True) -> AbstractContextManager[Connection]:
        """Those that write `in_turn` do so one at a time, so what one has read stays true."""

    @abstractmethod
    def append(self, connection: Connection, rows: Sequence[LogRow]) -> None:
        """In few statements. Row by row, the writer would wait for the GIL after each."""

    @abstractmethod
    def advance(self, connection: Connection, rows: Sequence[GameRow]) -> int:
        """Return how many of the games were still at the revision before."""

    @abstractmethod
    def is_full(self, error: DBAPIError) -> bool: ...

    def prepare(self) -> None:  # noqa: B027
        """Once it is known to be ours."""

    def purge(self) -> None:  # noqa: B027
        """Overwrite the copies of deleted rows, where the database leaves that to us."""

    def rebuild(self) -> None:  # noqa: B027
        """Write it afresh, so that nothing that a migration removed is left in unused space."""

    def is_collision(self, error: DBAPIError) -> bool:
        """Whether it gave way to another writer, and may just be tried again."""
        return False

    def close(self) -> None:
        self.engine.dispose()


def reason_for(error: DBAPIError) -> str:
    return " ".join(str(error.orig).strip().split("\n")[0].split())


def open_database(place: DatabaseLocation, *, create: bool, is_served: bool = False) -> Database:
    """With today's schema. `is_served` says that another process is serving this SQLite file."""
    from regence.server.storage.schema import migrate

    kind: Callable[[Any, bool], Database]
    if isinstance(place, Path):
        from regence.server.storage.sqlite import Sqlite as kind
    else:
        from regence.server.storage.postgresql import Postgresql as kind
    database = kind(place, create)
    try:
        with explained(database):
            migrate(database, create, is_served)
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def explained(database: Database) -> Iterator[None]:
    """For a command, which has an operator to tell."""
    try:
        yield
    except DBAPIError as error:
        raise DatabaseError(database.name, reason_for(error)) from None
