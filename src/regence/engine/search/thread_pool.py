"""The memory that lasts from one search to the next."""

from regence.board.core.arguments import as_int
from regence.engine.search.searcher import Searcher
from regence.engine.search.transposition_table import Table

DEFAULT_MEGABYTES = 16
MAX_THREADS = 256


class Pool:
    """A table, and a searcher for each thread that shares it. It serves one search at a time."""

    def __init__(self, megabytes: int = DEFAULT_MEGABYTES, threads: int = 1) -> None:
        self.threads = as_int(threads, 1, MAX_THREADS, "the number of threads")
        self.table = Table(megabytes)
        self.megabytes = megabytes
        self.replace_searchers()

    def replace_searchers(self) -> None:
        """A fork leaves those that were at work busy for ever. The table can bear torn entries."""
        self.searchers = [Searcher(self.table) for _ in range(self.threads)]

    def forget(self) -> None:
        self.table.clear()
        for searcher in self.searchers:
            searcher.forget()
