"""What the owner can list and delete. The owner's page and `regence owner` both use it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, exists, func, select
from typing_extensions import TypedDict

from regence.collection.player_names import plain
from regence.server.deletion.games import delete_chat_line
from regence.server.deletion.people import delete_person
from regence.server.deletion.tournaments import (
    delete_club,
    delete_game,
    delete_tournament,
    erase_entrant,
)
from regence.server.errors import not_found
from regence.server.storage import games, people, studies, tables
from regence.server.tournaments.service import load
from regence.support.text import counted, folded
from regence.tournament.anonymise import is_anonymous

Kind: TypeAlias = Literal["people", "games", "tournaments", "entrants", "clubs", "studies"]


class Item(TypedDict):
    id: str
    title: str
    detail: str
    updated: float | None  # Unix time


class Line(TypedDict):
    id: str
    name: str
    text: str
    by_spectator: bool


def find(
    connection: Connection, kind: Kind, search: str, offset: int, limit: int | None
) -> list[Item]:
    """Those whose id is `search`, or whose names contain its words."""
    end = None if limit is None else offset + limit
    if kind == "entrants":
        return list(islice(_entrants(connection, search), offset, end))
    query, names, describe = _LISTS[kind]()
    if not search:
        return [describe(row) for row in connection.execute(query.offset(offset).limit(limit))]
    # Compared here, since a database may not know that "É" is the capital of "é".
    wanted = _words_of(search)
    with connection.execute(query.add_columns(*(name.label(None) for name in names))) as rows:
        found = (row for row in rows if row.id == search or _has_words(row[-len(names) :], wanted))
        return [describe(row) for row in islice(found, offset, end)]


def _words_of(search: str) -> list[str]:
    return plain(search).replace(",", " ").split()


def _has_words(texts: Iterable[str | None], words: list[str]) -> bool:
    """In any order and without accents, so that "zoe muller" finds "Müller, Zoë"."""
    text = plain(" ".join(filter(None, texts)))
    return all(word in text for word in words)


def _entrants(connection: Connection, search: str) -> Iterator[Item]:
    """Pupils who play over the board are in tournaments without being people of the server."""
    row, wanted = tables.tournaments.c, _words_of(search)
    query = select(row.id, row.updated).order_by(row.updated.desc())
    for id, updated in connection.execute(query).all():
        event = load(connection, id)[1]
        for player in event.players:
            if _has_words([player.name], wanted) and not is_anonymous(player):
                yield {
                    "id": f"{id}/{player.id}",
                    "title": player.name,
                    "detail": event.regulations.name,
                    "updated": updated,
                }


def chat_of(connection: Connection, game: str) -> list[Line]:
    lines = games.entries_of_kind(connection, games.boards_of(connection, game)[0], "chat")
    return [
        {
            "id": it.body["id"],
            "name": it.body["name"],
            "text": it.body["text"],
            "by_spectator": it.side is None,
        }
        for it in lines.values()
        if it.body["text"]
    ]


def delete_study(connection: Connection, changed: set[str], id: str) -> None:
    studies.remove(connection, studies.with_id(connection, id).id)


class Target(NamedTuple):
    title: str
    delete: Callable[[Connection, set[str]], None]


_DELETABLE: dict[str, tuple[Kind, Callable[..., None]]] = {
    "person": ("people", delete_person),
    "game": ("games", delete_game),
    "tournament": ("tournaments", delete_tournament),
    "club": ("clubs", delete_club),
    "study": ("studies", delete_study),
}


def target(connection: Connection, noun: str, id: str) -> Target:
    """What a command is about to delete. An account's id may be its name."""
    if noun == "line":
        game, _, line = id.partition("/")
        for it in chat_of(connection, game) if line else ():
            if it["id"] == line:
                erase = partial(delete_chat_line, game=game, line=line)
                return Target(f"{it['name']}: {it['text']}", erase)
        raise not_found("There is no such line; `regence owner chat GAME` lists them.")
    if noun == "entrant":
        tournament, _, number = id.partition("/")
        for player in load(connection, tournament)[1].players:
            if str(player.id) == number:
                return Target(player.name, partial(erase_entrant, id=tournament, player=player.id))
        raise not_found("There is no such entrant; `regence owner list entrants` shows the ids.")
    kind, delete = _DELETABLE[noun]
    query, _, describe = _LISTS[kind]()
    row = connection.execute(query.where(query.selected_columns["id"] == id)).first()
    if row:
        return Target(describe(row)["title"], partial(delete, id=id))
    if noun == "person" and (account := people.with_account(connection, folded(id))):
        return Target(account.name, partial(delete, id=account.id))
    raise not_found(f"No {noun} has the id {id!r}; `regence owner list {kind}` shows the ids.")


# The query, the texts that a search looks in, and how a row is shown.
_List: TypeAlias = tuple[Select[Any], list[ColumnElement[Any]], Callable[[Any], Item]]


def _item(row: Row[Any], title: str, *details: object) -> Item:
    detail = " · ".join(str(it) for it in details if it)
    return {
        "id": row.id,
        "title": title,
        "detail": detail,
        "updated": getattr(row, "updated", None),
    }


def _people() -> _List:
    who = tables.people.c
    held = select(func.count(tables.claims.c.game.distinct()))
    played = held.where(tables.claims.c.holder == who.id).scalar_subquery()
    organised = select(func.count()).where(tables.tournaments.c.person == who.id).scalar_subquery()
    is_owner = exists().where(tables.sessions.c.person == who.id, tables.sessions.c.is_owner)
    query = select(who.id, who.name, who.account, who.email).add_columns(
        played.label("games"), organised.label("tournaments"), is_owner.label("is_owner")
    )

    def describe(row: Row[Any]) -> Item:
        return _item(
            row,
            row.name,
            row.is_owner and "Owner",
            "Account" if row.account else "Guest",
            counted(row.games, "game"),
            row.tournaments and f"organises {counted(row.tournaments, 'tournament')}",
            row.email,
        )

    query = query.order_by(who.account.is_(None), func.lower(who.name), who.id)
    return query, [who.name, who.email], describe


def _games() -> _List:
    row = tables.games.c
    names = [row.summary[side, "name"].as_string() for side in ("white", "black")]

    def describe(found: Row[Any]) -> Item:
        game = found.summary
        players = " – ".join(game[side]["name"] or "an empty seat" for side in ("white", "black"))
        standing = game["result"] if game["status"] == "over" else game["status"].capitalize()
        return _item(found, players, standing.replace("*", "No result"), *game["conditions"])

    return select(row.id, row.summary, row.updated).order_by(row.updated.desc()), names, describe


def _made_by_someone(table: Table, title: ColumnElement[Any]) -> _List:
    maker = tables.people.c.name
    query = select(table.c.id, title.label("title"), maker.label("maker")).join(tables.people)
    if "updated" in table.c:
        query = query.add_columns(table.c.updated).order_by(table.c.updated.desc())
    return query.order_by(title), [title, maker], lambda it: _item(it, it.title, f"By {it.maker}")


_LISTS: dict[Kind, Callable[[], _List]] = {
    "people": _people,
    "games": _games,
    "tournaments": lambda: _made_by_someone(
        tables.tournaments, tables.tournaments.c.listing["name"].as_string()
    ),
    "clubs": lambda: _made_by_someone(tables.clubs, tables.clubs.c.name),
    "studies": lambda: _made_by_someone(tables.studies, tables.studies.c.title),
}
