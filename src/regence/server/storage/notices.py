"""How a command tells a server on SQLite of the games and people that it has changed."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from regence.server.storage.batcher import in_chunks
from regence.server.storage.tables import notices


def post(connection: Connection, ids: Iterable[str]) -> None:
    for some in in_chunks(set(ids)):
        connection.execute(notices.delete().where(notices.c.id.in_(some)))
        connection.execute(notices.insert(), [{"id": id} for id in some])


def list_pending(connection: Connection) -> list[str]:
    return list(connection.scalars(select(notices.c.id)))


def take(connection: Connection) -> list[str]:
    ids = list_pending(connection)
    connection.execute(notices.delete())
    return ids
