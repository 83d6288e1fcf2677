"""Finds the games of a collection that a filter accepts."""

import heapq
import json
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from regence.collection.filters import Filter
from regence.collection.openings import Opening
from regence.collection.player_names import may_be_the_same, readings_of
from regence.collection.store import index
from regence.collection.store.rows import record_from
from regence.pgn.parser.lenient_tokens import RESULTS
from regence.pgn.record import Record

_AMONG = "IN (SELECT value FROM json_each(?))"
_LATEST = "date + CASE 0 WHEN date % 10000 THEN 9999 WHEN date % 100 THEN 99 ELSE 0 END"
_CHUNK = 500
# A date tag that does not start with a year and a dot, as a standard one does.
_AMBIGUOUS_DATE = '*Date":"????[^.]*'

# The greatest comes first.
ORDERS = {
    "added": "-id",
    "date": "ifnull(date, 0)",
    "rating": "ifnull(white_rating, 0) + ifnull(black_rating, 0)",
}


class Hit(NamedTuple):
    id: int
    result: int
    ratings: tuple[int | None, int | None]  # Black's first, so that a colour is its index
    record: Record | None  # if the moves had to be looked at
    ply: int


def spellings(connection: sqlite3.Connection, name: str) -> dict[int, str]:
    """The stored names that may be this player's, by their ids."""
    candidates = connection.execute(
        f"SELECT id, name FROM surnames JOIN players ON id = player WHERE sound {_AMONG}",
        (json.dumps([surname for surname, _ in readings_of(name)]),),
    )
    return {player: stored for player, stored in candidates if may_be_the_same(name, stored)}


class Search:
    def __init__(self, connection: sqlite3.Connection, wanted: Filter) -> None:
        self._connection, self._wanted = connection, wanted
        self._conditions = list(self._list_conditions())
        self._keys = wanted._material_keys if wanted._key is None else [wanted._key]

    def ranked(self, order: str) -> Generator[Hit, None, None]:
        """A game is played through only when its turn comes."""
        if order == "added":
            yield from self.hits()
            return
        ranks = [
            row
            for ids in self._candidates(None)
            for row in self._select(f"-({ORDERS[order]}), id", "games", ids)
        ]
        heapq.heapify(ranks)
        while ids := [heapq.heappop(ranks)[1] for _ in range(min(len(ranks), _CHUNK // 10))]:
            found = {hit.id: hit for hit in self.hits(among=ids)}
            yield from (found[game] for game in ids if game in found)

    def count(self) -> int:
        if self._keys or self._wanted._reads_other_tags:
            return sum(1 for _ in self.hits())
        return int(self._select("count(*)", "games", None).fetchone()[0])

    def hits(self, among: Iterable[int] | None = None) -> Iterator[Hit]:
        """In the order in which they were added."""
        wanted, replays = self._wanted, bool(self._keys)
        columns = "id, result, black_rating, white_rating"
        columns += ", start, moves" if replays else ", NULL, NULL"
        columns += ", tags" if wanted._reads_other_tags else ", NULL"
        tables = (
            "games CROSS JOIN scores USING (id)" if replays or wanted._reads_other_tags else "games"
        )
        for ids in self._candidates(among):
            for game, result, black, white, start, line, tags in self._select(columns, tables, ids):
                if tags and not wanted._accepts_other_tags(json.loads(tags)):
                    continue
                record = record_from(start, line) if replays else None
                ply = 0 if record is None else wanted._reached_in(record)
                if ply is not None:
                    yield Hit(game, result, (black, white), record, ply)

    def _select(self, columns: str, tables: str, ids: list[int] | None) -> sqlite3.Cursor:
        conditions = self._conditions + (
            [] if ids is None else [(f"id {_AMONG}", [json.dumps(ids)])]
        )
        where = " AND ".join(text for text, _ in conditions) or "1"
        return self._connection.execute(
            f"SELECT {columns} FROM {tables} WHERE {where} ORDER BY id",
            [value for _, values in conditions for value in values],
        )

    def _candidates(self, among: Iterable[int] | None) -> Iterator[list[int] | None]:
        """Chunks of ids, or None for all games. A player's few are best played through."""
        wanted = self._wanted
        if among is None and (not self._keys or wanted._players or wanted.white or wanted.black):
            yield None
            return
        ids = self._indexed() if among is None else iter(among)
        while chunk := list(islice(ids, _CHUNK)):
            yield chunk

    def _indexed(self) -> Iterator[int]:
        connection = self._connection
        for segment, _ in index.segments(connection):
            found = (index.games_with(connection, segment, key) for key in self._keys)
            yield from sorted({game for games in found for game in games})
        yield from index.unindexed(connection)

    def _list_conditions(self) -> Iterator[tuple[str, list[Any]]]:
        wanted = self._wanted
        for name in wanted._players:
            yield f"(white {_AMONG} OR black {_AMONG})", [self._ids_of(name)] * 2
        for column, player in (("white", wanted.white), ("black", wanted.black)):
            if player is not None:
                yield f"{column} {_AMONG}", [self._ids_of(player)]
        if wanted.min_rating is not None or wanted.max_rating is not None:
            for column in ("white_rating", "black_rating"):
                yield (
                    f"{column} >= ? AND {column} < ?",
                    [wanted._ratings.start, wanted._ratings.stop],
                )
        if wanted._dates:
            yield (
                f"(date >= ? AND {_LATEST} <= ? OR id {_AMONG})",
                [*wanted._dates, json.dumps(self._ambiguously_dated(*wanted._dates))],
            )
        if wanted._result:
            yield "result = ?", [RESULTS.index(wanted._result)]
        if wanted.min_plies is not None or wanted.max_plies is not None:
            yield "plies >= ? AND plies < ?", [wanted._plies.start, wanted._plies.stop]
        if wanted.event is not None:
            events = self._connection.execute("SELECT id, name FROM events")
            ids = [event for event, name in events if wanted._accepts_event(name)]
            yield f"event {_AMONG}", [json.dumps(ids)]
        if wanted._names_an_opening:
            openings = self._connection.execute("SELECT id, name FROM openings")
            ids = [
                at for at, name in openings if wanted._accepts_opening(Opening(name[:3], name[4:]))
            ]
            yield f"opening {_AMONG}", [json.dumps(ids)]

    def _ambiguously_dated(self, since: int, until: int) -> list[int]:
        """Games with a date such as 6/4/2021, if both readings are in the period.

        Their column has at most the year, which is enough unless the period has only part of it.
        """
        first_year = since - since % 10_000 if since % 10_000 else None
        last_year = until - until % 10_000 if until % 10_000 != 9999 else None
        candidates = self._connection.execute(
            "SELECT id, tags FROM games CROSS JOIN scores USING (id)"
            " WHERE (date IS NULL OR date IN (?, ?)) AND tags GLOB ?",
            (first_year, last_year, _AMBIGUOUS_DATE),
        )
        return [game for game, tags in candidates if self._wanted._accepts_date(json.loads(tags))]

    def _ids_of(self, name: str) -> str:
        return json.dumps(list(spellings(self._connection, name)))
