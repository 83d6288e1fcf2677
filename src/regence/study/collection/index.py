"""The index of positions and material: bringing it up to date, and looking a key up."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from struct import iter_unpack

from regence.study.collection.postings import SEGMENT, Postings
from regence.study.collection.rows import record_from

# So few games are quicker to play through in each search than to index after each import.
UNINDEXED = 300


def last_game(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT ifnull(max(id), 0) FROM games").fetchone()[0])


def segments(connection: sqlite3.Connection) -> list[tuple[int, int]]:
    """The number and the last game of each."""
    return connection.execute("SELECT number, last FROM segments ORDER BY number").fetchall()


def unindexed(connection: sqlite3.Connection) -> range:
    query = "SELECT ifnull(max(last), 0) FROM segments"
    return range(connection.execute(query).fetchone()[0] + 1, last_game(connection) + 1)


def catch_up(connection: sqlite3.Connection, *, wholly: bool) -> None:
    """Index every full segment, and if `wholly` the last one too. Needs a transaction."""
    stale = "SELECT number, last FROM segments WHERE stale"
    for number, last in connection.execute(stale).fetchall() if wholly else ():
        _build(connection, number, last)
    while waiting := unindexed(connection):
        number = (waiting[0] - 1) // SEGMENT
        last = min(waiting[-1], (number + 1) * SEGMENT)
        if last % SEGMENT and not (wholly and len(waiting) > UNINDEXED):
            return
        _build(connection, number, last)


def mark_stale(connection: sqlite3.Connection, game: int) -> None:
    connection.execute("UPDATE segments SET stale = 1 WHERE number = ?", ((game - 1) // SEGMENT,))


def _build(connection: sqlite3.Connection, number: int, last: int) -> None:
    postings, before = Postings(), number * SEGMENT
    for game, start, moves, result, white, black in connection.execute(
        "SELECT id, start, moves, result, white_rating, black_rating FROM games"
        " JOIN scores USING (id) WHERE id > ? AND id <= ? ORDER BY id",
        (before, last),
    ):
        postings.add(record_from(start, moves), game - before - 1, result, white or 0, black or 0)
    pages, totals = postings.finish()
    for table in ("pages", "totals"):
        connection.execute(f"DELETE FROM {table} WHERE segment = ?", (number,))
    connection.executemany(
        "INSERT INTO pages VALUES (?, ?, ?)",
        ((number, _place(page[-8:-2], at), page) for at, page in enumerate(pages)),
    )
    connection.executemany(f"INSERT INTO totals VALUES (?, {number}, ?, ?, ?, ?, ?, ?, ?)", totals)
    connection.execute("REPLACE INTO segments VALUES (?, ?, NULL)", (number, last))


def _place(prefix: bytes, page: int) -> bytes:
    """Pages sort by the key of their last posting, and then by their number."""
    return prefix + page.to_bytes(4)


def games_with(connection: sqlite3.Connection, segment: int, key: int) -> Iterator[int]:
    """Their ids. Once in millions of times, a game with another key is among them."""
    prefix = (key >> 16).to_bytes(6)
    for (page,) in connection.execute(
        "SELECT postings FROM pages WHERE segment = ? AND last >= ? ORDER BY last",
        (segment, prefix),
    ):
        places = range(0, len(page) - 7, 8)
        first = 8 * bisect_left(places, prefix, key=lambda at: page[at : at + 6])
        for found, game in iter_unpack(">6sH", page[first : 8 * len(places)]):
            if found != prefix:
                return
            yield segment * SEGMENT + game + 1


def totals_of(connection: sqlite3.Connection, segment: int, key: int) -> list[tuple[int, ...]]:
    """Nothing, unless the position is frequent in this segment."""
    return connection.execute(
        "SELECT move, white, draws, black, unfinished, rated, ratings FROM totals"
        " WHERE segment = ? AND key = ?",
        (segment, key - (key >> 63 << 64)),
    ).fetchall()
