"""The formats that games are written in."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module
from pathlib import Path
from typing import IO, Any, Protocol, TypeAlias, cast

from regence.board.errors import ChessError
from regence.pgn.game import Game
from regence.support.extras import require
from regence.support.files import kinds
from regence.support.files.streams import without_compression

# Each has a module here, which is imported when it is wanted.
FORMATS = ("pgn", "jsonl", "json", "csv", "parquet", "npz")
BINARY = ("parquet", "npz")
WITH_ISSUES = ("jsonl", "json")  # which alone can say what is wrong with a game

_KINDS = {
    "pgn": kinds.PGN, "jsonl": kinds.JSON_GAMES, "json": kinds.JSON_GAMES,
    "csv": kinds.CSV_GAMES, "parquet": kinds.PARQUET, "npz": kinds.NPZ,
}  # fmt: skip


Rows: TypeAlias = Any  # one for each game: a list, or a table that has `take`


class Format(Protocol):
    def encode(self, games: list[Game]) -> Rows:
        """Runs in a worker."""

    def writer(self, file: IO[bytes]) -> AbstractContextManager[Callable[[Rows], object]]:
        """Gives a function that writes rows, and finishes the file if all went well."""


def format_named(name: str, layout: str = "line") -> Format:
    """Any other name is that of a notation."""
    if name == "npz":
        require("numpy", extra="numpy", purpose="npz")
    if name in FORMATS:
        return cast(Format, import_module(f"{__name__}.{name}"))
    from regence.collection.formats.printed import Printed

    try:
        return Printed(name, layout)
    except ChessError as error:
        if error.text == layout:
            raise
        raise ChessError(
            str(name), f"the formats are {', '.join(FORMATS)}; {error.reason}"
        ) from None


def kind_written_by(name: str) -> kinds.Kind:
    return _KINDS.get(name, kinds.PRINTED_GAMES)


def format_of(path: Path) -> str:
    """By the ending of a file's name, and PGN if that says nothing."""
    ending = without_compression(path).suffix.lower().removeprefix(".")
    ending = {"ndjson": "jsonl", "pq": "parquet"}.get(ending, ending)
    return ending if ending in FORMATS else "pgn"
