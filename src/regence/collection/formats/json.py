"""JSON: one list, whose items are the same objects that JSON lines has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from regence.collection.formats.jsonl import encode
from regence.support.files.json_list import open_json_list

__all__ = ["encode", "writer"]


@contextmanager
def writer(file: IO[bytes]) -> Iterator[Callable[[list[bytes]], object]]:
    with open_json_list(file) as write_line:

        def write(rows: list[bytes]) -> None:
            for row in rows:
                write_line(row)

        yield write
