"""`read` and `read_text`: games one at a time, in this process."""

import sys
import threading
import warnings
from collections.abc import Generator, Iterable, Iterator
from typing import Self

from regence.pgn.game import Game
from regence.pgn.issues import Issue, PgnWarning
from regence.pgn.parser.blocks import Block, blocks_in
from regence.pgn.parser.limits import MAX_FAULTS
from regence.pgn.parser.options import Options, Where
from regence.pgn.parser.parser import Parser
from regence.support.files.streams import Input, Source
from regence.support.forks import repair_after_fork
from regence.support.text import encode


class Reader(Iterator[Game]):
    """The games of a source. `issues` gathers the first thousand that belong to no game.

    Threads may share it: each game goes to one of them.
    """

    def __init__(self, source: Source, options: Options) -> None:
        self.issues: list[Issue] = []
        self._games = _games(Input(source, ".pgn", options.encoding), options, self.issues)
        self._turn = threading.RLock()
        repair_after_fork(self)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Game:
        with self._turn:
            return next(self._games)

    def close(self) -> None:
        """Close the file, if it was opened here. Reading to the end does so too."""
        with self._turn:
            self._games.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _after_fork(self) -> None:
        if self._turn.acquire(blocking=False):
            self._turn.release()
        else:
            self._turn, self._games = threading.RLock(), _cut_off_by_fork()


def _cut_off_by_fork() -> Generator[Game, None, None]:
    yield from ()
    raise RuntimeError("another thread was using this reader when the process forked")


def read(
    source: Source,
    *,
    strict: bool = False,
    language: str | None = None,
    encoding: str | None = None,
    where: Where | None = None,
) -> Reader:
    """The games in a path, bytes or a file, which may be compressed. A str is always a path.

    `where` is given each game's headers, and a game that it refuses has none of its moves read.
    The piece letters' `language` and the `encoding` are found out unless they are named.
    """
    if isinstance(source, str) and ("\n" in source or source.startswith(("[Event ", "1. "))):
        raise ValueError("this is PGN and not a path: use read_text")
    return Reader(source, Options(strict, language, encoding, where))


def read_text(
    text: str, *, strict: bool = False, language: str | None = None, where: Where | None = None
) -> Reader:
    """The games in a string."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}; `read` takes bytes and files")
    return Reader(encode(text), Options(strict, language, "utf-8", where))


def _games(source: Input, options: Options, issues: list[Issue]) -> Generator[Game, None, None]:
    count = 0
    for block in blocks_in(source):
        if isinstance(block, Issue):
            strays = [block]
        else:
            count = count if block.offset else 0
            parser = Parser(block, options, count)
            yield from parser
            count += parser.count
            strays = [*parser.strays, *lack_of_games(block, count, parser.strays)]
        issues += strays[: MAX_FAULTS - len(issues)]
        warn_of(strays)


def lack_of_games(block: Block, count: int, strays: list[Issue]) -> Iterator[Issue]:
    """An empty file has no games and no fault. One that has only other text is not PGN."""
    if block.last and not count and (strays or block.offset) and not block.damaged:
        yield Issue("", "there is no game in this file: it is not PGN", "error", block.file)


def warn_of(issues: Iterable[Issue]) -> None:
    for issue in issues:
        if issue.severity == "error":
            depth, frame = 1, sys._getframe()
            while frame.f_back and frame.f_globals.get("__name__", "").startswith("regence."):
                depth, frame = depth + 1, frame.f_back
            warnings.warn(str(issue), PgnWarning, stacklevel=depth)
