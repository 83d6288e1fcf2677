"""Adds games to a collection, in transactions that an interrupted import can go on from."""

import json
import os
import secrets
import sqlite3
import time
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from regence.collection import tag_values
from regence.collection.intake import Intake, Tally
from regence.collection.player_names import readings_of
from regence.collection.store import duplicates, index, removal, schema
from regence.collection.store.reencoded_games import Correction, Misreadings
from regence.collection.store.rows import Row, rows_of
from regence.collection.store.unread_dates import UnreadDates
from regence.pgn.issues import Issue
from regence.pgn.parser.blocks import Block, blocks_in
from regence.support.files.streams import Input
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
    for batch in intake.batches(rows_of, source, blocks):
        rows += filter(None, batch.result[0] if batch.result else [])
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
        self._due = 0.0
        self._data_version = self._format = 0
        self._misread_players: set[int] = set()
        self._misread_events: set[int] = set()

    def run(self, on_progress: Callable[[Tally], object] | None) -> None:
        connection = self._connection
        connection.execute("PRAGMA synchronous = NORMAL")
        for source in self._intake.inputs:
            self._import(source, on_progress)
        self._begin()
        connection.executemany("DELETE FROM imports WHERE path = ?", self._begun)
        index.catch_up(connection, wholly=True)
        self._commit()

    def _commit(self) -> None:
        if self._misread_players:
            players, events = self._misread_players, self._misread_events
            removal.remove_unused_names(self._connection, players, events)
            self._misread_players, self._misread_events = set(), set()
            self._ids.clear()
        self._connection.execute("COMMIT")

    def _begin(self) -> None:
        """Only with work in hand, so that another writer has its turn while we wait for more."""
        connection = self._connection
        if connection.in_transaction:
            return
        connection.execute("BEGIN IMMEDIATE")
        self._due = time.monotonic() + _COMMIT_EVERY
        self._format = schema.version(connection)
        data_version = connection.execute("PRAGMA data_version").fetchone()[0]
        if data_version != self._data_version:
            self._ids.clear()  # the other writer may have removed some of these names
            self._data_version = data_version

    def _import(self, source: Input, on_progress: Callable[[Tally], object] | None) -> None:
        connection, tally = self._connection, self._intake.tally
        path, stamp = self._identify(source)
        query = "SELECT bytes, games, in_member, errors FROM imports WHERE path = ? AND stamp = ?"
        begun = (path,) not in self._begun and connection.execute(query, (path, stamp)).fetchone()
        done, games, in_member, errors = begun or (0, 0, 0, 0)
        self._begun.add((path,))
        tally.resumed += games
        of_other_files, tally.errors = tally.errors, tally.errors + errors
        ends: deque[int] = deque()
        blocks = _after(blocks_in(source), done, ends)
        origin = path or secrets.token_hex(8)
        had_games = connection.execute("SELECT 1 FROM games LIMIT 1").fetchone()
        earlier = Misreadings(connection) if had_games else None
        unread_dates = UnreadDates(connection) if had_games else None
        with closing(self._intake.batches(rows_of, source, blocks, in_member)) as batches:
            for batch in batches:
                self._begin()
                member = batch.block.file.removeprefix(source.name) if batch.block else ""
                guessed = source.guessed_encodings
                encodings = [source.encoding] if source.encoding else [*guessed, "utf-8"]
                if earlier:
                    earlier.begin_batch(encodings, has_copies=self._format > 1)
                for row in batch.result[0] if batch.result else ():
                    if row and unread_dates:
                        self._correct_dates(row, origin + member, unread_dates)
                    self._take(row, origin + member, earlier, is_guessed=bool(guessed))
                self._intake.count(batch)
                if batch.block:
                    done, games = ends.popleft(), games + batch.games
                    in_member = batch.games + (in_member if batch.block.offset else 0)
                if path:
                    state = (path, stamp, done, games, in_member, tally.errors - of_other_files)
                    connection.execute("REPLACE INTO imports VALUES (?, ?, ?, ?, ?, ?)", state)
                index.catch_up(connection, wholly=False)
                if not path or time.monotonic() >= self._due:
                    self._commit()
                if on_progress:
                    on_progress(tally)

    def _identify(self, source: Input) -> tuple[str | None, str | None]:
        if source.path is None:
            return None, None
        status = os.stat(source.path)
        return decode(
            encode(source.path)
        ), f"{status.st_size} {status.st_mtime_ns} {self._settings}"

    def _correct_dates(self, row: Row, file: str, unread_dates: UnreadDates) -> None:
        """A date is part of the fingerprint, so the stored game is not found until they agree."""
        place = _place_of(row, file)
        for correction in unread_dates.corrections_for(row, place):
            if self._correct(correction, duplicates.placed(row.fingerprint, place)):
                query = "UPDATE games SET date = ? WHERE id = ?"
                self._connection.execute(query, (tag_values.date(correction.tags), correction.game))
                index.mark_stale(self._connection, correction.game)

    def _take(
        self, row: Row | None, file: str, earlier: Misreadings | None, is_guessed: bool
    ) -> None:
        tally = self._intake.tally
        if row is None:
            tally.damaged += 1
            return
        place = _place_of(row, file)
        fingerprint = duplicates.placed(row.fingerprint, place)
        shared, twin = fingerprint, self._stored(fingerprint)
        is_there = twin and twin[1:] == (row.tags, row.notes)
        if earlier and not is_there and (correction := earlier.correction_for(row, place)):
            if is_guessed:  # the stored reading may be one that a person chose
                tally.duplicates += 1
                tally.read_otherwise += 1
            elif earlier.is_damaged_copy(row):
                tally.duplicates += 1
            elif self._correct(correction, shared):
                tally.corrected += 1
            else:
                tally.duplicates += 1
            return
        if twin and not self._merge(row, *twin):
            # Another game, or other notes: only an exact copy of this one is the same.
            fingerprint = duplicates.exact_fingerprint(shared, row.tags, row.notes)
            twin = self._stored(fingerprint)
        if twin:
            tally.duplicates += 1
            return
        game = self._add(row, fingerprint)
        if fingerprint != shared and self._format > 1:
            self._connection.execute("INSERT INTO copies VALUES (?, ?)", (game, shared))
        tally.written += 1

    def _correct(self, correction: Correction, shared: bytes) -> bool:
        """The game keeps its id. False if the collection has the corrected game as well."""
        connection, (game, tags, notes) = self._connection, correction
        text = json.dumps(tags, ensure_ascii=False, separators=(",", ":"))
        query = "SELECT fingerprint, white, black, event FROM games WHERE id = ?"
        old, white, black, event = connection.execute(query, (game,)).fetchone()
        fingerprint = shared
        if old != shared and self._stored(shared):
            fingerprint = duplicates.exact_fingerprint(shared, text, notes)
            if self._stored(fingerprint):
                return False
        names = (
            self._id("players", tags["White"].strip()),
            self._id("players", tags["Black"].strip()),
            self._id("events", tags["Event"]),
        )
        query = "UPDATE games SET fingerprint = ?, white = ?, black = ?, event = ? WHERE id = ?"
        connection.execute(query, (fingerprint, *names, game))
        self._amend(game, text, notes)
        if self._format > 1 and fingerprint != old:
            removal.pass_on_fingerprint(connection, game, old)
            if fingerprint != shared:
                connection.execute("INSERT INTO copies VALUES (?, ?)", (game, shared))
        self._misread_players |= {white, black}
        self._misread_events.add(event)
        return True

    def _amend(self, game: int, tags: str, notes: bytes | None) -> None:
        query = "UPDATE scores SET tags = ?, notes = ? WHERE id = ?"
        self._connection.execute(query, (tags, notes, game))
        if self._format > 1:
            self._connection.execute("INSERT OR IGNORE INTO amended VALUES (?)", (game,))

    def _stored(self, fingerprint: bytes) -> tuple[int, str, bytes | None] | None:
        query = "SELECT id, tags, notes FROM games JOIN scores USING (id) WHERE fingerprint = ?"
        row = self._connection.execute(query, (fingerprint,)).fetchone()
        return (row[0], row[1], row[2]) if row else None

    def _merge(self, row: Row, game: int, tags: str, notes: bytes | None) -> bool:
        """If the stored game is the same one, give it what it lacks."""
        if (tags, notes) == (row.tags, row.notes):
            return True
        old, new = json.loads(tags), json.loads(row.tags)
        differ = notes and row.notes and zlib.decompress(notes) != zlib.decompress(row.notes)
        if differ or not duplicates.are_twins(old, new):
            return False
        both, connection = duplicates.merged(old, new), self._connection
        if both == old and (notes or not row.notes):
            return True
        self._amend(game, json.dumps(both, ensure_ascii=False), notes or row.notes)
        numbers = [
            (tag_values.rating(t, "White"), tag_values.rating(t, "Black"), tag_values.date(t))
            for t in (old, both)
        ]
        if numbers[0] != numbers[1]:
            query = "UPDATE games SET white_rating = ?, black_rating = ?, date = ? WHERE id = ?"
            connection.execute(query, (*numbers[1], game))
            index.mark_stale(connection, game)
        return True

    def _add(self, row: Row, fingerprint: bytes) -> int | None:
        connection = self._connection
        # `scores` gives the id, since it keeps the rows of removed games.
        query = "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?)"
        game = connection.execute(query, row[-5:]).lastrowid
        connection.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                game,
                fingerprint,
                self._id("players", row.white),
                self._id("players", row.black),
                self._id("events", row.event),
                row.opening and self._id("openings", row.opening),
                *row.numbers,
            ),
        )
        return game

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


def _place_of(row: Row, file: str) -> str | None:
    return None if row.nameless_at is None else f"{file}:{row.nameless_at}"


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
