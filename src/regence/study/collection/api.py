"""`Collection`: the public front of a collection."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from regence.board.arguments import as_int
from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.placement import STARTING_FEN
from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.study.collection import exploring, importing, index, schema
from regence.study.collection.errors import explained
from regence.study.collection.exploring import Continuation
from regence.study.collection.importing import Estimate
from regence.study.collection.rows import game_from
from regence.study.collection.searching import ORDERS, Search, spellings
from regence.study.filters import Filter, as_board
from regence.study.intake import Intake, Reading, Sources, Tally
from regence.study.openings import add_opening_tags
from regence.study.output import Encoded, Outlet, Output, Target
from regence.support.executor import Workers, map_in_order

Order = Literal["added", "date", "rating"]

_MOST = 2**31 - 1
_CHUNK = 1000  # games that a worker writes at a time


class Found(NamedTuple):
    """`ply` counts the half-moves to the position or material that was sought, or is 0."""

    id: int
    game: Game
    ply: int


class Collection:
    """Games in the SQLite file at `path`, which is made if it is not there and `create` allows."""

    def __init__(self, path: str | os.PathLike[str], *, create: bool = True) -> None:
        self.path = Path(path)
        self._lock = threading.RLock()  # threads take turns
        with explained(self.path):
            self._connection = schema.connect(self.path, create)

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __len__(self) -> int:
        with self._snapshot():
            return index.last_game(self._connection)

    def __iter__(self) -> Iterator[Game]:
        return (self[number] for number in range(1, len(self) + 1))

    def __getitem__(self, id: int) -> Game:
        """Ids count from 1, in the order in which games were added."""
        with self._snapshot():
            game = game_from(*self._stored(id))
        add_opening_tags(game)
        return game

    # Adding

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
        with self._lock, explained(self.path):
            importing.Importer(self._connection, intake, repr((filter, reading))).run(on_progress)
        return intake.tally

    @staticmethod
    def estimate(
        sources: Sources, filter: Filter | None = None, *, reading: Reading | None = None
    ) -> Estimate | None:
        """The games and the bytes that an import would add. None for an open file or a pipe."""
        return importing.estimate(Intake(sources, filter, reading or Reading(), 1, None))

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
        with self._snapshot():
            hits = Search(self._connection, filter or Filter()).ranked(_checked(order))
            return [Found(hit.id, self[hit.id], hit.ply) for hit in islice(hits, start, stop)]

    def count(self, filter: Filter | None = None) -> int:
        with self._snapshot():
            return Search(self._connection, filter or Filter()).count()

    def spellings(self, player: str) -> list[str]:
        """The names in the collection that a search for `player` takes in."""
        with self._snapshot():
            return sorted(spellings(self._connection, player).values())

    def explore(
        self, position: Board | str = STARTING_FEN, filter: Filter | None = None
    ) -> list[Continuation]:
        """The moves played from a position, the commonest first. A game counts once."""
        if filter and filter.position is not None:
            raise ChessError(str(filter.position), "the filter may not name a second position")
        with self._snapshot():
            return exploring.explore(self._connection, as_board(position), filter or Filter())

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
        own = [self.path] if self.path.exists() else []
        with self._snapshot(), Outlet(target, output, own) as outlet:
            tally = Tally(total=index.last_game(self._connection) if order == "added" else None)
            hits = Search(self._connection, filter or Filter()).ranked(_checked(order))
            ids = (hit.id for hit in islice(hits, output.limit))

            def chunks() -> Iterator[list[tuple[Any, ...]]]:
                while chunk := list(islice(ids, _CHUNK)):
                    tally.done = chunk[-1]
                    yield list(map(self._stored, chunk))

            work = map_in_order(partial(_encode, output), chunks(), workers)
            with closing(work):
                for encoded in work:
                    tally.read = tally.written = tally.written + outlet.write(encoded)
                    if on_progress:
                        on_progress(tally)
        tally.files = outlet.files
        return tally

    def _stored(self, id: int) -> tuple[Any, ...]:
        query = "SELECT start, moves, tags, notes, complete FROM scores WHERE id = ?"
        known = isinstance(id, int) and 0 < id <= _MOST
        if row := known and self._connection.execute(query, (id,)).fetchone():
            return tuple(row)
        raise KeyError(id)

    @contextmanager
    def _snapshot(self) -> Iterator[None]:
        """An import in another process must not change the index in the middle of a search."""
        with self._lock, explained(self.path):
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN")
            try:
                yield
            finally:
                self._connection.rollback()


def _checked(order: str) -> str:
    if order not in ORDERS:
        raise ChessError(str(order), f"the orders are {', '.join(ORDERS)}")
    return order


def _encode(output: Output, rows: list[tuple[Any, ...]]) -> Encoded:
    return output._encode(game_from(*row) for row in rows)
