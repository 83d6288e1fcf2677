"""Queries about people."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, select

from regence.server.storage.tables import people

EmailStatus: TypeAlias = Literal["unconfirmed", "confirmed", "stopped"]


class Person(NamedTuple):
    id: str
    name: str
    account: str | None = None
    password: str | None = None
    email: str | None = None
    rating: float | None = None
    deviation: float | None = None
    rated_at: float | None = None
    email_status: EmailStatus = "unconfirmed"


def _one(connection: Connection, condition: ColumnElement[bool]) -> Person | None:
    row = connection.execute(select(*people.c[*Person._fields]).where(condition)).first()
    return Person._make(row) if row else None


def with_id(connection: Connection, person: str) -> Person | None:
    return _one(connection, people.c.id == person)


def with_account(connection: Connection, account: str) -> Person | None:
    return _one(connection, people.c.account == account)


def add(connection: Connection, person: Person) -> None:
    connection.execute(people.insert(), person._asdict())


def change(connection: Connection, person: str, **fields: object) -> None:
    connection.execute(people.update().where(people.c.id == person).values(**fields))


def rate(connection: Connection, person: str, gain: float, deviation: float, at: float) -> None:
    """By a gain, since two of his games may end at once."""
    change(connection, person, rating=people.c.rating + gain, deviation=deviation, rated_at=at)
