"""Finds the games of a collection that a filter accepts."""

import heapq
import json
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from regence.collection import tag_values
from regence.collection.filters import Filter, Matcher
from regence.collection.openings import Opening
from regence.collection.player_names import may_be_same_player, parse_name
from regence.collection.store import index
from regence.collection.store.rows import unpack_record
from regence.pgn.parser.lenient_tokens import RESULTS
from regence.pgn.record import Record

_IN_LIST = "IN (SELECT value FROM json_each(?))"
# This is `tag_values.last_possible_day`, in SQL.
_LAST_POSSIBLE_DAY = "date + CASE 0 WHEN date % 10000 THEN 9999 WHEN date % 100 THEN 99 ELSE 0 END"
# It matches a date tag that does not start with a year and a dot, as a standard one does.
_AMBIGUOUS_DATE_GLOB = '*Date":"????[^.]*'
_IDS_PER_QUERY = 500
_IDS_PER_SORTED_QUERY = 50  # A sorted search usually stops after one page.

# The game with the greatest value comes first.
ORDERS = {
    "added": "-id",
    "date": "ifnull(date, 0)",
    "rating": "ifnull(white_rating, 0) + ifnull(black_rating, 0)",
}


class Hit(NamedTuple):
    id: int
    result: int
    ratings: tuple[int | None, int | None]  # Black's is first, so that a colour is its index.
    record: Record | None  # It is None unless the search had to replay the moves.
    ply: int


def find_spellings(connection: sqlite3.Connection, name: str) -> dict[int, str]:
    """Return the stored names that may be this player's, by their ids."""
    candidates = connection.execute(
        f"SELECT id, name FROM surnames JOIN players ON id = player WHERE sound {_IN_LIST}",
        (json.dumps([surname for surname, _ in parse_name(name)]),),
    )
    return {player: stored for player, stored in candidates if may_be_same_player(name, stored)}


class Search:
    """SQL tests the columns, the index proposes games by position, and a replay confirms them."""

    def __init__(self, connection: sqlite3.Connection, filter: Filter) -> None:
        self._connection = connection
        self._matcher = matcher = Matcher(filter)
        self._conditions = list(self._sql_conditions())
        self._needs_scores = matcher.tests_positions or matcher.tests_other_tags

    def count(self) -> int:
        if self._needs_scores:
            return sum(1 for _ in self.hits())
        return int(self._select("count(*)", "games", None).fetchone()[0])

    def hits(self, among: Iterable[int] | None = None) -> Iterator[Hit]:
        """Yield the games in the order in which they were added. `among` limits their ids."""
        matcher = self._matcher
        must_replay = matcher.tests_positions
        columns = "id, result, black_rating, white_rating"
        columns += ", start, moves" if must_replay else ", NULL, NULL"
        columns += ", tags" if matcher.tests_other_tags else ", NULL"
        tables = "games CROSS JOIN scores USING (id)" if self._needs_scores else "games"
        for ids in self._candidate_chunks(among):
            rows = self._select(columns, tables, ids)
            for game, result, black_rating, white_rating, start, moves, tags in rows:
                if tags and not matcher.accepts_other_tags(json.loads(tags)):
                    continue
                record = unpack_record(start, moves) if must_replay else None
                ply = 0 if record is None else matcher.find_ply(record)
                if ply is not None:
                    yield Hit(game, result, (black_rating, white_rating), record, ply)

    def sorted_hits(self, order: str) -> Generator[Hit, None, None]:
        """Yield the games in one of the `ORDERS`. Each is replayed only when its turn is near."""
        if order == "added":
            yield from self.hits()
            return
        heap = [
            row
            for ids in self._candidate_chunks(None)
            for row in self._select(f"-({ORDERS[order]}), id", "games", ids)
        ]
        heapq.heapify(heap)
        while heap:
            ids = [heapq.heappop(heap)[1] for _ in range(min(len(heap), _IDS_PER_SORTED_QUERY))]
            by_id = {hit.id: hit for hit in self.hits(among=ids)}
            yield from (by_id[game] for game in ids if game in by_id)

    def _select(self, columns: str, tables: str, ids: list[int] | None) -> sqlite3.Cursor:
        conditions = list(self._conditions)
        if ids is not None:
            conditions.append((f"id {_IN_LIST}", [json.dumps(ids)]))
        where = " AND ".join(sql for sql, _ in conditions) or "1"
        return self._connection.execute(
            f"SELECT {columns} FROM {tables} WHERE {where} ORDER BY id",
            [value for _, values in conditions for value in values],
        )

    def _candidate_chunks(self, among: Iterable[int] | None) -> Iterator[list[int] | None]:
        """Yield lists of the ids to test, or a single None if SQL should test every game."""
        matcher = self._matcher
        if among is None:
            # One player has so few games that replaying them is quicker than the index.
            if not matcher.tests_positions or matcher.players or matcher.white or matcher.black:
                yield None
                return
            among = self._candidates_from_index()
        ids = iter(among)
        while chunk := list(islice(ids, _IDS_PER_QUERY)):
            yield chunk

    def _candidates_from_index(self) -> Iterator[int]:
        connection, matcher = self._connection, self._matcher
        keys = matcher.material_keys if matcher.position_key is None else [matcher.position_key]
        for segment, _ in index.segments(connection):
            games = {game for key in keys for game in index.games_with(connection, segment, key)}
            yield from sorted(games)
        yield from index.unindexed_games(connection)

    def _sql_conditions(self) -> Iterator[tuple[str, list[Any]]]:
        """Yield each part of the WHERE clause, with its parameters."""
        matcher = self._matcher
        for name in matcher.players:
            players = self._player_ids_json(name)
            yield f"(white {_IN_LIST} OR black {_IN_LIST})", [players, players]
        for column, player in (("white", matcher.white), ("black", matcher.black)):
            if player is not None:
                yield f"{column} {_IN_LIST}", [self._player_ids_json(player)]
        for column, allowed in (
            ("white_rating", matcher.ratings),
            ("black_rating", matcher.ratings),
            ("plies", matcher.plies),
        ):
            if allowed is not None:
                yield f"{column} >= ? AND {column} < ?", [allowed.start, allowed.stop]
        if matcher.dates:
            yield (
                f"(date >= ? AND {_LAST_POSSIBLE_DAY} <= ? OR id {_IN_LIST})",
                [*matcher.dates, json.dumps(self._games_with_ambiguous_dates(*matcher.dates))],
            )
        if matcher.result:
            yield "result = ?", [RESULTS.index(matcher.result)]
        if matcher.event is not None:
            events = self._connection.execute("SELECT id, name FROM events")
            ids = [event for event, name in events if matcher.accepts_event(name)]
            yield f"event {_IN_LIST}", [json.dumps(ids)]
        if matcher.tests_opening:
            ids = [
                opening
                for opening, text in self._connection.execute("SELECT id, name FROM openings")
                if matcher.accepts_opening(Opening(eco=text[:3], name=text[4:]))
            ]
            yield f"opening {_IN_LIST}", [json.dumps(ids)]

    def _games_with_ambiguous_dates(self, since: int, until: int) -> list[int]:
        """Return the games with a date such as 6/4/2021, if both readings are in the period.

        Their `date` column has at most the year. That is enough for SQL, unless the period has
        only a part of that year.
        """
        partial_first_year = tag_values.start_of_year(since) if since % 10_000 != 0 else None
        partial_last_year = tag_values.start_of_year(until) if until % 10_000 != 9999 else None
        candidates = self._connection.execute(
            "SELECT id, tags FROM games CROSS JOIN scores USING (id)"
            " WHERE (date IS NULL OR date IN (?, ?)) AND tags GLOB ?",
            (partial_first_year, partial_last_year, _AMBIGUOUS_DATE_GLOB),
        )
        return [game for game, tags in candidates if self._matcher.accepts_date(json.loads(tags))]

    def _player_ids_json(self, name: str) -> str:
        return json.dumps(list(find_spellings(self._connection, name)))
