"""Writes games in any format, to one file or split among several."""

import os
import re
import zlib
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from types import TracebackType
from typing import IO, NamedTuple, Self, TypeAlias

from regence.board.errors import ChessError
from regence.pgn.game import Game, main_line
from regence.pgn.options import lot
from regence.study.formats import BINARY, FORMATS, Rows, format_named, format_of
from regence.study.openings import add_opening_tags
from regence.support.atomic import replacing
from regence.support.streams import compressing, without_compression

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
    """No file appears until it is whole. `output` must be settled for `target`."""

    def __init__(self, target: Target, output: Output, sources: Iterable[str | Path]) -> None:
        """`sources` are the files that the games come from, which must not be written over."""
        self._target, self._output = target, output
        if isinstance(target, str | os.PathLike):
            for source in map(Path, sources):
                number = re.findall(r"-([0-9]+)", source.name)
                paths = (self._path(Path(target), int(digits)) for digits in [*number, "1"])
                if any(path.exists() and path.samefile(source) for path in paths):
                    raise ChessError(str(source), "it is being read, and cannot be written over")
        self._stack = ExitStack()
        self._writers: list[Callable[[Rows], object]] = []
        self.written = 0
        self.files: list[Path] = []

    def __enter__(self) -> Self:
        with self._stack as stack:
            self._writers = [self._open() for _ in self._output.shares or [1]]
            self._stack = stack.pop_all()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        at: TracebackType | None,
    ) -> None:
        self._stack.__exit__(kind, error, at)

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
            if split and self.written == split * len(self.files):
                self._stack.close()
                self._writers = [self._open()]
            end = min(count, at + split - self.written % split) if split else count
            self._writers[0](encoded.rows[at:end])
            self.written, at = self.written + end - at, end
        return count

    def _open(self) -> Callable[[Rows], object]:
        file = self._target
        if isinstance(file, str | os.PathLike):
            path = self._path(Path(file), len(self.files) + 1)
            file = self._stack.enter_context(
                compressing(self._stack.enter_context(replacing(path)), path)
            )
            self.files.append(path)
        return self._stack.enter_context(format_named(self._output.to or "").writer(file))

    def _path(self, path: Path, number: int) -> Path:
        """games.pgn.zst becomes games-0001.pgn.zst."""
        if not self._output.split and not self._output.shares:
            return path
        stem = without_compression(path).stem
        label = f"{number:04}" if self._output.split else str(number)
        return path.with_name(f"{stem}-{label}{path.name.removeprefix(stem)}")


def _pick(rows: Rows, places: list[int]) -> Rows:
    return [rows[at] for at in places] if isinstance(rows, list) else rows.take(places)
