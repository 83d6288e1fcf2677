"""Turns JSON lines into one JSON list as they are written, for a file whose name ends in .json."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO


@contextmanager
def open_json_list(file: IO[bytes]) -> Iterator[Callable[[bytes], object]]:
    """Give a function that writes one line as the list's next item."""
    is_first = True

    def write(line: bytes) -> None:
        nonlocal is_first
        file.write((b"[\n" if is_first else b",\n") + line.rstrip())
        is_first = False

    yield write
    file.write(b"[]\n" if is_first else b"\n]\n")
