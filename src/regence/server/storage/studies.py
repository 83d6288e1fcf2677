"""Queries about saved studies."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from regence.server.errors import not_found
from regence.server.storage.tables import studies

_LISTED = ("id", "title", "revision", "updated")


class Kept(NamedTuple):
    id: str
    person: str
    title: str
    revision: int
    updated: float
    pgn: str


def with_id(connection: Connection, id: str) -> Kept:
    query = select(*studies.c[*Kept._fields]).where(studies.c.id == id)
    if row := id.isalnum() and connection.execute(query).first():
        return Kept._make(row)
    raise not_found("There is no such study on this server.")


def of_person(connection: Connection, person: str) -> list[Any]:
    query = select(*studies.c[*_LISTED]).where(studies.c.person == person)
    return [row._asdict() for row in connection.execute(query.order_by(studies.c.updated.desc()))]


def use_by(connection: Connection, person: str) -> tuple[int, int]:
    """How many he has, and their characters."""
    sums = select(func.count(), func.coalesce(func.sum(func.length(studies.c.pgn)), 0))
    count, size = connection.execute(sums.where(studies.c.person == person)).one()
    return count, size


def add(connection: Connection, study: Kept) -> None:
    connection.execute(studies.insert(), study._asdict())


def remove(connection: Connection, id: str) -> None:
    connection.execute(studies.delete().where(studies.c.id == id))


def hand_over(connection: Connection, guest: str, person: str) -> None:
    connection.execute(studies.update().where(studies.c.person == guest).values(person=person))
