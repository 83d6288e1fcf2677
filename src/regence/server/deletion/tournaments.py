"""Deletes tournaments, clubs, and games that a tournament may know of."""

from collections.abc import Callable

from sqlalchemy import Connection, select

from regence.server.deletion.games import delete_rows, erase_player
from regence.server.errors import conflict, not_found
from regence.server.storage import games, tables, tournaments
from regence.server.tournaments import links
from regence.server.tournaments.service import Amendment, load
from regence.tournament import anonymise as anonymising
from regence.tournament.model import Tournament


def delete_tournament(connection: Connection, changed: set[str], id: str) -> None:
    """With its games, which hold its players' names. A club keeps the ratings that it changed."""
    tournaments.head_of(connection, id)
    played = connection.scalars(select(tables.games.c.id).where(tables.games.c.tournament == id))
    delete_rows(connection, changed, played.all())
    tournaments.remove(connection, id)


def delete_idle_tournament(connection: Connection, changed: set[str], id: str) -> None:
    if any(pairing.is_live for _, _, pairing in load(connection, id)[1].pairings()):
        raise conflict("Some of its games are still being played.")
    delete_tournament(connection, changed, id)


def delete_club(connection: Connection, changed: set[str], id: str) -> None:
    tournaments.remove_club(connection, tournaments.club_of(connection, id).id)


def delete_game(connection: Connection, changed: set[str], id: str) -> None:
    """A tournament keeps its result."""

    def unlink(event: Tournament) -> None:
        for round, board, pairing in event.pairings():
            if pairing.game == id:
                if pairing.is_live:
                    raise conflict("Its tournament needs a result for this game first.")
                pairing.game = None
                event.record("", f"Round {round}, board {board}: the game is deleted.")

    boards = games.boards_of(connection, id)
    tournament = connection.scalar(select(tables.games.c.tournament).where(tables.games.c.id == id))
    if tournament and tournaments.head(connection, tournament):
        amend(connection, tournament, unlink)
    delete_rows(connection, changed, boards)


def erase_entrant(connection: Connection, changed: set[str], id: str, player: int) -> None:
    """The results stay, since the others' standings rest on them."""

    def anonymise(event: Tournament) -> None:
        if player not in event.by_id():
            raise not_found("There is no such player in this tournament.")
        annulled = links.annulled_seats(connection, event, event.player(player).name)
        for game, side in annulled.union(links.seats_in(event)[player]):
            erase_player(connection, changed, game, side)
        anonymising.anonymise(event, event.player(player))

    links.end(connection, changed, id, player)
    amend(connection, id, anonymise)


def amend(connection: Connection, id: str, change: Callable[[Tournament], object]) -> None:
    amendment = Amendment(*load(connection, id), by="")
    change(amendment.event)
    now = connection.execute(select(tables.heartbeat.c.seconds)).scalar_one()
    for step in amendment.sealed(now):
        step(connection)
