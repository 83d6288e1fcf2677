"""Writes games in any format, to one file or split among several."""

import os
import zlib
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from types import TracebackType
from typing import IO, NamedTuple, Self, TypeAlias

from regence.board.errors import ChessError
from regence.collection.formats import (
    BINARY,
    FORMATS,
    Rows,
    format_named,
    format_of,
    kind_written_by,
)
from regence.collection.openings import add_opening_tags
from regence.pgn.game import Game, main_line
from regence.pgn.parser.options import lot
from regence.pgn.writer import refusing_as_chess_error
from regence.support.files.destination import Destination
from regence.support.files.numbered_parts import Parts
from regence.support.files.streams import Source, without_compression

Target: TypeAlias = str | os.PathLike[str] | IO[bytes]

MAX_SHARES = 100


class Encoded(NamedTuple):
    rows: Rows
    lines: list[int]  # where each game was in its file
    parts: list[int]  # with shares, the file that each goes to


@dataclass(frozen=True, kw_only=True)
class Output:
    """How games are written. docs/collections.md describes each field."""

    to: str | None = None
    layout: str = "line"
    comments: bool = True
    variations: bool = True
    openings: bool | None = None  # by default, only a collection adds their tags
    limit: int | None = None
    split: int | None = None
    shares: Sequence[float] = ()
    seed: int = 0
    force: bool = False

    def __post_init__(self) -> None:
        if self.limit is not None and self.limit < 0:
            raise ChessError(str(self.limit), "a limit is a number of games")
        if self.split is not None and (self.split < 1 or self.shares):
            raise ChessError(str(self.split), "split by a number of games from 1, or by shares")
        if len(self.shares) > MAX_SHARES or not all(0 < share < 1e9 for share in self.shares):
            raise ChessError(str(self.shares), f"give up to {MAX_SHARES} positive shares")

    def _for(self, target: Target) -> Self:
        """With its format settled."""
        path = Path(target) if isinstance(target, str | os.PathLike) else None
        name = self.to or (format_of(path) if path else "pgn")
        format_named(name, self.layout)
        if self.layout != "line" and name in FORMATS:
            raise ChessError(
                self.layout, f"a layout is for a notation, such as descriptive; not {name}"
            )
        if path is None and (self.split or self.shares):
            raise ChessError(name, "splitting needs the name of a file to write")
        if path and name in BINARY and without_compression(path) != path:
            raise ChessError(str(path), f"{name} has its own compression; leave out {path.suffix}")
        return replace(self, to=name)

    def _encode(self, source: Iterable[Game]) -> Encoded:
        games = [self._trimmed(game) for game in source]
        bounds = list(accumulate(self.shares))
        # By its moves, so that no line is in both a training set and a test set.
        parts = [
            bisect(
                bounds[:-1], bounds[-1] * lot(self.seed + 1, zlib.crc32(main_line(game).packed()))
            )
            for game in (games if bounds else ())
        ]
        rows = format_named(self.to or "", self.layout).encode(games)
        return Encoded(rows, [game.line or 0 for game in games], parts)

    def _trimmed(self, game: Game) -> Game:
        if self.openings:
            add_opening_tags(game)
        if self.to not in FORMATS[1:] and not (self.comments and self.variations):
            game._trim(comments=self.comments, variations=self.variations)
        return game


class Outlet:
    """No file appears until all are whole. `output` must be settled for `target`."""

    def __init__(self, target: Target, output: Output, sources: Iterable[Source]) -> None:
        """`sources` are the files that the games come from, which must not be written over."""
        self._output, kind = output, kind_written_by(output.to or "")
        place = Path(target) if isinstance(target, str | os.PathLike) else target
        self._destination: Destination | Parts
        with refusing_as_chess_error():
            if isinstance(place, Path) and (output.split or output.shares):
                total = len(output.shares) or None
                self._destination = Parts(place, kind, sources, total=total, force=output.force)
            else:
                self._destination = Destination(place, kind, sources, force=output.force)
        self._open_files = ExitStack()
        self._writers: list[Callable[[Rows], object]] = []
        self.written = 0
        self.files: list[Path] = []  # once they are in place

    def __enter__(self) -> Self:
        self._writing = self._write_files()
        self._writing.__enter__()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        at: TracebackType | None,
    ) -> None:
        self._writing.__exit__(kind, error, at)

    @contextmanager
    def _write_files(self) -> Iterator[None]:
        with refusing_as_chess_error(), ExitStack() as stack:
            destination = self._destination
            if isinstance(destination, Parts):
                stack.callback(destination.discard)
            with self._open_files:
                self._writers = [self._open() for _ in self._output.shares or [1]]
                yield
            if isinstance(destination, Destination):
                self.files = (
                    [destination.path] if destination.path and not destination.was_kept else []
                )
            elif self.written or not destination.would_lose_contents():
                destination.publish()
                self.files = destination.paths

    @property
    def is_full(self) -> bool:
        return self.written == self._output.limit

    def write(self, encoded: Encoded) -> int:
        """Return how many of the games the limit left room for."""
        limit, split = self._output.limit, self._output.split
        count = (
            len(encoded.lines) if limit is None else min(len(encoded.lines), limit - self.written)
        )
        if self._output.shares:
            for part, write in enumerate(self._writers):
                if places := [at for at in range(count) if encoded.parts[at] == part]:
                    write(_pick(encoded.rows, places))
            self.written += count
            return count
        at = 0
        while at < count:
            if split and self.written and self.written % split == 0:
                self._open_files.close()
                self._writers = [self._open()]
            end = min(count, at + split - self.written % split) if split else count
            self._writers[0](encoded.rows[at:end])
            self.written, at = self.written + end - at, end
        return count

    def _open(self) -> Callable[[Rows], object]:
        if isinstance(self._destination, Parts):
            opened = self._destination.open_next()
        else:
            opened = self._destination.open(has_result=lambda: self.written)
        file = self._open_files.enter_context(opened)
        return self._open_files.enter_context(format_named(self._output.to or "").writer(file))


def _pick(rows: Rows, places: list[int]) -> Rows:
    return [rows[at] for at in places] if isinstance(rows, list) else rows.take(places)
