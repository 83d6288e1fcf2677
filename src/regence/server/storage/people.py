"""Queries about people."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, select

from regence.server.storage.tables import people

EmailStatus: TypeAlias = Literal["unconfirmed", "confirmed", "stopped"]


class Person(NamedTuple):
    """A guest or an account."""

    id: str
    name: str
    account: str | None = None  # the case-folded name, or None for a guest
    password: str | None = None  # its hash
    email: str | None = None
    rating: float | None = None
    deviation: float | None = None
    rated_at: float | None = None
    email_status: EmailStatus = "unconfirmed"


def _find(connection: Connection, condition: ColumnElement[bool]) -> Person | None:
    row = connection.execute(select(*people.c[*Person._fields]).where(condition)).first()
    return Person._make(row) if row else None


def find_by_id(connection: Connection, person: str) -> Person | None:
    return _find(connection, people.c.id == person)


def find_by_account(connection: Connection, account: str) -> Person | None:
    return _find(connection, people.c.account == account)


def add(connection: Connection, person: Person) -> None:
    connection.execute(people.insert(), person._asdict())


def update(connection: Connection, person: str, **fields: object) -> None:
    connection.execute(people.update().where(people.c.id == person).values(**fields))


def add_rating_gain(
    connection: Connection, person: str, gain: float, deviation: float, at: float
) -> None:
    """It adds to the stored rating, since two of a person's games may end at once."""
    update(connection, person, rating=people.c.rating + gain, deviation=deviation, rated_at=at)
