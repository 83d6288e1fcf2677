"""The memory that lasts from one search to the next."""

from operator import index

from regence.board.errors import ChessError
from regence.engine.searcher import Searcher
from regence.engine.table import Table

DEFAULT_MEGABYTES = 16
MAX_THREADS = 256


def in_range(value: int, lowest: int, highest: int, name: str) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if not lowest <= index(value) <= highest:
        raise ChessError(str(value), f"{name} must be from {lowest} to {highest}")
    return index(value)


class Pool:
    """A table, and a searcher for each thread that shares it. It serves one search at a time."""

    def __init__(self, megabytes: int = DEFAULT_MEGABYTES, threads: int = 1) -> None:
        self.threads = in_range(threads, 1, MAX_THREADS, "the number of threads")
        self.table = Table(megabytes)
        self.megabytes = megabytes
        self.searchers = [Searcher(self.table) for _ in range(self.threads)]

    def forget(self) -> None:
        self.table.clear()
        for searcher in self.searchers:
            searcher.forget()
