"""Queries about tournaments and clubs."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, func, select

from regence.server.errors import WriteConflict, not_found
from regence.server.games.schemas import GameSummary
from regence.server.storage import tables
from regence.server.storage.tables import arbiters, clubs, entrants, passes, tournaments, unscored

FINISHED = "Finished"  # a tournament's standing in its stored listing


class Head(NamedTuple):
    """All that is stored of a tournament but the tournament itself."""

    id: str
    person: str  # its organiser
    revision: int
    due: float | None
    listed: bool = False  # its games are in the lobby


class Pass(NamedTuple):
    """A player's personal link."""

    player: int
    hash: str
    salt: str


class KeptClub(NamedTuple):
    id: str
    person: str
    name: str
    revision: int
    body: str


def head(connection: Connection, id: str) -> Head | None:
    row = connection.execute(
        select(*tournaments.c[*Head._fields]).where(tournaments.c.id == id)
    ).first()
    return Head._make(row) if row else None


def head_of(connection: Connection, id: str) -> Head:
    if found := id.isalnum() and head(connection, id):
        return found
    raise not_found("There is no such tournament on this server.")


def body(connection: Connection, id: str) -> str:
    return str(connection.scalar(select(tournaments.c.body).where(tournaments.c.id == id)))


def put(connection: Connection, table: Table, fields: dict[str, Any]) -> None:
    """A tournament or a club, in its next revision."""
    if fields["revision"] == 1:
        connection.execute(table.insert(), fields)
        return
    same = table.c.id == fields["id"], table.c.revision == fields["revision"] - 1
    changed = {name: value for name, value in fields.items() if name not in ("id", "person")}
    if not connection.execute(table.update().where(*same).values(**changed)).rowcount:
        raise WriteConflict


def count(connection: Connection, table: Table, person: str) -> int:
    return connection.scalar(select(func.count()).where(table.c.person == person)) or 0


def remove(connection: Connection, id: str) -> None:
    for table in (arbiters, entrants, passes, unscored):
        connection.execute(table.delete().where(table.c.tournament == id))
    connection.execute(tournaments.delete().where(tournaments.c.id == id))


def ids_in(connection: Connection, table: Table, person: str) -> list[str]:
    """The person's tournaments or clubs; or the tournaments that they arbitrate or play in."""
    id = table.c.tournament if table in (arbiters, entrants) else table.c.id
    return list(connection.scalars(select(id).where(table.c.person == person)))


def mentioning(connection: Connection, text: str) -> list[str]:
    """The tournaments whose stored form has this text."""
    query = select(tournaments.c.id).where(tournaments.c.body.contains(text, autoescape=True))
    return list(connection.scalars(query))


def of_person(connection: Connection, person: str) -> list[Any]:
    """Those that he organises, arbitrates or plays in, the latest first."""
    his = tournaments.c.person == person
    for table in (arbiters, entrants):
        his |= tournaments.c.id.in_(select(table.c.tournament).where(table.c.person == person))
    query = select(tournaments.c.listing).where(his).order_by(tournaments.c.updated.desc())
    return list(connection.scalars(query))


def being_played_by(connection: Connection, person: str) -> list[tuple[Head, int, float]]:
    """The unfinished ones, each with the person's player and the time of its last change."""
    columns = entrants.c.player, tournaments.c.updated, *tournaments.c[*Head._fields]
    is_unfinished = tournaments.c.listing["standing"].as_string() != FINISHED
    query = select(*columns).join_from(entrants, tournaments)
    rows = connection.execute(query.where(entrants.c.person == person, is_unfinished))
    return [(Head._make(head), player, updated) for player, updated, *head in rows]


def arbiters_of(connection: Connection, id: str) -> dict[str, str]:
    """Each person's name."""
    people = tables.people
    query = select(people.c.id, people.c.name).join_from(arbiters, people)
    return dict(connection.execute(query.where(arbiters.c.tournament == id)).all())


def set_arbiter(connection: Connection, id: str, person: str, is_one: bool) -> None:
    connection.execute(
        arbiters.delete().where(arbiters.c.tournament == id, arbiters.c.person == person)
    )
    if is_one:
        connection.execute(arbiters.insert(), {"tournament": id, "person": person})


def passes_of(connection: Connection, id: str) -> list[Pass]:
    query = select(*passes.c[*Pass._fields]).where(passes.c.tournament == id)
    return list(map(Pass._make, connection.execute(query)))


def player_with_pass(connection: Connection, id: str, hashed: str) -> int | None:
    query = select(passes.c.player).where(passes.c.tournament == id, passes.c.hash == hashed)
    player: int | None = connection.scalar(query)
    return player


def add_passes(connection: Connection, id: str, new: list[Pass]) -> None:
    if new:
        connection.execute(passes.insert(), [{"tournament": id, **it._asdict()} for it in new])


def remove_passes(connection: Connection, id: str, player: int) -> None:
    """Whoever came by one of them is forgotten."""
    for table in (passes, entrants):
        connection.execute(table.delete().where(table.c.tournament == id, table.c.player == player))


def entrants_of(connection: Connection, id: str) -> dict[str, int]:
    query = select(entrants.c.person, entrants.c.player).where(entrants.c.tournament == id)
    return dict(connection.execute(query).all())


def player_of(connection: Connection, id: str, person: str) -> int | None:
    his = entrants.c.tournament == id, entrants.c.person == person
    player: int | None = connection.scalar(select(entrants.c.player).where(*his))
    return player


def remove_entrant(connection: Connection, id: str, person: str) -> None:
    connection.execute(
        entrants.delete().where(entrants.c.tournament == id, entrants.c.person == person)
    )


def add_entrant(connection: Connection, id: str, person: str, player: int) -> None:
    connection.execute(entrants.insert(), {"tournament": id, "person": person, "player": player})


def await_result(connection: Connection, id: str, game: str) -> None:
    connection.execute(unscored.insert(), {"tournament": id, "game": game})


def scored(connection: Connection, game: str) -> None:
    connection.execute(unscored.delete().where(unscored.c.game == game))


def summary_of(connection: Connection, game: str) -> GameSummary | None:
    query = select(tables.games.c.summary).where(tables.games.c.id == game)
    summary: GameSummary | None = connection.scalar(query)
    return summary


def ended_games(connection: Connection, id: str) -> list[Any]:
    """The summaries of those that are over, and not yet scored."""
    games = tables.games
    query = select(games.c.summary).join_from(unscored, games).where(games.c.status == "over")
    return list(
        connection.scalars(query.where(unscored.c.tournament == id).order_by(games.c.updated))
    )


def needing_care(connection: Connection, seconds: float) -> set[str]:
    """Those with a game to score, or a round to start."""
    status = select(tables.games.c.status).where(tables.games.c.id == unscored.c.game)
    ended = select(unscored.c.tournament).where(status.scalar_subquery() == "over")
    return set(
        connection.scalars(
            ended.union(select(tournaments.c.id).where(tournaments.c.due <= seconds))
        )
    )


def club(connection: Connection, id: str) -> KeptClub | None:
    row = connection.execute(select(*clubs.c[*KeptClub._fields]).where(clubs.c.id == id)).first()
    return KeptClub._make(row) if row else None


def club_revision(connection: Connection, id: str) -> int | None:
    revision: int | None = connection.scalar(select(clubs.c.revision).where(clubs.c.id == id))
    return revision


def club_of(connection: Connection, id: str) -> KeptClub:
    if found := id.isalnum() and club(connection, id):
        return found
    raise not_found("You have no such club on this server.")


def clubs_of(connection: Connection, person: str) -> list[Any]:
    query = select(clubs.c.id, clubs.c.name).where(clubs.c.person == person).order_by(clubs.c.name)
    return [row._asdict() for row in connection.execute(query)]


def remove_club(connection: Connection, id: str) -> None:
    connection.execute(clubs.delete().where(clubs.c.id == id))


def hand_over(connection: Connection, guest: str, person: str) -> None:
    """Where the person is already one of the players, he stays that one."""
    for table in (tournaments, clubs):
        connection.execute(table.update().where(table.c.person == guest).values(person=person))
    his = entrants.alias()
    is_new = entrants.c.tournament.not_in(select(his.c.tournament).where(his.c.person == person))
    connection.execute(
        entrants.update().where(entrants.c.person == guest, is_new).values(person=person)
    )
