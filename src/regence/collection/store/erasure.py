"""Keeps the text of removed games out of the bytes of the file and its log.

`secure_delete` zeroes a deleted row. But when SQLite moves rows between pages, it may leave copies
in a page's unused space, and about one name in a thousand would outlast its game in that way. So:

- A row of `scores` is emptied and never deleted, since a row that shrinks moves no others.
- A row that grows does move others. If one has grown near a removed game, the file is rewritten.
- The tables of names, in whose indexes every insertion may move rows, are written again.
"""

import json
import sqlite3
import time

from regence.collection.store import schema
from regence.collection.store.connections import BUSY_TIMEOUT_SECONDS

# Rows move among three neighbouring pages, and a page holds at most 400 emptied rows.
_NEARBY_ROWS = 2000
_STEPS_BETWEEN_SIGNALS = 100_000


def needs_rewriting(connection: sqlite3.Connection, ids: list[int]) -> bool:
    """Whether the whole file must be rewritten before these games can be erased."""
    if schema.version(connection) == 1:  # It was written without these precautions.
        return True
    query = """SELECT 1 FROM json_each(?1) WHERE EXISTS
        (SELECT 1 FROM amended WHERE amended.id BETWEEN value - ?2 AND value + ?2)"""
    return connection.execute(query, (json.dumps(ids), _NEARBY_ROWS)).fetchone() is not None


def rewrite_file(connection: sqlite3.Connection) -> None:
    # Python can notice Ctrl-C only while it runs some code of its own.
    connection.set_progress_handler(lambda: None, _STEPS_BETWEEN_SIGNALS)
    try:
        connection.execute("VACUUM")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_INTERRUPT":
            raise KeyboardInterrupt from None
        raise
    finally:
        connection.set_progress_handler(None, 0)


def empty_score(connection: sqlite3.Connection, game: int) -> None:
    query = "UPDATE scores SET start = NULL, moves = x'', tags = '', notes = NULL WHERE id = ?"
    connection.execute(query, (game,))


def rewrite_without(
    connection: sqlite3.Connection, table: str, column: str, ids: list[int]
) -> None:
    """Remove some rows by refilling the table. Emptying it zeroes its pages and its indexes."""
    if not ids:
        return
    connection.execute(
        f"CREATE TEMP TABLE kept AS SELECT * FROM {table}"
        f" WHERE {column} NOT IN (SELECT value FROM json_each(?))",
        (json.dumps(ids),),
    )
    connection.execute(f"DELETE FROM {table}")
    connection.execute(f"INSERT INTO {table} SELECT * FROM kept")
    connection.execute("DROP TABLE kept")


def empty_log(connection: sqlite3.Connection, seconds: float) -> bool:
    """Move the log's pages into the file. False if another program still reads the old pages."""
    deadline = time.monotonic() + seconds
    connection.execute("PRAGMA busy_timeout = 0")  # SQLite's own waiting ignores Ctrl-C.
    try:
        while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        return True
    finally:
        connection.execute(f"PRAGMA busy_timeout = {1000 * BUSY_TIMEOUT_SECONDS}")
