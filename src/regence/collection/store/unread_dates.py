"""Finds stored games whose dates an earlier release could not read, and so kept as written."""

import json
import sqlite3
from collections import defaultdict
from functools import lru_cache

from regence.collection.store import duplicates
from regence.collection.store.reencoded_games import Correction
from regence.collection.store.rows import Row
from regence.pgn.dates import possible_dates

_DATES = ("Date", "UTCDate", "EventDate")
_IS_UNREAD = " OR ".join(f"json_extract(tags, '$.{it}') NOT GLOB '????.??.??'" for it in _DATES)


class UnreadDates:
    """For the games of one file. It looks once at the stored games of each White player."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._games_of = lru_cache(1 << 18)(self._list_games_of)

    def corrections_for(self, row: Row, place: str | None) -> list[Correction]:
        """The copies of this game, with standard dates. `place` is where a nameless game is."""
        corrections = []
        query = "SELECT fingerprint, tags, notes FROM games JOIN scores USING (id) WHERE id = ?"
        for game in self._games_of(row.white).get(row.fingerprint, []):
            for fingerprint, text, notes in self._connection.execute(query, (game,)).fetchall():
                old = json.loads(text)
                if place is not None:
                    unplaced = duplicates.fingerprint(old, row.start, row.moves)
                    if fingerprint != duplicates.placed(unplaced, place):
                        continue
                if (tags := _with_standard_dates(old)) != old:
                    corrections.append(Correction(game, tags, notes))
        return corrections

    def _list_games_of(self, white: str) -> dict[bytes, list[int]]:
        """By the fingerprints that they would be given today."""
        query = f"""SELECT games.id, start, moves, tags FROM players
            JOIN games ON white = players.id JOIN scores ON scores.id = games.id
            WHERE name = ? AND ({_IS_UNREAD})"""
        ids = defaultdict(list)
        for game, start, moves, text in self._connection.execute(query, (white,)):
            old = json.loads(text)
            if (tags := _with_standard_dates(old)) != old:
                ids[duplicates.fingerprint(tags, start, moves)].append(game)
        return ids


def _with_standard_dates(tags: dict[str, str]) -> dict[str, str]:
    readings = {name: possible_dates(tags[name]) for name in _DATES if name in tags}
    return tags | {name: dates[0] for name, dates in readings.items() if len(dates) == 1}
