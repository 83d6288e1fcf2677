"""Queries about the emails that have yet to be sent."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from regence.board.piece import Color
from regence.server.storage.tables import claims, outbox, people
from regence.server.tokens import new_id

_BATCH_SIZE = 50
_IS_CONFIRMATION = outbox.c.game.is_(None)


class QueuedEmail(NamedTuple):
    id: str
    game: str | None  # None if it asks the person to confirm their address
    person: str
    subject: str
    text: str
    tries: int

    @property
    def is_confirmation(self) -> bool:
        return self.game is None


def queue_for_seat(connection: Connection, game: str, side: Color, subject: str, text: str) -> None:
    """Queue an email to each holder of the seat who has a confirmed address.

    It replaces any unsent email about the game.
    """
    connection.execute(outbox.delete().where(outbox.c.game == game))
    holders = (
        select(people.c.id)
        .join_from(claims, people, claims.c.holder == people.c.id)
        .where(claims.c.game == game, claims.c.side == side, people.c.email_status == "confirmed")
    )
    for person in connection.scalars(holders).all():
        _add(connection, QueuedEmail(new_id(), game, person, subject, text, 0))


def queue_confirmation(connection: Connection, person: str) -> None:
    """Its words are fixed, and are filled in when it is sent."""
    connection.execute(outbox.delete().where(outbox.c.person == person, _IS_CONFIRMATION))
    _add(connection, QueuedEmail(new_id(), None, person, "", "", 0))


def _add(connection: Connection, email: QueuedEmail) -> None:
    connection.execute(outbox.insert(), email._asdict() | {"due": 0})


def count_confirmations(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_IS_CONFIRMATION)) or 0


def remove_all(connection: Connection, person: str) -> None:
    connection.execute(outbox.delete().where(outbox.c.person == person))


def list_due(connection: Connection, now: float) -> list[QueuedEmail]:
    """An email about a game waits while its address is unconfirmed."""
    may_go = _IS_CONFIRMATION | (people.c.email_status != "unconfirmed")
    query = select(*outbox.c[*QueuedEmail._fields]).join(people).where(outbox.c.due <= now, may_go)
    return list(
        map(QueuedEmail._make, connection.execute(query.order_by(outbox.c.due).limit(_BATCH_SIZE)))
    )


def is_queued(connection: Connection, email: QueuedEmail) -> bool:
    return connection.scalar(select(outbox.c.id).where(outbox.c.id == email.id)) is not None


def postpone(connection: Connection, email: QueuedEmail, until: float, tries: int) -> None:
    connection.execute(
        outbox.update().where(outbox.c.id == email.id).values(tries=tries, due=until)
    )


def remove(connection: Connection, email: QueuedEmail) -> None:
    connection.execute(outbox.delete().where(outbox.c.id == email.id))
