"""`Database`: what the server needs of SQLite or PostgreSQL, beyond the SQL that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from regence.board.errors import ChessError
from regence.support.messages import Message

ENGINE_OPTIONS: dict[str, Any] = {
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
    "hide_parameters": True,
}


class DatabaseError(ChessError):
    heading = "database"


class LogRow(NamedTuple):
    """A row of `log`."""

    game: str
    number: int
    kind: str
    side: bool | None
    request: str | None
    body: object


class GameRow(NamedTuple):
    """The columns of `games` that each change to a game writes."""

    id: str
    revision: int  # the stored row must have the one before
    keeper: str
    status: str
    turn: bool
    due: float | None
    updated: float
    summary: object


class Database(ABC):
    name: str  # for messages, so it has no password
    engine: Engine
    is_shared: bool  # other processes may serve the same games

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """A connection that sees the database as it was at one moment."""

    @abstractmethod
    def writing(self, *, serial: bool = True) -> AbstractContextManager[Connection]:
        """A transaction. `serial` ones run one at a time, so what they read stays true."""

    @abstractmethod
    def append_to_log(self, connection: Connection, rows: Sequence[LogRow]) -> None:
        """It uses few statements, since the thread waits for the GIL after each."""

    @abstractmethod
    def update_games(self, connection: Connection, rows: Sequence[GameRow]) -> int:
        """Return the number of games that were still at the expected revision."""

    @abstractmethod
    def is_full(self, error: DBAPIError) -> bool: ...

    def prepare(self) -> None:  # noqa: B027
        """Set the database up, once it is known to belong to Regence."""

    def purge(self) -> None:  # noqa: B027
        """Overwrite the copies of deleted rows, where the database leaves that to us."""

    def rebuild(self) -> None:  # noqa: B027
        """Rewrite the file, so that its free space keeps nothing that a migration removed."""

    def is_deadlock(self, error: DBAPIError) -> bool:
        """Whether the transaction gave way to another writer, and can simply be repeated."""
        return False

    async def listen(self, on_start: Callable[[], None], on_notice: Callable[[str], None]) -> None:
        """Pass on the notifications of other processes. Only a shared database has any."""
        raise NotImplementedError

    def close(self) -> None:
        self.engine.dispose()


def driver_message(error: DBAPIError) -> str:
    return " ".join(str(error.orig).strip().split("\n")[0].split())


@contextmanager
def translate_errors(database: Database) -> Iterator[None]:
    """Turn the driver's errors into ones that a command can show to the operator."""
    try:
        yield
    except DBAPIError as error:
        raise DatabaseError(
            database.name, Message("database_error", "{cause}", cause=driver_message(error))
        ) from None
