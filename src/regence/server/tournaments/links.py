"""Players' personal links to an online tournament, and the seats that they open.

Only their hashes are stored. To be printed again, each is made anew from its salt and the
server's secret. If the secret has changed, the player gets a further link, and both work.
"""

from collections import defaultdict

from sqlalchemy import Connection, select

from regence.board.piece import COLOR_NAMES, COLORS, Color
from regence.server.errors import conflict, forbidden
from regence.server.storage import claims, tables, tournaments
from regence.server.storage.claims import Claim
from regence.server.storage.tournaments import Pass
from regence.server.tokens import derived_token, hash_token, new_token
from regence.server.tournaments.service import load
from regence.tournament.model import Player, Tournament

MAX_DEVICES = 50  # that follow one personal link


def seats_in(event: Tournament) -> dict[int | None, list[tuple[str, Color]]]:
    """For each player, their games on this server."""
    seats = defaultdict(list)
    for _, _, pairing in event.pairings():
        if pairing.game:
            seats[pairing.white].append((pairing.game, True))
            seats[pairing.black].append((pairing.game, False))
    return seats


def annulled_seats(connection: Connection, event: Tournament, name: str) -> set[tuple[str, Color]]:
    """In games that were dropped to be played again. Only the name shows whose they are."""
    paired, row = {pairing.game for _, _, pairing in event.pairings()}, tables.games.c
    query = select(row.id, row.summary).where(row.tournament == event.id)
    return {
        (game, side)
        for game, summary in connection.execute(query)
        for side in COLORS
        if game not in paired and summary[COLOR_NAMES[side]]["name"] == name
    }


def holders(connection: Connection, id: str) -> dict[int, set[Claim]]:
    """For each player: their links, and everybody who has followed one. The sides are not set."""
    found = defaultdict(set)
    for link in tournaments.passes_of(connection, id):
        found[link.player].add(Claim(link.hash, True, "pass"))
    for person, player in tournaments.entrants_of(connection, id).items():
        found[player].add(Claim(person, True, "person"))
    return found


def printable(connection: Connection, id: str, secret: str) -> dict[int, str]:
    """The token of each player who has one that this secret gives."""
    made = ((it, derived_token(secret, it.salt)) for it in tournaments.passes_of(connection, id))
    return {link.player: token for link, token in made if hash_token(token) == link.hash}


def complete(connection: Connection, changed: set[str], id: str, secret: str) -> dict[int, str]:
    """As `printable`, once those who had none have been given one."""
    event, tokens = load(connection, id)[1], printable(connection, id, secret)
    seats, new = seats_in(event), []
    for player in event.players:
        if player.id not in tokens:
            salt = new_token()
            tokens[player.id] = derived_token(secret, salt)
            new.append(Pass(player.id, hash_token(tokens[player.id]), salt))
            _grant(connection, changed, seats[player.id], Claim(new[-1].hash, True, "pass"))
    tournaments.add_passes(connection, id, new)
    return tokens


def player_of(connection: Connection, event: Tournament, token: str) -> Player:
    player = tournaments.player_with_pass(connection, event.id, hash_token(token))
    if player is None or player not in event.by_id():
        raise forbidden("That link is not valid any more. Ask the organiser for a new one.")
    return event.player(player)


def follow(connection: Connection, changed: set[str], id: str, token: str, person: str) -> None:
    """Make the person that player, and no other: pupils share computers."""
    event = load(connection, id)[1]
    player = player_of(connection, event, token).id
    entrants = tournaments.entrants_of(connection, id)
    if entrants.get(person) != player:
        if list(entrants.values()).count(player) >= MAX_DEVICES:
            raise conflict("That link has been used on too many devices. Ask for a new one.")
        unfollow(connection, changed, id, person)
        tournaments.add_entrant(connection, id, person, player)
    _grant(connection, changed, seats_in(event)[player], Claim(person, True, "person"))


def unfollow(connection: Connection, changed: set[str], id: str, person: str) -> None:
    _revoke(connection, changed, id, [person])
    tournaments.remove_entrant(connection, id, person)


def end(connection: Connection, changed: set[str], id: str, player: int) -> None:
    """The player's links, and the seats of all who followed them, in finished games too."""
    _revoke(connection, changed, id, [it.holder for it in holders(connection, id)[player]])
    tournaments.remove_passes(connection, id, player)


def end_all(connection: Connection, changed: set[str], id: str) -> None:
    played = select(tables.games.c.id).where(tables.games.c.tournament == id)
    changed.update(claims.revoke(connection, tables.claims.c.game.in_(played)))
    for table in (tables.passes, tables.entrants):
        connection.execute(table.delete().where(table.c.tournament == id))


def _grant(
    connection: Connection, changed: set[str], seats: list[tuple[str, Color]], claim: Claim
) -> None:
    for game, side in seats:
        claims.grant(connection, game, claim._replace(side=side))
        claims.mark_changed(connection, [game])
        changed.add(game)


def _revoke(connection: Connection, changed: set[str], id: str, held_by: list[str]) -> None:
    played = select(tables.games.c.id).where(tables.games.c.tournament == id)
    which = tables.claims.c.holder.in_(held_by), tables.claims.c.game.in_(played)
    changed.update(claims.revoke(connection, *which))
