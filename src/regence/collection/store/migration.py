"""Brings a collection from format 1 to format 2, when the first game is removed from it.

Until then it is left as it is, so that it need not be writable and earlier releases can open it.
"""

import json
import sqlite3

from regence.collection.store import duplicates, schema


def to_version_2(connection: sqlite3.Connection) -> None:
    """The caller must be in a transaction."""
    schema.add_version_2(connection)
    games_with_repeated_moves = connection.execute(
        "SELECT id, fingerprint, start, moves, tags, notes FROM scores JOIN games USING (id)"
        " WHERE moves IN (SELECT moves FROM scores GROUP BY moves HAVING count(*) > 1)"
    )
    for game, fingerprint, start, moves, tags, notes in games_with_repeated_moves:
        shared = duplicates.fingerprint(json.loads(tags), start, moves)
        if fingerprint == duplicates.exact_fingerprint(shared, tags, notes):
            connection.execute("INSERT INTO copies VALUES (?, ?)", (game, shared))
