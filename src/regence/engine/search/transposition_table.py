"""The transposition table."""

import mmap
import os
from contextlib import suppress

import cython
from cython.cimports.cpython.buffer import PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cython.cimports.libc.stdint import uint16_t
from cython.cimports.libc.string import memset
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.types import NULL_MOVE, Key
from cython.cimports.regence.engine.search.transposition_table import (
    BUCKET_SIZE,
    EXACT,
    NO_BOUND,
    Bucket,
    BucketsPtr,
    Entry,
    EntryPtr,
    RecollectionPtr,
    bucket_of,
)
from cython.cimports.regence.engine.search.values import MATE, MATE_BOUND, NO_SCORE

from regence.board.errors import ChessError

MAX_MEGABYTES = 65536


class Table:
    def __cinit__(self, megabytes: object) -> None:
        size = as_int(megabytes, 1, MAX_MEGABYTES, "the hash table's size in MB") * 2**20
        # The system would grant more than it has, and then kill us for using it.
        if size > 0.9 * os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"):
            raise ChessError(f"{megabytes} MB", "the hash table must fit in this machine's memory")
        pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS)
        # Probes are random, so with small pages nearly each one would miss the TLB.
        with suppress(AttributeError, OSError):
            pages.madvise(mmap.MADV_HUGEPAGE)
        PyObject_GetBuffer(pages, cython.address(self.memory), PyBUF_WRITABLE)
        self.buckets.first = cython.cast(cython.pointer[Bucket], self.memory.buf)
        self.buckets.count = self.memory.len // cython.sizeof(Bucket)
        self.clear()  # so that no search waits for the pages

    def __init__(self, megabytes: object) -> None:
        """`__cinit__` does the work, so that no table exists without its memory."""

    def __dealloc__(self) -> None:
        PyBuffer_Release(cython.address(self.memory))

    def clear(self) -> None:
        self.buckets.generation = 0
        with cython.nogil:
            memset(self.memory.buf, 0, self.memory.len)

    def age(self) -> None:
        """Start a new search, whose entries will displace older ones first."""
        self.buckets.generation = (self.buckets.generation + 1) & 31

    def permille_full(self) -> int:
        used: cython.int = 0
        n: cython.int
        for n in range(1000):
            entry: Entry = self.buckets.first[n // BUCKET_SIZE].entries[n % BUCKET_SIZE]
            used += entry.depth != 0 and entry.flags >> 3 == self.buckets.generation
        return used


def recall(table: BucketsPtr, key: Key, ply: cython.int, found: RecollectionPtr) -> EntryPtr:
    """Fill in `found`, and return the entry that this position should be stored in."""
    entries: EntryPtr = bucket_of(table, key).entries
    n: cython.int
    for n in range(BUCKET_SIZE):
        entry: Entry = entries[n]
        if entry.check == cython.cast(uint16_t, key) and entry.depth:
            found.move = entry.move
            found.score = _counted_from(entry.score, -ply)
            found.evaluation = entry.evaluation
            found.depth = entry.depth - 1
            found.bound = entry.flags & EXACT
            found.principal = entry.flags & 4 != 0
            return entries + n
    found.move = NULL_MOVE
    found.score = found.evaluation = NO_SCORE
    found.depth = -1
    found.bound = NO_BOUND
    found.principal = False
    least: EntryPtr = entries
    for n in range(1, BUCKET_SIZE):
        if _worth(table, entries + n) < _worth(table, least):
            least = entries + n
    return least


def store(
    table: BucketsPtr, entry: EntryPtr, key: Key, ply: cython.int, result: RecollectionPtr
) -> cython.void:
    known: cython.bint = entry.check == cython.cast(uint16_t, key)
    if result.move or not known:
        entry.move = result.move
    # A much shallower bound is worth less than what is already known of the position.
    if (
        known
        and result.bound != EXACT
        and result.depth + 5 + 2 * result.principal <= entry.depth
        and entry.flags >> 3 == table.generation
    ):
        return
    entry.check = cython.cast(uint16_t, key)
    entry.score = _counted_from(result.score, ply)
    entry.evaluation = result.evaluation
    entry.depth = result.depth + 1
    entry.flags = result.bound | result.principal << 2 | table.generation << 3


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _worth(table: BucketsPtr, entry: EntryPtr) -> cython.int:
    return entry.depth - 4 * ((table.generation - (entry.flags >> 3)) & 31)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _counted_from(score: cython.int, plies: cython.int) -> cython.int:
    """The search counts a mate from the root, and the table from the position itself."""
    if MATE_BOUND <= score <= MATE:
        return min(MATE, score + plies)
    return max(-MATE, score - plies) if score <= -MATE_BOUND else score
