"""Mail that has yet to be sent."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from regence.board.piece import Color
from regence.server.storage.tables import claims, outbox, people
from regence.server.tokens import new_id


class Letter(NamedTuple):
    id: str
    subject: str
    text: str
    tries: int
    email: str | None


def post(connection: Connection, game: str, side: Color, subject: str, text: str) -> None:
    """To all who hold the seat and have given an address. It replaces the game's unsent mail."""
    connection.execute(outbox.delete().where(outbox.c.game == game))
    holders = (
        select(people.c.id)
        .join_from(claims, people, claims.c.holder == people.c.id)
        .where(claims.c.game == game, claims.c.side == side, people.c.email.is_not(None))
    )
    for person in connection.scalars(holders).all():
        letter = {"id": new_id(), "game": game, "person": person, "subject": subject, "text": text}
        connection.execute(outbox.insert(), letter | {"tries": 0, "due": 0})


def due_by(connection: Connection, now: float) -> list[Letter]:
    query = select(*outbox.c["id", "subject", "text", "tries"], people.c.email).join(people)
    due = query.where(outbox.c.due <= now).order_by(outbox.c.due).limit(50)
    return list(map(Letter._make, connection.execute(due)))


def settle(connection: Connection, letter: Letter, again: float | None) -> None:
    """`again` is when to try once more, if at all."""
    this = outbox.c.id == letter.id
    later = outbox.update().where(this).values(tries=letter.tries + 1, due=again)
    connection.execute(outbox.delete().where(this) if again is None else later)
