"""Mail that has yet to be sent."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from regence.board.piece import Color
from regence.server.storage.tables import claims, outbox, people
from regence.server.tokens import new_id

_IS_CONFIRMATION = outbox.c.game.is_(None)


class Letter(NamedTuple):
    id: str
    game: str | None  # None if it asks the person to confirm their address
    person: str
    subject: str
    text: str
    tries: int


def post(connection: Connection, game: str, side: Color, subject: str, text: str) -> None:
    """To all who hold the seat and have a confirmed address. It replaces the game's unsent mail."""
    connection.execute(outbox.delete().where(outbox.c.game == game))
    holders = (
        select(people.c.id)
        .join_from(claims, people, claims.c.holder == people.c.id)
        .where(claims.c.game == game, claims.c.side == side, people.c.email_status == "confirmed")
    )
    for person in connection.scalars(holders).all():
        _add(connection, Letter(new_id(), game, person, subject, text, 0))


def post_confirmation(connection: Connection, person: str) -> None:
    """Its words are fixed, and are filled in when it is sent."""
    connection.execute(outbox.delete().where(outbox.c.person == person, _IS_CONFIRMATION))
    _add(connection, Letter(new_id(), None, person, "", "", 0))


def _add(connection: Connection, letter: Letter) -> None:
    connection.execute(outbox.insert(), letter._asdict() | {"due": 0})


def count_confirmations(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_IS_CONFIRMATION)) or 0


def remove_for(connection: Connection, person: str) -> None:
    connection.execute(outbox.delete().where(outbox.c.person == person))


def due_by(connection: Connection, now: float) -> list[Letter]:
    """A letter about a game waits while its address is unconfirmed."""
    may_go = _IS_CONFIRMATION | (people.c.email_status != "unconfirmed")
    query = select(*outbox.c[*Letter._fields]).join(people).where(outbox.c.due <= now, may_go)
    return list(map(Letter._make, connection.execute(query.order_by(outbox.c.due).limit(50))))


def is_waiting(connection: Connection, letter: Letter) -> bool:
    return connection.scalar(select(outbox.c.id).where(outbox.c.id == letter.id)) is not None


def postpone(connection: Connection, letter: Letter, until: float, tries: int) -> None:
    connection.execute(
        outbox.update().where(outbox.c.id == letter.id).values(tries=tries, due=until)
    )


def remove(connection: Connection, letter: Letter) -> None:
    connection.execute(outbox.delete().where(outbox.c.id == letter.id))
