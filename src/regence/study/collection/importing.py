"""Adds games to a collection, in transactions that an interrupted import can go on from."""

import hashlib
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from regence.pgn.blocks import Block, blocks_in
from regence.pgn.issues import Issue
from regence.study.collection import index
from regence.study.collection.rows import Row, rows_of
from regence.study.intake import Intake, Tally
from regence.study.names import readings_of
from regence.support.streams import Input
from regence.support.text import decode, encode

_COMMIT_EVERY = 3.0  # seconds
_REMEMBERED = 200_000  # names
_SAMPLE = 4  # blocks, for an estimate


class Estimate(NamedTuple):
    games: int
    bytes: int


def estimate(intake: Intake) -> Estimate | None:
    """From the start of each file. A pipe cannot be read twice, so it has none."""
    if any(source.size is None for source in intake.inputs):
        return None
    games = size = 0.0
    for source in intake.inputs:
        before, rows = (
            sum(other.size or 0 for other in intake.inputs[: intake.inputs.index(source)]),
            [],
        )
        blocks = islice(blocks_in(source), _SAMPLE)
        ended = False
        for batch in intake.batches(partial(rows_of, ""), source, blocks):
            rows += batch.result[0] if batch.result else []
            ended = bool(batch.block and batch.block.last and batch.block.file == source.name)
        scale = 1 if ended else (source.size or 0) / max(1, intake.tally.done - before)
        games += scale * len(rows)
        size += scale * sum(map(_size_of, rows))
    return Estimate(round(games), round(size))


def _size_of(row: Row) -> float:
    """Its rows with the slack in their pages, and about 1.2 postings for each half-move."""
    stored = len(row.tags) + len(row.moves) + len(row.notes or b"") + len(row.start or "")
    return 1.15 * stored + 5 * len(row.moves) + 170


class Importer:
    def __init__(self, connection: sqlite3.Connection, intake: Intake, settings: str) -> None:
        """An import goes on only from one with the same `settings`."""
        self._connection, self._intake, self._settings = connection, intake, settings
        self._ids: dict[tuple[str, str], int] = {}

    def run(self, on_progress: Callable[[Tally], object] | None) -> None:
        connection = self._connection
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("BEGIN IMMEDIATE")
        try:
            for source in self._intake.inputs:
                self._import(source, on_progress)
            index.catch_up(connection, wholly=True)
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")

    def _import(self, source: Input, on_progress: Callable[[Tally], object] | None) -> None:
        connection, tally = self._connection, self._intake.tally
        path, stamp = self._identify(source)
        query = "SELECT bytes, games, in_member FROM imports WHERE path = ? AND stamp = ?"
        done, games, in_member = connection.execute(query, (path, stamp)).fetchone() or (0, 0, 0)
        tally.resumed += games
        ends: list[int] = []
        blocks = _after(blocks_in(source), done, ends)
        work = partial(rows_of, Path(source.name).name)
        due = time.monotonic() + _COMMIT_EVERY
        with closing(self._intake.batches(work, source, blocks, in_member)) as batches:
            for batch in batches:
                for row in batch.result[0] if batch.result else ():
                    added = self._add(row)
                    tally.written += added
                    tally.duplicates += not added
                self._intake.count(batch)
                if batch.block:
                    done, games = ends.pop(0), games + batch.games
                    in_member = batch.games + (in_member if batch.block.offset else 0)
                index.catch_up(connection, wholly=False)
                if time.monotonic() >= due:
                    if path:
                        state = (path, stamp, done, games, in_member)
                        connection.execute("REPLACE INTO imports VALUES (?, ?, ?, ?, ?)", state)
                    connection.execute("COMMIT")
                    connection.execute("BEGIN IMMEDIATE")
                    due = time.monotonic() + _COMMIT_EVERY
                if on_progress:
                    on_progress(tally)
        connection.execute("DELETE FROM imports WHERE path = ?", (path,))

    def _identify(self, source: Input) -> tuple[str | None, str | None]:
        if source.path is None:
            return None, None
        status = os.stat(source.path)
        return decode(
            encode(source.path)
        ), f"{status.st_size} {status.st_mtime_ns} {self._settings}"

    def _add(self, row: Row) -> bool:
        """False for a duplicate. One with other notes than the stored game's is not a duplicate."""
        connection, fingerprint = self._connection, row.fingerprint
        query = "SELECT id, notes FROM games JOIN scores USING (id) WHERE fingerprint = ?"
        if twin := connection.execute(query, (fingerprint,)).fetchone():
            game, notes = twin
            if notes is None and row.notes:
                connection.execute("UPDATE scores SET notes = ? WHERE id = ?", (row.notes, game))
            if notes is None or row.notes is None or notes == row.notes:
                return False
            theirs, ours = zlib.decompress(notes), zlib.decompress(row.notes)
            fingerprint = hashlib.blake2b(fingerprint + ours, digest_size=16).digest()
            if theirs == ours or connection.execute(query, (fingerprint,)).fetchone():
                return False
        game = connection.execute(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                fingerprint,
                self._id("players", row.white),
                self._id("players", row.black),
                self._id("events", row.event),
                row.opening and self._id("openings", row.opening),
                *row.numbers,
            ),
        ).lastrowid
        connection.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?)", (game, *row[-4:]))
        return True

    def _id(self, table: str, name: str) -> int:
        if known := self._ids.get((table, name)):
            return known
        connection = self._connection
        found = connection.execute(f"SELECT id FROM {table} WHERE name = ?", (name,)).fetchone()
        if found is None:
            found = [connection.execute(f"INSERT INTO {table} VALUES (NULL, ?)", (name,)).lastrowid]
            if table == "players":
                surnames = {(surname, found[0]) for surname, _ in readings_of(name)}
                connection.executemany("INSERT INTO surnames VALUES (?, ?)", surnames)
        if len(self._ids) >= _REMEMBERED:
            self._ids.clear()
        self._ids[table, name] = found[0]
        return int(found[0])


def _after(blocks: Iterator[Block | Issue], done: int, ends: list[int]) -> Iterator[Block | Issue]:
    """Pass over the first `done` bytes of text, and note where each later block ends."""
    end = 0
    for block in blocks:
        if isinstance(block, Block):
            end += len(block.text)
            if done and end <= done:
                continue
            ends.append(end)
        yield block
