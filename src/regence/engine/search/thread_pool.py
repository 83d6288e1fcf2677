"""`ThreadPool`: the state that lasts from one search to the next."""

from typing import TYPE_CHECKING

from regence.board.core.arguments import as_int
from regence.engine.search.searcher import Searcher
from regence.engine.search.transposition_table import TranspositionTable

if TYPE_CHECKING:
    from regence.engine.tables.source import TableSource

DEFAULT_MEGABYTES = 16
MAX_THREADS = 256


class ThreadPool:
    """A transposition table, and a searcher for each thread. It serves one search at a time."""

    def __init__(self, megabytes: int = DEFAULT_MEGABYTES, threads: int = 1) -> None:
        self.threads = as_int(threads, 1, MAX_THREADS, "the number of threads")
        self.table = TranspositionTable(megabytes)
        self.megabytes = megabytes
        self.replace_searchers()

    def replace_searchers(self) -> None:
        """After a fork, those that were at work stay busy for ever. Torn TT entries do no harm."""
        self.searchers = [Searcher(self.table) for _ in range(self.threads)]
        self.table_source: TableSource | None = None

    def clear(self) -> None:
        self.table.clear()
        for searcher in self.searchers:
            searcher.clear()
