"""The tables of a collection. docs/architecture.md explains the index."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path

from regence.study.collection.errors import CollectionError

VERSION = 1
_APPLICATION = 0x52474E43  # "RGNC"

_TABLES = """
    CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
    CREATE TABLE surnames (
        sound TEXT NOT NULL, player INTEGER NOT NULL, PRIMARY KEY (sound, player)
    ) WITHOUT ROWID;
    CREATE TABLE events (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
    -- The ECO code, a space and the name.
    CREATE TABLE openings (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);

    -- What is searched, in narrow rows that are quick to scan. Ids count from 1, with no gaps.
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        fingerprint BLOB NOT NULL UNIQUE,
        white INTEGER NOT NULL,
        black INTEGER NOT NULL,
        event INTEGER NOT NULL,
        opening INTEGER,
        white_rating INTEGER,
        black_rating INTEGER,
        date INTEGER,             -- YYYYMMDD, with zeros for what is unknown
        result INTEGER NOT NULL,  -- 1-0, 1/2-1/2, 0-1 or *, from 0
        plies INTEGER NOT NULL
    );
    CREATE INDEX games_of_white ON games (white);
    CREATE INDEX games_of_black ON games (black);

    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        start TEXT,               -- the variant, a space and the FEN; NULL for the usual start
        moves BLOB NOT NULL,      -- origin | target << 6 | promotion << 12, low byte first
        tags TEXT NOT NULL,       -- JSON
        notes BLOB,               -- the movetext in zlib, if it has more than the main line
        complete INTEGER NOT NULL
    );

    -- The index. A segment covers the games after number * 32768, as far as `last`.
    -- It is stale if one of them has since been given ratings.
    CREATE TABLE segments (number INTEGER PRIMARY KEY, last INTEGER NOT NULL, stale INTEGER);
    CREATE TABLE pages (segment INTEGER NOT NULL, last BLOB NOT NULL, postings BLOB NOT NULL);
    CREATE UNIQUE INDEX pages_by_key ON pages (segment, last);
    CREATE TABLE totals (
        key INTEGER NOT NULL, segment INTEGER NOT NULL, move INTEGER NOT NULL,
        white INTEGER NOT NULL, draws INTEGER NOT NULL, black INTEGER NOT NULL,
        unfinished INTEGER NOT NULL, rated INTEGER NOT NULL, ratings INTEGER NOT NULL,
        PRIMARY KEY (segment, key, move)
    ) WITHOUT ROWID;

    -- How far each interrupted import got.
    CREATE TABLE imports (
        path TEXT PRIMARY KEY, stamp TEXT NOT NULL, bytes INTEGER NOT NULL,
        games INTEGER NOT NULL, in_member INTEGER NOT NULL, errors INTEGER NOT NULL
    );
"""


def connect(path: Path, create: bool) -> sqlite3.Connection:
    if not create and not path.is_file():
        raise CollectionError(str(path), "there is none; `regence games import` makes one")
    connection = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
    try:
        _check(connection, path, create)
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA cache_size = -48000")
    except BaseException:
        connection.close()
        raise
    return connection


def _check(connection: sqlite3.Connection, path: Path, create: bool) -> None:
    def ask(query: str) -> int:
        return int(connection.execute(query).fetchone()[0])

    if create and not ask("SELECT count(*) FROM sqlite_master"):
        # The log lets others search while an import goes on.
        with suppress(sqlite3.OperationalError):  # another process is doing the same
            connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("BEGIN IMMEDIATE")
        if not ask("SELECT count(*) FROM sqlite_master"):
            for statement in re.sub("--.*", "", _TABLES).split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {_APPLICATION}")
            connection.execute(f"PRAGMA user_version = {VERSION}")
        connection.execute("COMMIT")
    if ask("PRAGMA application_id") != _APPLICATION:
        raise CollectionError(str(path), "it is not a collection of Regence's")
    if ask("PRAGMA user_version") > VERSION:
        raise CollectionError(str(path), "it was made by a later version of Regence")
