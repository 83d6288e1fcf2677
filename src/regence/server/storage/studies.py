"""Queries about saved studies."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from regence.server.errors import not_found
from regence.server.storage.tables import studies

_SUMMARY_COLUMNS = ("id", "title", "revision", "updated")


class StoredStudy(NamedTuple):
    id: str
    person: str
    title: str
    revision: int
    updated: float
    pgn: str


def get(connection: Connection, id: str) -> StoredStudy:
    query = select(*studies.c[*StoredStudy._fields]).where(studies.c.id == id)
    # An id from a URL may hold a NUL, which PostgreSQL refuses.
    row = connection.execute(query).first() if id.isalnum() else None
    if row is None:
        raise not_found("study_not_found", "There is no such study on this server.")
    return StoredStudy._make(row)


def summaries_of(connection: Connection, person: str) -> list[Any]:
    query = select(*studies.c[*_SUMMARY_COLUMNS]).where(studies.c.person == person)
    return [row._asdict() for row in connection.execute(query.order_by(studies.c.updated.desc()))]


def count_and_size(connection: Connection, person: str) -> tuple[int, int]:
    """The number of the person's studies, and the characters in them all."""
    totals = select(func.count(), func.coalesce(func.sum(func.length(studies.c.pgn)), 0))
    count, size = connection.execute(totals.where(studies.c.person == person)).one()
    return count, size


def add(connection: Connection, study: StoredStudy) -> None:
    connection.execute(studies.insert(), study._asdict())


def remove(connection: Connection, id: str) -> None:
    connection.execute(studies.delete().where(studies.c.id == id))


def transfer(connection: Connection, guest: str, person: str) -> None:
    connection.execute(studies.update().where(studies.c.person == guest).values(person=person))
