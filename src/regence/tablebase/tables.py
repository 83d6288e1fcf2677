"""`Tablebase`: our own tables in a folder, with a user's Syzygy files behind them."""

import os
import threading
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.move import Move
from regence.support.forks import call_after_fork
from regence.support.messages import Message
from regence.support.platform.folders import cache_folder
from regence.support.platform.native import physical_memory
from regence.support.platform.processes import count_usable_cores
from regence.tablebase.endings import ENDINGS, SMALL_PIECES, Ending, parse_ending
from regence.tablebase.errors import MissingTableError, TablebaseError
from regence.tablebase.generator.plan import BuildPlan, list_missing, make_plan
from regence.tablebase.generator.scheduler import BuildProgress, build_missing
from regence.tablebase.generator.verify import TableTotals, verify_table
from regence.tablebase.moves import rank_moves
from regence.tablebase.reader import Reader, find_ending_of
from regence.tablebase.result import Probe
from regence.tablebase.store import TableStore
from regence.tablebase.syzygy.tables import Syzygy
from regence.tablebase.syzygy_outcome import probe_syzygy

MAX_THREADS = 1024

_BLOCK_MEMORY = min(512 << 20, physical_memory() // 16)
_ATTEMPTS = 4  # A position with en passant needs two tables, and either may be damaged.


def default_folder() -> Path:
    return cache_folder() / "tablebases"


class Tablebase:
    """The tables in `folder`, which is in the user's cache unless you name another.

    `syzygy` is a `Syzygy`, or the path of one. Its files answer where we have no table of our own.
    Threads may share a `Tablebase`, and several programs may share a folder.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = None,
        *,
        syzygy: Syzygy | str | os.PathLike[str] | None = None,
    ) -> None:
        self._syzygy = syzygy if syzygy is None or isinstance(syzygy, Syzygy) else Syzygy(syzygy)
        self._store = TableStore(default_folder() if folder is None else _expand(folder))
        self._reader = Reader(self._store.read_block, _BLOCK_MEMORY)
        self._make_lock()
        call_after_fork(self._make_lock)

    def __repr__(self) -> str:
        return f"Tablebase({str(self.folder)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return partial(Tablebase, syzygy=self._syzygy), (self.folder,)

    @property
    def folder(self) -> Path:
        """The folder of our own tables."""
        return self._store.folder

    @property
    def syzygy(self) -> Syzygy | None:
        """The Syzygy files that stand behind our own tables, if there are any."""
        return self._syzygy

    @property
    def store(self) -> TableStore:
        return self._store

    def probe(self, board: Board, *, build: bool = True) -> Probe | None:
        """The outcome of a position, or None if no table has it.

        A missing table of up to four pieces is built first, unless `build` is false. No table has
        a position with castling rights, or one of a variant other than Chess960.
        """
        try:
            found = self._reader.probe(board)
        except MissingTableError as error:
            found = self._build_and_probe(board, error) if build else None
        if found is None and self._syzygy is not None:
            return probe_syzygy(self._syzygy, board)
        return found

    def probe_moves(self, board: Board, *, build: bool = True) -> dict[Move, Probe] | None:
        """Every legal move with its outcome, best first. None if a table is missing.

        Each outcome is the mover's, and its distances include the move. A move that repeats a
        position for the third time has the `result` 0. Always playing the first move wins every
        game that can be won under the fifty-move rule.
        """
        return rank_moves(board, lambda after: self.probe(after, build=build))

    def built(self) -> dict[str, int]:
        """The name of each table that is ready, and its size in bytes."""
        files = {ending.name: self._store.find(ending) for ending in ENDINGS}
        return {name: file.size for name, file in files.items() if file}

    def plan(self, endings: str | Iterable[str], *, threads: int | None = None) -> BuildPlan:
        """What `build` would do, and the time, memory and disk that it would need."""
        missing = list_missing(self._store, _parse_all(endings))
        return make_plan(self._store, missing, _count_threads(threads))

    def build(
        self,
        endings: str | Iterable[str],
        *,
        threads: int | None = None,
        progress: Callable[[BuildProgress], object] | None = None,
    ) -> None:
        """Build the tables of these endings, and of all that they lead to, on every core.

        Tables that are there and sound are kept. `progress` is called about ten times a second,
        and may raise an error to stop the work. The next build goes on from where that one stopped.
        """
        wanted = _parse_all(endings)
        try:
            build_missing(self._store, wanted, _count_threads(threads), progress)
        except OSError as error:
            if error.errno is None:
                raise
            reason = Message(
                "tables_unwritable", "tables cannot be saved here: {cause}", cause=error.strerror
            )
            raise TablebaseError(str(self.folder), reason) from error
        except MemoryError:
            reason = Message("tables_out_of_memory", "there is too little memory to build tables")
            raise TablebaseError(str(self.folder), reason) from None

    def verify(
        self,
        ending: str,
        *,
        complete: bool = False,
        progress: Callable[[float], object] | None = None,
    ) -> TableTotals:
        """Count a table's results, and check that positions agree with those one move later.

        It checks about a million positions, or all if `complete`, and compares them with any
        Syzygy files too. `progress` gets the fraction that is done.

        Raises `MissingTableError` or `DamagedTableError`.
        """
        table = parse_ending(ending)
        self._store.check(table)
        small = [other for other in table.successors if other.pieces <= SMALL_PIECES]
        build_missing(self._store, small, count_usable_cores(), may_keep_in_memory=True)
        for other in table.successors:
            if self._store.find(other, check=True) is None:
                reason = Message(
                    "table_needed",
                    "{table} cannot be checked without it; run: regence tablebase build {table}",
                    table=table.name,
                )
                raise MissingTableError(other.name, reason)
        return verify_table(self._store, self._syzygy, table, complete, progress)

    def delete(self, endings: str | Iterable[str]) -> None:
        """Remove these tables from the folder, with any unfinished work on them."""
        for ending in _parse_all(endings):
            self._store.remove(ending)
        self._reader = Reader(self._store.read_block, _BLOCK_MEMORY)

    def _make_lock(self) -> None:
        self._building = threading.Lock()

    def _build_and_probe(self, board: Board, error: MissingTableError) -> Probe | None:
        for _ in range(_ATTEMPTS):
            missing = parse_ending(error.text)
            if missing.pieces > SMALL_PIECES:
                break
            while not self._building.acquire(timeout=0.1):  # Ctrl-C must interrupt this wait.
                pass
            try:
                build_missing(self._store, [missing], count_usable_cores(), may_keep_in_memory=True)
                return self._reader.probe(board)
            except MissingTableError as next_error:
                error = next_error
            finally:
                self._building.release()
        return None


def ending_of(board: Board) -> str | None:
    """The name of the position's table, such as "KRPvKR". None if Regence can build none for it."""
    ending = find_ending_of(board)
    return ending.name if ending else None


def list_endings(pieces: int = 5) -> list[str]:
    """The names of all the endings that have at most this many pieces, kings included."""
    most = as_int(pieces, 3, 5, "the number of pieces")
    return [ending.name for ending in ENDINGS if ending.pieces <= most]


def _expand(folder: str | os.PathLike[str]) -> Path:
    return Path(folder).expanduser().absolute()


def _parse_all(names: str | Iterable[str]) -> list[Ending]:
    return [parse_ending(name) for name in ([names] if isinstance(names, str) else names)]


def _count_threads(threads: int | None) -> int:
    if threads is None:
        return count_usable_cores()
    return int(as_int(threads, 1, MAX_THREADS, "the number of threads"))
