"""Everything that the server keeps about one person, for them to download."""

import json
from dataclasses import asdict
from functools import partial
from typing import Any

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from regence.server.accounts import credentials
from regence.server.accounts.schemas import GameLink, OpenSession
from regence.server.games import export
from regence.server.games.room import Room, build_rooms
from regence.server.games.schemas import GameSummary
from regence.server.games.views import color_name, game_summary
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.storage import games, tables, tournaments
from regence.server.storage.batcher import in_chunks
from regence.server.storage.games import StoredGame
from regence.server.storage.people import Person
from regence.server.storage.store import Store
from regence.server.tournaments.service import load


class Said(TypedDict):
    game: str
    name: str
    text: str


class PlayedGame(TypedDict):
    summary: GameSummary
    sides: list[str]
    pgn: str | None  # None while the moves of Kriegspiel are secret
    chat: list[Said]  # the players'
    conditional_moves: list[list[str]]
    calls_to_the_arbiter: list[str]


class PersonalData(TypedDict):
    person: dict[str, Any]
    sessions: list[OpenSession]
    links: list[GameLink]
    games: list[PlayedGame]
    said_as_spectator: list[Said]
    studies: list[dict[str, Any]]
    entries: list[dict[str, Any]]  # in tournaments that others organise
    arbitrates: list[str]
    tournaments: list[Any]  # each as the file of `regence tournament`
    clubs: list[dict[str, Any]]


async def collect(
    store: Store, pools: ThreadPools, person: Person, address: str | None
) -> PersonalData:
    """In short reads, so that a person with many games holds nothing up."""
    data = await store.read(partial(_short_lists, person=person))
    for ids in in_chunks(await store.read(partial(_game_ids, person=person.id))):
        loaded = await store.read(partial(_load, ids=ids))
        await pools.run(partial(_add_games, data, pools, loaded, person.id, address))
    for id in await store.read(
        partial(tournaments.ids_in, table=tables.entrants, person=person.id)
    ):
        data["entries"] += await store.read(partial(_entries, id=id, person=person.id))
    own = partial(tournaments.ids_in, table=tables.tournaments, person=person.id)
    for id in await store.read(own):
        _, event = await store.read(partial(load, id=id))
        data["tournaments"].append(json.loads(await pools.run(event.to_json)))
    return data


def _short_lists(connection: Connection, person: Person) -> PersonalData:
    studies = select(*tables.studies.c["id", "title", "updated", "pgn"])
    clubs = select(*tables.clubs.c["id", "name", "body"])
    facts = {name: it for name, it in person._asdict().items() if name != "password"}
    return {
        "person": facts,
        "sessions": credentials.sessions_of(connection, person.id, None),
        "links": credentials.links_of(connection, person.id),
        "games": [],
        "said_as_spectator": [],
        "studies": [
            row._asdict()
            for row in connection.execute(studies.where(tables.studies.c.person == person.id))
        ],
        "entries": [],
        "arbitrates": tournaments.ids_in(connection, tables.arbiters, person.id),
        "tournaments": [],
        "clubs": [
            {"id": id, "name": name, "roster": json.loads(body)}
            for id, name, body in connection.execute(
                clubs.where(tables.clubs.c.person == person.id)
            )
        ],
    }


def _game_ids(connection: Connection, person: str) -> list[str]:
    held = select(tables.claims.c.game).where(tables.claims.c.holder == person)
    chatted = select(tables.chat_authors.c.game).where(tables.chat_authors.c.person == person)
    query = select(tables.games.c.id).where(tables.games.c.id.in_(held.union(chatted)))
    return list(connection.scalars(query.order_by(tables.games.c.updated)))


def _load(connection: Connection, ids: list[str]) -> list[dict[str, StoredGame]]:
    left = connection.scalars(select(tables.games.c.id).where(tables.games.c.id.in_(ids))).all()
    return [games.load_boards(connection, id) for id in ids if id in left]


def _add_games(
    data: PersonalData,
    pools: ThreadPools,
    loaded: list[dict[str, StoredGame]],
    person: str,
    address: str | None,
) -> None:
    for boards in loaded:
        room = build_rooms(boards, pools.evaluate, 0)[0]
        if room.sides_of(person):
            data["games"].append(_played(room, boards[room.id], person, address))
        if room.terms.letter != "B":  # both boards of bughouse have every line
            data["said_as_spectator"] += [
                {"game": room.id, "name": line.name, "text": line.text}
                for line in room.chat.of_spectators
                if line.person == person
            ]


def _played(room: Room, stored: StoredGame, person: str, address: str | None) -> PlayedGame:
    sides = room.sides_of(person)
    is_secret = room.game.rules.kriegspiel and not room.game.outcome()
    return {
        "summary": game_summary(room),
        "sides": list(map(color_name, sides)),
        "pgn": None if is_secret else f"{export.pgn_game(room, address)}\n",
        "chat": [
            {"game": room.id, "name": line.name, "text": line.text}
            for line in room.chat.lines.values()
            if line.side is not None and line.text
        ],
        "conditional_moves": [line for side in sides for line in room.plans[side]],
        "calls_to_the_arbiter": [
            it.body["text"] for it in stored.entries if it.kind == "call" and it.side in sides
        ],
    }


def _entries(connection: Connection, id: str, person: str) -> list[dict[str, Any]]:
    """A personal link is no proof of who holds it, so the date of birth and the sex stay out."""
    event = load(connection, id)[1]
    player = event.by_id().get(tournaments.player_of(connection, id, person) or 0)
    if player is None:
        return []
    facts = {name: it for name, it in asdict(player.entrant).items() if name not in ("born", "sex")}
    return [{"tournament": id, "event": event.regulations.name, **facts}]
