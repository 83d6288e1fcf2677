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
    MemoryPtr,
    bucket_for,
    slot_of,
)


def reserve(memory: MemoryPtr, count: uint64_t) -> cython.bint:
    """What was known is forgotten. If the system refuses, the table stays as it is for good."""
    pages: cython.p_void = mmap(
        cython.NULL,
        count * cython.sizeof(Bucket),
        PROT_READ | PROT_WRITE,
        MAP_PRIVATE | MAP_ANONYMOUS,
        -1,
        0,
    )
    if pages == MAP_FAILED:
        memory.most = memory.count
        return False
    release(memory)
    memory.buckets, memory.count, memory.filled = cython.cast(BucketPtr, pages), count, 0
    return True


def release(memory: MemoryPtr) -> cython.void:
    if memory.buckets:
        munmap(memory.buckets, memory.count * cython.sizeof(Bucket))
    memory.buckets = cython.NULL


def note(
    memory: MemoryPtr, pos: PositionRef, key: Key, fails: cython.int, wins: cython.int
) -> cython.void:
    """In a full bucket it takes the place of the cheapest proof."""
    if memory.filled > 4 * memory.count and memory.count < memory.most:
        reserve(memory, memory.most if 16 * memory.count > memory.most else 8 * memory.count)
    bucket: BucketPtr = bucket_for(memory, pos)
    slot: cython.int = slot_of(bucket, key)
    other: cython.int
    if slot < 0:
        slot = 0
        for other in range(1, SLOTS):
            if bucket.fails[other] < bucket.fails[slot]:
                slot = other
        memory.filled += 1
    bucket.keys[slot], bucket.fails[slot], bucket.wins[slot] = key, fails, wins
