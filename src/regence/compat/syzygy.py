"""python-chess's `chess.syzygy`, for the tables of standard chess."""

import os
import re
from collections.abc import Iterable, Iterator
from types import TracebackType
from typing import Self

from regence.compat import BLACK, PIECE_SYMBOLS, WHITE, BaseBoard, Board
from regence.compat.core.syzygy_probe import MissingTableError, probe_board
from regence.tablebase.errors import TablebaseError
from regence.tablebase.syzygy.names import (
    MAX_PIECES,
    PIECE_LETTERS,
    SUFFIXES,
    is_table_file,
    normalize,
)
from regence.tablebase.syzygy.table_set import TableSet

__all__ = [
    "TBPIECES", "MissingTableError", "Tablebase", "all_dependencies", "calc_key", "dependencies",
    "is_tablename", "normalize_tablename", "open_tablebase", "tablenames",
]  # fmt: skip

TBPIECES = MAX_PIECES


def normalize_tablename(name: str, *, mirror: bool = False) -> str:
    first, second = normalize(name).split("v")
    return f"{second}v{first}" if mirror else f"{first}v{second}"


def is_tablename(
    name: str, *, one_king: bool = True, piece_count: int | None = TBPIECES, normalized: bool = True
) -> bool:
    return (
        (piece_count is None or len(name) <= piece_count + 1)
        and re.fullmatch("[KQRBNP]+v[KQRBNP]+", name) is not None
        and (not normalized or name == normalize(name))
        and (not one_king or (name != "KvK" and name.startswith("K") and "vK" in name))
    )


def dependencies(target: str, *, one_king: bool = True) -> Iterator[str]:
    """The tables that one promotion or one capture leads to."""
    white, black = target.split("v", 1)
    found = []
    for piece in PIECE_LETTERS.removeprefix("K" if one_king else ""):
        for side, other in ((white, black), (black, white)):
            if piece != "P" and "P" in side:
                found.append(f"{side.replace('P', piece, 1)}v{other}")
        for side, other in ((white, black), (black, white)):
            if piece in side and len(side) > 1:
                found.append(f"{side.replace(piece, '', 1)}v{other}")
    names = dict.fromkeys(map(normalize, found))
    return (name for name in names if name != "KvK" or not one_king)


def all_dependencies(targets: Iterable[str], *, one_king: bool = True) -> Iterator[str]:
    """The targets, and every table that they can lead to."""
    seen = {"KvK"} if one_king else set()
    waiting = [normalize(target) for target in targets]
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            yield name
            waiting += dependencies(name, one_king=one_king)


def tablenames(*, one_king: bool = True, piece_count: int = 6) -> Iterator[str]:
    """Every table with up to this many pieces. Each can be reached from one with only pawns."""
    first, others = "K" if one_king else "P", piece_count - 2
    targets = [f"{first}{'P' * (others - n)}v{first}{'P' * n}" for n in range(others // 2 + 1)]
    return all_dependencies(targets, one_king=one_king)


def calc_key(board: BaseBoard, *, mirror: bool = False) -> str:
    """The board's material, with White's first unless it is mirrored."""
    return "v".join(
        "".join(
            letter * len(board.pieces(PIECE_SYMBOLS.index(letter.lower()), color))
            for letter in PIECE_LETTERS
        )
        for color in ((BLACK, WHITE) if mirror else (WHITE, BLACK))
    )


class Tablebase:
    """A collection of Syzygy files. No descriptor stays open, so any `max_fds` is kept to."""

    def __init__(self, *, max_fds: int | None = 128, VariantBoard: type[Board] = Board) -> None:
        if VariantBoard.uci_variant != "chess":
            raise NotImplementedError(
                f"regence.compat reads no Syzygy tables for {VariantBoard.uci_variant}"
            )
        self._paths: dict[str, str] = {}
        self._table_set: TableSet | None = None

    def add_directory(
        self, directory: str | os.PathLike[str], *, load_wdl: bool = True, load_dtz: bool = True
    ) -> int:
        """Add the tables in a folder, and return the number of files."""
        return sum(
            self.add_file(os.path.join(directory, name), load_wdl=load_wdl, load_dtz=load_dtz)
            for name in os.listdir(directory)
        )

    def add_file(
        self, path: str | os.PathLike[str], *, load_wdl: bool = True, load_dtz: bool = True
    ) -> int:
        """Add a file, and return 1. If it is not a table that is wanted, return 0."""
        name = os.path.basename(path)
        is_wanted = load_wdl if name.endswith(SUFFIXES[0]) else load_dtz
        if not (is_wanted and is_table_file(name) and os.path.isfile(path)):
            return 0
        self._paths[name] = os.path.abspath(path)
        self._table_set = None
        return 1

    def probe_wdl(self, board: Board) -> int:
        """From 2 for a win to -2 for a loss. It raises `KeyError` if the position is not found."""
        try:
            return probe_board(self._table_set or self._collect_tables(), board, False)
        except TablebaseError as error:
            raise OSError(str(error)) from error

    def get_wdl(self, board: Board, default: int | None = None) -> int | None:
        try:
            return self.probe_wdl(board)
        except KeyError:
            return default

    def probe_dtz(self, board: Board) -> int:
        """The plies to a zeroing move. It raises `KeyError` if the position is not found."""
        try:
            return probe_board(self._table_set or self._collect_tables(), board, True)
        except TablebaseError as error:
            raise OSError(str(error)) from error

    def get_dtz(self, board: Board, default: int | None = None) -> int | None:
        try:
            return self.probe_dtz(board)
        except KeyError:
            return default

    def close(self) -> None:
        """Close the tables, and forget them."""
        self._paths = {}
        self._table_set = None

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def _collect_tables(self) -> TableSet:
        paths = dict(self._paths)
        self._table_set = table_set = TableSet(paths)
        if paths != self._paths:  # Another thread has added a file meanwhile.
            self._table_set = None
        return table_set


def open_tablebase(
    directory: str | os.PathLike[str],
    *,
    load_wdl: bool = True,
    load_dtz: bool = True,
    max_fds: int | None = 128,
    VariantBoard: type[Board] = Board,
) -> Tablebase:
    """Open the tables in a folder."""
    tablebase = Tablebase(max_fds=max_fds, VariantBoard=VariantBoard)
    tablebase.add_directory(directory, load_wdl=load_wdl, load_dtz=load_dtz)
    return tablebase
