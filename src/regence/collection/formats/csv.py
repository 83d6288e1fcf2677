"""CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import IO

from regence.collection.formats.columns import DERIVED_COLUMNS, TAG_COLUMNS, column_values
from regence.pgn.game import Game, main_line
from regence.support import text


def encode(games: list[Game]) -> list[bytes]:
    return _encode_rows(
        map(_escape_cell, [*column_values(game), main_line(game).san()]) for game in games
    )


def _encode_rows(rows: Iterable[Iterable[object]]) -> list[bytes]:
    lines: list[str] = []
    # Text is always quoted, or a spreadsheet that splits at semicolons would start a cell in it.
    csv.writer(SimpleNamespace(write=lines.append), quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return list(map(text.encode, lines))


def _escape_cell(cell: object) -> object:
    return text.escape_formula(cell) if isinstance(cell, str) else cell


@contextmanager
def writer(file: IO[bytes]) -> Iterator[Callable[[list[bytes]], object]]:
    # Without the byte-order mark, Excel misreads every accent.
    file.write(text.encode("\ufeff" + ",".join([*TAG_COLUMNS, *DERIVED_COLUMNS, "moves"]) + "\r\n"))
    yield lambda rows: file.write(b"".join(rows))
