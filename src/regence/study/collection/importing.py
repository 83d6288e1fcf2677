"""Adds games to a collection, in transactions that an interrupted import can go on from."""

import hashlib
import os
import sqlite3
import time
import zlib
from collections import defaultdict, deque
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
_SAMPLED_FILES, _SAMPLED_BLOCKS = 3, 4


class Estimate(NamedTuple):
    games: int
    bytes: int


def estimate(intake: Intake) -> Estimate | None:
    """From the start of a few files of each kind. A pipe cannot be read twice, so it has none."""
    kinds: dict[str, list[Input]] = defaultdict(list)
    for source in intake.inputs:
        if source.size is None:
            return None
        kinds[Path(source.name).suffix.lower()].append(source)
    games = size = 0.0
    for sources in kinds.values():
        sampled = sorted(sources, key=_length, reverse=True)[:_SAMPLED_FILES]
        others = sum(map(_length, sources)) / max(1, sum(map(_length, sampled)))
        for source in sampled:
            rows, scale = _sample(intake, source)
            games += others * scale * len(rows)
            size += others * scale * sum(map(_size_of, rows))
    return Estimate(round(games), round(size))


def _length(source: Input) -> int:
    return source.size or 0


def _sample(intake: Intake, source: Input) -> tuple[list[Row], float]:
    """Its first rows, and how many times as many it has in all."""
    rows: list[Row] = []
    blocks = islice(blocks_in(source), _SAMPLED_BLOCKS)
    for batch in intake.batches(partial(rows_of, ""), source, blocks):
        rows += batch.result[0] if batch.result else []
    return rows, _length(source) / max(1, source.consumed)


def _size_of(row: Row) -> float:
    """Its rows with the slack in their pages, and about 1.2 postings for each half-move."""
    stored = len(row.tags) + len(row.moves) + len(row.notes or b"") + len(row.start or "")
    return 1.15 * stored + 5 * len(row.moves) + 170


class Importer:
    def __init__(self, connection: sqlite3.Connection, intake: Intake, settings: str) -> None:
        """An import goes on only from one with the same `settings`."""
        self._connection, self._intake, self._settings = connection, intake, settings
        self._ids: dict[tuple[str, str], int] = {}
        self._begun: set[tuple[str | None]] = set()
        self._due = time.monotonic() + _COMMIT_EVERY

    def run(self, on_progress: Callable[[Tally], object] | None) -> None:
        connection = self._connection
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("BEGIN IMMEDIATE")
        try:
            for source in self._intake.inputs:
                self._import(source, on_progress)
            connection.executemany("DELETE FROM imports WHERE path = ?", self._begun)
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
        if (path,) in self._begun and path:
            done = games = in_member = 0  # it is named twice
        self._begun.add((path,))
        tally.resumed += games
        ends: deque[int] = deque()
        blocks = _after(blocks_in(source), done, ends)
        work = partial(rows_of, Path(source.name).name)
        with closing(self._intake.batches(work, source, blocks, in_member)) as batches:
            for batch in batches:
                for row in batch.result[0] if batch.result else ():
                    added = self._add(row)
                    tally.written += added
                    tally.duplicates += not added
                self._intake.count(batch)
                if batch.block:
                    done, games = ends.popleft(), games + batch.games
                    in_member = batch.games + (in_member if batch.block.offset else 0)
                if path:
                    state = (path, stamp, done, games, in_member)
                    connection.execute("REPLACE INTO imports VALUES (?, ?, ?, ?, ?)", state)
                index.catch_up(connection, wholly=False)
                if time.monotonic() >= self._due:
                    connection.execute("COMMIT")
                    connection.execute("BEGIN IMMEDIATE")
                    self._due = time.monotonic() + _COMMIT_EVERY
                if on_progress:
                    on_progress(tally)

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


def _after(blocks: Iterator[Block | Issue], done: int, ends: deque[int]) -> Iterator[Block | Issue]:
    """Pass over the first `done` bytes of text, and note where each later block ends."""
    end = 0
    for block in blocks:
        if isinstance(block, Block):
            end += len(block.text)
            if done and end <= done:
                continue
            ends.append(end)
        yield block
