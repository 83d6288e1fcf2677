"""Queries about people."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from regence.server.storage.tables import claims, games, people, sessions


class Person(NamedTuple):
    id: str
    name: str
    account: str | None = None
    password: str | None = None
    email: str | None = None
    rating: float | None = None
    deviation: float | None = None
    rated_at: float | None = None


def _one(connection: Connection, condition: ColumnElement[bool]) -> Person | None:
    row = connection.execute(select(*people.c[*Person._fields]).where(condition)).first()
    return Person._make(row) if row else None


def with_id(connection: Connection, person: str) -> Person | None:
    return _one(connection, people.c.id == person)


def with_account(connection: Connection, account: str) -> Person | None:
    return _one(connection, people.c.account == account)


def with_session(connection: Connection, hashed: str) -> Person | None:
    owner = select(sessions.c.person).where(sessions.c.hash == hashed)
    return _one(connection, people.c.id == owner.scalar_subquery())


def add(connection: Connection, person: Person) -> None:
    connection.execute(people.insert(), person._asdict())


def change(connection: Connection, person: str, **fields: object) -> None:
    connection.execute(people.update().where(people.c.id == person).values(**fields))


def rate(connection: Connection, person: str, gain: float, deviation: float, at: float) -> None:
    """By a gain, since two of his games may end at once."""
    change(connection, person, rating=people.c.rating + gain, deviation=deviation, rated_at=at)


def open_session(connection: Connection, person: str, hashed: str) -> None:
    connection.execute(sessions.insert(), {"hash": hashed, "person": person})


def close_session(connection: Connection, hashed: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.hash == hashed))


def close_sessions(connection: Connection, person: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.person == person))


def hand_over_games(connection: Connection, guest: str, person: str) -> list[str]:
    """Return the games. One in which the person already has a seat stays the guest's."""
    his = claims.alias()
    brought = (
        claims.c.holder == guest,
        claims.c.game.not_in(select(his.c.game).where(his.c.holder == person)),
    )
    ids = list(connection.scalars(select(claims.c.game).where(*brought)))
    for game in ids:
        revised = games.update().where(games.c.id == game).values(revision=games.c.revision + 1)
        connection.execute(revised)
        mine = claims.c.holder == guest, claims.c.game == game
        connection.execute(claims.update().where(*mine).values(holder=person))
    return ids
