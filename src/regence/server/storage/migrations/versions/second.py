"""Claims know where they came from, links are hashed, and addresses need confirming.

It uses no code of the server's, which later releases may change.
"""

import hashlib
import json
import secrets
from collections import Counter, defaultdict
from itertools import groupby
from typing import Any

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    false,
    select,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    connection = op.get_bind()
    passes = connection.exec_driver_sql("SELECT tournament, player, token FROM passes").all()
    _change_the_tables()
    (metadata := MetaData()).reflect(connection)
    tables = dict(metadata.tables)
    for tournament, player, token in passes:
        row = {"tournament": tournament, "player": player, "hash": _hash(token), "salt": ""}
        connection.execute(tables["passes"].insert(), row)
    games = tables["games"]
    connection.execute(games.update().values(tournament=games.c.terms["tournament"].as_string()))
    _trace_claims(connection, tables)
    _name_chat_lines(connection, tables)
    _ask_for_confirmations(connection, tables)
    mark_corrected_games(connection, tables)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _change_the_tables() -> None:
    added: dict[str, list[Column[Any]]] = {
        "people": [Column("email_status", String, nullable=False, server_default="unconfirmed")],
        "sessions": [
            Column("created", Double),
            Column("user_agent", String),
            Column("is_owner", Boolean, nullable=False, server_default=false()),
        ],
        "games": [
            Column("tournament", String, index=True),
            Column("edition", Integer, nullable=False, server_default="0"),
        ],
        "claims": [
            Column("parent", String, index=True),
            Column("session", String, index=True),
            Column("created", Double),
        ],
        "tournaments": [Column("listed", Boolean, nullable=False, server_default=false())],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    with op.batch_alter_table("outbox") as outbox:
        outbox.alter_column("game", existing_type=String, nullable=True)
    op.drop_table("passes")
    op.create_table(
        "passes",
        Column("tournament", String, ForeignKey("tournaments.id"), primary_key=True),
        Column("hash", String, primary_key=True),
        Column("player", Integer, nullable=False),
        Column("salt", String, nullable=False),
    )
    op.create_table("notices", Column("id", String, primary_key=True))
    op.create_table(
        "owner_keys",
        Column("hash", String, primary_key=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table(
        "chat_authors",
        Column("game", String, ForeignKey("games.id"), primary_key=True),
        Column("person", String, primary_key=True, index=True),
    )
    op.create_table(
        "mail_links",
        Column("hash", String, primary_key=True),
        Column("purpose", String, nullable=False),
        Column("letter", String, nullable=False),
        Column("mailbox", String, nullable=False, index=True),
        Column("person", String, index=True),
        Column("created", Double, nullable=False, index=True),
    )
    op.create_table("unsubscribed", Column("mailbox", String, primary_key=True))


def _trace_claims(connection: Connection, tables: dict[str, Table]) -> None:
    """Give each claim to the person who took the seat, so that a new password ends it."""
    claims, games, log, people = (tables[name] for name in ("claims", "games", "log", "people"))
    persons = {
        row.id: row for row in connection.execute(select(*people.c["id", "name", "account"]))
    }
    passes = set(connection.scalars(select(tables["passes"].c.hash)))
    entrants = set(connection.execute(select(*tables["entrants"].c["tournament", "person"])))
    sitting = select(log.c.game, log.c.side, log.c.body).where(log.c.kind == "seat")
    seats = {(game, side): seat for game, side, seat in connection.execute(sitting)}
    query = select(claims, games.c.tournament, games.c.status).join_from(claims, games)
    rows = connection.execute(query.order_by(claims.c.game, claims.c.side, claims.c.holder)).all()
    traced = []
    for game, of_game in groupby(rows, lambda row: row.game):
        held = list(of_game)
        sitters = {}
        for side in (False, True):
            holders = [
                persons[claim.holder]
                for claim in held
                if claim.side == side and claim.holder in persons
            ]
            sitters[side] = _sitters(holders, seats.get((game, side), {}))
        tokens = Counter(claim.side for claim in held if claim.kind == "token")
        for row in held:
            kind, parent = row.kind, next(iter(sitters[row.side]), None)
            if kind == "invitation":
                parent = next(iter(sitters[not row.side]), None)
            elif row.holder in passes:
                kind, parent = "pass", None
            elif row.holder in sitters[row.side] or (row.tournament, row.holder) in entrants:
                parent = None
            elif kind == "token" and row.tournament and row.status == "over":
                continue  # a link that was replaced, or whose tournament was deleted
            elif kind == "token" and tokens[row.side] > 1:
                kind = "link"  # one of them came with the seat, but nothing says which
            claim = {"game": game, "holder": row.holder, "side": row.side}
            traced.append(claim | {"kind": kind, "parent": parent})
    connection.execute(claims.delete())
    if traced:
        connection.execute(claims.insert(), traced)


def _sitters(holders: list[Any], seat: dict[str, Any]) -> list[str]:
    """Which of those who hold a seat may have taken it. The others came by a personal link."""
    signed_in = [person for person in holders if person.id == seat.get("account")]
    namesakes = [person for person in holders if person.name == seat.get("name")]
    # A guest who has registered since then has another name.
    accounts = [person for person in holders if person.account]
    return [person.id for person in signed_in or namesakes or accounts or holders]


def _name_chat_lines(connection: Connection, tables: dict[str, Table]) -> None:
    """Each line gets an id. A spectator's gets its author, if only one person has that name."""
    games, log, people = tables["games"], tables["log"], tables["people"]
    by_name = defaultdict(list)
    for id, name in connection.execute(select(people.c.id, people.c.name)):
        by_name[name].append(id)
    other = games.c.terms["other"].as_string().label("other")
    query = select(log, other).join_from(log, games).where(log.c.kind == "chat")
    rows = connection.execute(query.order_by(log.c.game, log.c.number)).all()
    ids = defaultdict[tuple[str, int], str](lambda: secrets.token_hex(6))
    authors = set()
    for game, lines in groupby(rows, lambda row: row.game):
        for place, line in enumerate(lines):
            namesakes = by_name[line.body["name"]] if line.side is None else []
            person = namesakes[0] if len(namesakes) == 1 else None
            # Both boards of bughouse have every line, under one id.
            body = line.body | {"id": ids[min(game, line.other or game), place], "person": person}
            this = log.c.game == game, log.c.number == line.number
            connection.execute(log.update().where(*this).values(body=body))
            if person:
                authors.add((game, person))
    for game, person in authors:
        connection.execute(tables["chat_authors"].insert(), {"game": game, "person": person})


def _ask_for_confirmations(connection: Connection, tables: dict[str, Table]) -> None:
    """Otherwise a correspondence player's mail would stop without a word."""
    people = tables["people"]
    for person in connection.scalars(select(people.c.id).where(people.c.email.is_not(None))).all():
        letter = {"id": secrets.token_hex(6), "person": person, "subject": "", "text": ""}
        connection.execute(tables["outbox"].insert(), letter | {"tries": 0, "due": 0})


def mark_corrected_games(connection: Connection, tables: dict[str, Table]) -> None:
    """The first release kept a corrected result from its game. The server now passes it on."""
    games, tournaments, unscored = tables["games"], tables["tournaments"], tables["unscored"]
    in_the_game = {"1-0": "1-0", "+-": "1-0", "0-1": "0-1", "-+": "0-1", "1/2-1/2": "1/2-1/2"}
    is_scored = games.c.status == "over", games.c.id.not_in(select(unscored.c.game))
    for id in connection.scalars(select(tournaments.c.id)).all():
        body = connection.execute(select(tournaments.c.body).where(tournaments.c.id == id))
        rounds = json.loads(body.scalar_one())["tournament"]["rounds"]
        results = {
            pairing["game"]: pairing["result"] for round in rounds for pairing in round["pairings"]
        }
        played = select(games.c.id, games.c.summary).where(games.c.tournament == id, *is_scored)
        for game, summary in connection.execute(played).all():
            if summary["result"] != in_the_game.get(results.get(game, ""), "*"):
                connection.execute(unscored.insert(), {"tournament": id, "game": game})
