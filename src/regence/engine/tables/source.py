"""`TableSource`: our own tables as one engine reads them. It has missing ones built."""

from collections.abc import Callable

from regence.engine.tables.builder import builder_of
from regence.support.platform.native import physical_memory
from regence.tablebase.endings import ENDINGS, SMALL_PIECES, Ending
from regence.tablebase.errors import MissingTableError
from regence.tablebase.reader import Reader
from regence.tablebase.tables import Tablebase

_BLOCK_MEMORY = min(256 << 20, physical_memory() // 64)  # for all the threads of one engine
_MIN_BLOCK_MEMORY = 4 << 20  # for each thread
_POLL_SECONDS = 0.002  # so that a search which waits for a table still stops at once


class TableSource:
    """It has a reader for each thread, which keeps its blocks from one search to the next."""

    def __init__(self, tablebase: Tablebase, threads: int) -> None:
        self.tablebase = tablebase
        self.builder = builder_of(tablebase)
        self._blocks = _BlockLoader(tablebase)
        memory = max(_MIN_BLOCK_MEMORY, _BLOCK_MEMORY // threads)
        self.readers = [Reader(self._blocks.read, memory, ENDINGS) for _ in range(threads)]

    def begin_search(
        self, may_wait: Callable[[], bool], is_urgent: bool, on_build: Callable[[str], object]
    ) -> None:
        """`may_wait` is asked again and again while a missing table is being built."""
        builder = self.builder

        def build(ending: Ending) -> bool:
            built = builder.request(ending, is_urgent=is_urgent)
            if may_wait() and not built.is_set():
                on_build(ending.name)
            while may_wait():
                if built.wait(_POLL_SECONDS):
                    return True
            return False

        self._blocks.build = build

    def end_search(self) -> None:
        self._blocks.build = None


class _BlockLoader:
    """It is apart from the source, so that no circle of references keeps the blocks alive."""

    def __init__(self, tablebase: Tablebase) -> None:
        self._store = tablebase.store
        self.build: Callable[[Ending], bool] | None = None  # true once the build is over

    def read(self, ending: Ending, number: int) -> bytes:
        try:
            return self._store.read_block(ending, number)
        except MissingTableError:
            if ending.pieces > SMALL_PIECES or not (self.build and self.build(ending)):
                raise
        return self._store.read_block(ending, number)
