"""The index of positions and material: bringing it up to date, and looking a key up."""

import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from struct import iter_unpack

from regence.collection.replay import first_reaching
from regence.collection.store.postings import SEGMENT, Postings
from regence.collection.store.rows import record_from

# So few games are quicker to play through in each search than to index after each import.
UNINDEXED = 300
# Taking one game out of a segment costs about as much as indexing this many.
_WITHDRAWAL_COST = 200

_GAME = "id, start, moves, result, white_rating, black_rating FROM games JOIN scores USING (id)"
_RESULT_COLUMNS = ("white", "draws", "black", "unfinished")


def last_game(connection: sqlite3.Connection) -> int:
    """The highest id that has been given. That game may since have been removed."""
    return int(connection.execute("SELECT ifnull(max(id), 0) FROM scores").fetchone()[0])


def segment_of(game: int) -> int:
    return (game - 1) // SEGMENT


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
        number = segment_of(waiting[0])
        last = min(waiting[-1], (number + 1) * SEGMENT)
        if last % SEGMENT and not (wholly and len(waiting) > UNINDEXED):
            return
        _build(connection, number, last)


def mark_stale(connection: sqlite3.Connection, game: int) -> None:
    connection.execute("UPDATE segments SET stale = 1 WHERE number = ?", (segment_of(game),))


def withdraw(connection: sqlite3.Connection, segment: int, games: list[int]) -> bool:
    """Take games out of the index while they are still stored. False if `rebuild` must do it."""
    query = "SELECT last, stale FROM segments WHERE number = ?"
    last, stale = connection.execute(query, (segment,)).fetchone() or (0, None)
    indexed = [game for game in games if game <= last]
    # A stale segment's totals were made from other ratings than those that would be subtracted.
    if indexed and (stale or len(indexed) * _WITHDRAWAL_COST > last - segment * SEGMENT):
        return False
    for game in indexed:
        _withdraw_game(connection, segment, game)
    return True


def rebuild(connection: sqlite3.Connection, segment: int) -> None:
    query = "SELECT last FROM segments WHERE number = ?"
    _build(connection, segment, connection.execute(query, (segment,)).fetchone()[0])


def _withdraw_game(connection: sqlite3.Connection, segment: int, game: int) -> None:
    row = connection.execute(f"SELECT {_GAME} WHERE id = ?", (game,)).fetchone()
    _, start, moves, result, white, black = row
    record, postings = record_from(start, moves), Postings()
    postings.add(record, game - segment * SEGMENT - 1, result, 0, 0)
    pages, _ = postings.finish()
    for (posting,) in iter_unpack("8s", b"".join(pages)):
        _remove_posting(connection, segment, posting)
        lowest = int.from_bytes(posting[:6] + bytes(2), signed=True)
        for (key,) in connection.execute(
            "SELECT DISTINCT key FROM totals WHERE segment = ? AND key BETWEEN ? AND ?",
            (segment, lowest, lowest + 0xFFFF),
        ).fetchall():
            if reached := first_reaching(record, key % 2**64, False):
                ply, move = reached
                white_moves = record.board().turn == (ply % 2 == 0)
                rating = (white if white_moves else black) or 0
                _subtract(connection, (segment, key, move), result, rating)


def _remove_posting(connection: sqlite3.Connection, segment: int, posting: bytes) -> None:
    """A page keeps its place, which still comes after all of its postings."""
    for row, last, page in connection.execute(
        "SELECT rowid, last, postings FROM pages WHERE segment = ? AND last >= ? ORDER BY last",
        (segment, posting[:6]),
    ):
        at = page.find(posting)
        while at > 0 and at % 8:  # the end of one posting and the start of the next
            at = page.find(posting, at + 1)
        if at >= 0:
            change = (page[:at] + page[at + 8 :], row)
            connection.execute("UPDATE pages SET postings = ? WHERE rowid = ?", change)
            return
        if last[:6] > posting[:6]:
            return


def _subtract(
    connection: sqlite3.Connection, total: tuple[int, int, int], result: int, rating: int
) -> None:
    """`total` is the segment, the key and the move."""
    column, where = _RESULT_COLUMNS[result], "segment = ? AND key = ? AND move = ?"
    connection.execute(
        f"UPDATE totals SET {column} = {column} - 1, rated = rated - ?, ratings = ratings - ?"
        f" WHERE {where}",
        (bool(rating), rating, *total),
    )
    games = " + ".join(_RESULT_COLUMNS)
    connection.execute(f"DELETE FROM totals WHERE {where} AND {games} = 0", total)


def _build(connection: sqlite3.Connection, number: int, last: int) -> None:
    postings, before = Postings(), number * SEGMENT
    for game, start, moves, result, white, black in connection.execute(
        f"SELECT {_GAME} WHERE id > ? AND id <= ? ORDER BY id", (before, last)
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
