"""`Collection`: the public front of a collection."""

import operator
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, SupportsIndex

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import ChessError
from regence.board.placement import STARTING_FEN
from regence.collection.filters import Filter, as_board
from regence.collection.intake import Intake, Reading, Sources, Tally
from regence.collection.openings import add_opening_tags
from regence.collection.output import Encoded, Outlet, Output, Target
from regence.collection.store import explorer, importer, index, removal, schema
from regence.collection.store.database import Database
from regence.collection.store.explorer import Continuation
from regence.collection.store.importer import Estimate
from regence.collection.store.rows import game_from
from regence.collection.store.search import ORDERS, Search, spellings
from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.support.executor import Workers, map_in_order

Order = Literal["added", "date", "rating"]

_MOST = 2**31 - 1
_CHUNK = 1000  # games that a worker writes at a time
_READ_AHEAD = 100  # games, when iterating a read-only file, which each reading must open again
_SCORE = "start, moves, tags, notes, complete"


class Found(NamedTuple):
    """`ply` counts the half-moves to the position or material that was sought, or is 0."""

    id: int
    game: Game
    ply: int


class Collection:
    """Games in the SQLite file at `path`, which is made if it is not there and `create` allows."""

    def __init__(self, path: str | os.PathLike[str], *, create: bool = True) -> None:
        self.path = Path(path)
        self._database = Database(self.path, create)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __len__(self) -> int:
        return self._database.read(lambda it: index.last_game(it) - schema.removed_games(it))

    def __iter__(self) -> Iterator[Game]:
        """Games that are added meanwhile are left out, and games may be removed meanwhile."""
        return self._games_up_to(self._database.read(index.last_game))

    def __getitem__(self, id: int) -> Game:
        """Ids count from 1, in the order in which games were added. None is given twice."""
        return _game(self._database.read(lambda it: _stored(it, id)))

    def _games_up_to(self, last: int) -> Iterator[Game]:
        query = (
            f"SELECT id, {_SCORE} FROM games CROSS JOIN scores USING (id)"
            " WHERE id > ? AND id <= ? ORDER BY id LIMIT ?"
        )
        id = 0

        def next_rows(connection: sqlite3.Connection) -> list[tuple[Any, ...]]:
            count = _READ_AHEAD if self._database.is_read_only else 1
            return connection.execute(query, (id, last, count)).fetchall()

        while rows := self._database.read(next_rows):
            id = rows[-1][0]
            yield from (_game(row[1:]) for row in rows)

    # Adding and removing

    def import_games(
        self,
        sources: Sources,
        filter: Filter | None = None,
        *,
        reading: Reading | None = None,
        workers: Workers = None,
        on_issue: Callable[[Issue], object] | None = None,
        on_progress: Callable[[Tally], object] | None = None,
    ) -> Tally:
        """Add the games of one source, or of a list. If it is interrupted, call it again."""
        reading = reading or Reading()
        intake = Intake(sources, filter, reading, workers, on_issue)
        with self._database.writing() as connection:
            importer.Importer(connection, intake, repr((filter, reading))).run(on_progress)
        return intake.tally

    @staticmethod
    def estimate(
        sources: Sources, filter: Filter | None = None, *, reading: Reading | None = None
    ) -> Estimate | None:
        """The games and the bytes that an import would add. None for an open file or a pipe."""
        return importer.estimate(Intake(sources, filter, reading or Reading(), 1, None))

    def remove(
        self, ids: int | Iterable[int], *, on_progress: Callable[[Tally], object] | None = None
    ) -> int:
        """Delete games for good, and say how many. An unknown id is a KeyError, and none goes."""
        if not isinstance(ids, Iterable) or isinstance(ids, str | bytes):
            ids = [_checked_id(ids)]
        distinct = sorted(set(map(_checked_id, ids)))
        with self._database.writing() as connection:
            if distinct:
                removal.remove(connection, self.path, distinct, on_progress)
        return len(distinct)

    # Searching

    def find(
        self,
        filter: Filter | None = None,
        *,
        limit: int = 20,
        offset: int = 0,
        order: Order = "added",
    ) -> list[Found]:
        """A page of games. By date or rating, the latest or strongest come first."""
        start = as_int(offset, 0, _MOST, "an offset")
        stop = start + as_int(limit, 0, _MOST, "a limit")

        def read_page(connection: sqlite3.Connection) -> list[Found]:
            hits = Search(connection, filter or Filter()).ranked(_checked(order))
            # A query that is left unfinished would hold the connection to this snapshot.
            with closing(hits):
                page = list(islice(hits, start, stop))
            return [Found(hit.id, _game(_stored(connection, hit.id)), hit.ply) for hit in page]

        return self._database.read(read_page)

    def ids(self, filter: Filter | None = None) -> list[int]:
        """Of all the games that `find` would give, in the order in which they were added."""
        wanted = filter or Filter()
        return self._database.read(lambda it: [hit.id for hit in Search(it, wanted).hits()])

    def count(self, filter: Filter | None = None) -> int:
        return self._database.read(lambda it: Search(it, filter or Filter()).count())

    def spellings(self, player: str) -> list[str]:
        """The names in the collection that a search for `player` takes in."""
        return sorted(self._database.read(lambda it: spellings(it, player)).values())

    def explore(
        self, position: Board | str = STARTING_FEN, filter: Filter | None = None
    ) -> list[Continuation]:
        """The moves played from a position, the commonest first. A game counts once."""
        if filter and filter.position is not None:
            raise ChessError(str(filter.position), "the filter may not name a second position")
        board, wanted = as_board(position), filter or Filter()
        return self._database.read(lambda it: explorer.explore(it, board, wanted))

    def export(
        self,
        target: Target,
        filter: Filter | None = None,
        *,
        order: Order = "added",
        output: Output | None = None,
        workers: Workers = None,
        on_progress: Callable[[Tally], object] | None = None,
    ) -> Tally:
        """Write games to a path or a binary file."""
        output = (output or Output())._for(target)
        output = replace(output, openings=output.openings is not False)
        own = self._database.files()
        # The snapshot ends first, since only then is it known to have been a true one.
        with Outlet(target, output, own) as outlet, self._database.reading() as connection:
            tally = Tally(total=index.last_game(connection) if order == "added" else None)
            hits = Search(connection, filter or Filter()).ranked(_checked(order))
            ids = (hit.id for hit in islice(hits, output.limit))

            def chunks() -> Iterator[list[tuple[Any, ...]]]:
                while chunk := list(islice(ids, _CHUNK)):
                    tally.done = chunk[-1]
                    yield [_stored(connection, id) for id in chunk]

            work = map_in_order(partial(_encode, output), chunks(), workers)
            with closing(hits), closing(work):
                for encoded in work:
                    tally.read = tally.written = tally.written + outlet.write(encoded)
                    if on_progress:
                        on_progress(tally)
        tally.files = outlet.files
        return tally


def _stored(connection: sqlite3.Connection, id: int) -> tuple[Any, ...]:
    query = f"SELECT {_SCORE} FROM games JOIN scores USING (id) WHERE id = ?"
    known = isinstance(id, int) and 0 < id <= _MOST
    if row := known and connection.execute(query, (id,)).fetchone():
        return tuple(row)
    raise KeyError(id)


def _game(stored: tuple[Any, ...]) -> Game:
    game = game_from(*stored)
    add_opening_tags(game)
    return game


def _checked_id(id: object) -> int:
    if isinstance(id, bool) or not isinstance(id, SupportsIndex):
        raise TypeError(f"a game's id is a whole number, not {type(id).__name__}")
    if not 0 < (number := operator.index(id)) <= _MOST:
        raise KeyError(id)
    return number


def _checked(order: str) -> str:
    if order not in ORDERS:
        raise ChessError(str(order), f"the orders are {', '.join(ORDERS)}")
    return order


def _encode(output: Output, rows: list[tuple[Any, ...]]) -> Encoded:
    return output._encode(game_from(*row) for row in rows)
