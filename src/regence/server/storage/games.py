"""Queries about games."""

from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from regence.board.piece import Color
from regence.server.storage.tables import claims, games, log, sessions

_LISTED = 100


class Entry(NamedTuple):
    """A line of a game's log. `room.py` says what the kinds are."""

    kind: str
    side: Color | None
    body: Any
    request: str | None = None


class Claim(NamedTuple):
    holder: str
    side: Color
    kind: Literal["token", "person", "invitation"]


class Stored(NamedTuple):
    terms: dict[str, Any]
    start: str
    entries: list[Entry]
    claims: list[Claim]
    revision: int = 0
    keeper: str = ""
    updated: float = 0


def load(
    connection: Connection, game: str, known: int | None = None, entries: int = 0
) -> Stored | None:
    """None if it is not there, or is still at the revision `known`. `entries` are left out."""
    head = select(*games.c["terms", "start", "revision", "keeper", "updated"])
    row = connection.execute(head.where(games.c.id == game, games.c.revision != known)).first()
    if row is None:
        return None
    news = select(*log.c[*Entry._fields]).where(log.c.game == game, log.c.number > entries)
    held = select(*claims.c[*Claim._fields]).where(claims.c.game == game)
    return Stored(
        entries=list(map(Entry._make, connection.execute(news.order_by(log.c.number)))),
        claims=list(map(Claim._make, connection.execute(held))),
        **row._asdict(),
    )


def add(connection: Connection, game: str, terms: dict[str, Any], start: str) -> None:
    """The same change must give it its summary."""
    blank = {"status": "", "turn": True, "updated": 0, "summary": {}, "revision": 0, "keeper": ""}
    row = {"id": game, "terms": terms, "start": start, "simul": terms["simul"]}
    connection.execute(games.insert(), row | blank)


def grant(connection: Connection, game: str, claim: Claim) -> None:
    revoke(connection, game, claim)  # signing in may have given it already
    connection.execute(claims.insert(), {"game": game, **claim._asdict()})


def revoke(connection: Connection, game: str, claim: Claim) -> None:
    same = (claims.c.game == game, claims.c.holder == claim.holder, claims.c.side == claim.side)
    connection.execute(claims.delete().where(*same))


def due_by(connection: Connection, seconds: float) -> list[tuple[str, str]]:
    """Each with its keeper."""
    query = select(games.c.id, games.c.keeper).where(games.c.due <= seconds)
    return list(connection.execute(query).tuples())


def seeks(connection: Connection, attended: list[str]) -> list[Any]:
    """Those by correspondence, and those whose player is there."""
    by_mail = games.c.summary["speed"].as_string() == "correspondence"
    boards = games.alias()
    simuls = select(boards.c.simul).where(boards.c.id.in_(attended))
    listed = by_mail | games.c.id.in_(attended) | games.c.simul.in_(simuls)
    return _latest(connection, listed & (games.c.status == "seeking"), _LISTED)


def in_play(connection: Connection, attended: list[str], most: int) -> list[Any]:
    return _latest(connection, games.c.id.in_(attended) & (games.c.status == "playing"), most)


def _latest(connection: Connection, condition: ColumnElement[bool], most: int) -> list[Any]:
    opened = games.c.terms["created"].as_string()
    query = select(games.c.summary).where(condition).order_by(opened.desc(), games.c.id)
    return list(connection.scalars(query.limit(most)))


def of_simul(connection: Connection, simul: str) -> list[Any]:
    found = connection.scalars(select(games.c.summary).where(games.c.simul == simul))
    return sorted(found, key=lambda summary: summary["board"])


def of_person(
    connection: Connection, person: str, over: bool, offset: int, limit: int
) -> list[tuple[Any, list[Color]]]:
    """Each summary with the person's sides. Those that wait for him come first, then the latest."""
    holds = [func.count().filter(claims.c.side == side) for side in (False, True)]
    to_move = func.count().filter(claims.c.side == games.c.turn, games.c.status == "playing")
    query = (
        select(games.c.summary, *holds)
        .join_from(claims, games)
        .where(claims.c.holder == person, (games.c.status == "over") == over)
        .group_by(games.c.id)
        .order_by(to_move.desc(), games.c.updated.desc())
    )
    return [
        (summary, [side for side in (False, True) if counts[side]])
        for summary, *counts in connection.execute(query.offset(offset).limit(limit))
    ]


def played_by(connection: Connection, hashed: str) -> list[tuple[Any, Any]]:
    """The terms and the summary of each game in play that a seat's or a session's token holds."""
    person = select(sessions.c.person).where(sessions.c.hash == hashed).scalar_subquery()
    held = select(claims.c.game).where((claims.c.holder == hashed) | (claims.c.holder == person))
    query = select(games.c.terms, games.c.summary).where(games.c.id.in_(held))
    return list(connection.execute(query.where(games.c.status == "playing")).tuples())


def any_due_by(connection: Connection, seconds: float) -> bool:
    return connection.scalar(select(games.c.id).where(games.c.due <= seconds).limit(1)) is not None


def never_due(connection: Connection, game: str) -> None:
    connection.execute(games.update().where(games.c.id == game).values(due=None))
