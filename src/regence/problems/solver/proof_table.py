"""The solver's table of what it has proved. It starts small, so that a two-mover pays little."""

import cython
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.posix.mman import (
    MAP_ANONYMOUS,
    MAP_FAILED,
    MAP_PRIVATE,
    PROT_READ,
    PROT_WRITE,
    mmap,
    munmap,
)
from cython.cimports.regence.board.core.types import Key, PositionRef
from cython.cimports.regence.problems.solver.proof_table import (
    SLOTS,
    Bucket,
    BucketPtr,
    ProofTablePtr,
    bucket_for,
    slot_of,
)


def reserve(table: ProofTablePtr, count: uint64_t) -> cython.bint:
    """Replace the table by an empty one of `count` buckets.

    If the system refuses the memory, the table keeps its present size from then on.
    """
    pages: cython.p_void = mmap(
        cython.NULL,
        count * cython.sizeof(Bucket),
        PROT_READ | PROT_WRITE,
        MAP_PRIVATE | MAP_ANONYMOUS,
        -1,
        0,
    )
    if pages == MAP_FAILED:
        table.max_count = table.count
        return False
    release(table)
    table.buckets = cython.cast(BucketPtr, pages)
    table.count = count
    table.filled = 0
    return True


def release(table: ProofTablePtr) -> cython.void:
    if table.buckets:
        munmap(table.buckets, table.count * cython.sizeof(Bucket))
    table.buckets = cython.NULL


def store(
    table: ProofTablePtr, pos: PositionRef, key: Key, fails: cython.int, wins: cython.int
) -> cython.void:
    """Record a result. In a full bucket it replaces the entry that was cheapest to prove."""
    if table.filled > 4 * table.count and table.count < table.max_count:
        reserve(table, table.max_count if 16 * table.count > table.max_count else 8 * table.count)
    bucket: BucketPtr = bucket_for(table, pos)
    slot: cython.int = slot_of(bucket, key)
    other: cython.int
    if slot < 0:
        slot = 0
        for other in range(1, SLOTS):
            if bucket.fails[other] < bucket.fails[slot]:
                slot = other
        table.filled += 1
    bucket.keys[slot] = key
    bucket.fails[slot] = fails
    bucket.wins[slot] = wins
