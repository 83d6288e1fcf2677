"""PGN, in export format."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from regence.pgn.game import Game
from regence.support import text


def encode(games: list[Game]) -> list[bytes]:
    return [text.encode(f"{game}\n\n") for game in games]


@contextmanager
def writer(file: IO[bytes]) -> Iterator[Callable[[list[bytes]], object]]:
    yield lambda rows: file.write(b"".join(rows))
