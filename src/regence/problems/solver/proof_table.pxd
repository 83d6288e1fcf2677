from libc.stdint cimport uint8_t, uint64_t

from regence.board.core.types cimport Key, PositionRef

cdef enum:
    SLOTS = 6
    UNKNOWN = 255  # for `wins`

cdef struct Bucket:  # a cache line
    Key keys[SLOTS]
    uint8_t fails[SLOTS]  # the most moves that are known to be too few; 0 in an empty slot
    uint8_t wins[SLOTS]   # the fewest that are known to be enough
    uint8_t padding[4]

cdef struct Memory:
    Bucket* buckets
    uint64_t count
    uint64_t most    # buckets
    uint64_t filled  # slots

ctypedef Memory* MemoryPtr
ctypedef Bucket* BucketPtr

cdef bint reserve(MemoryPtr memory, uint64_t count) noexcept nogil
cdef void release(MemoryPtr memory) noexcept nogil
cdef void note(MemoryPtr memory, PositionRef pos, Key key, int fails, int wins) noexcept nogil


cdef inline BucketPtr bucket_for(MemoryPtr memory, PositionRef pos) noexcept nogil:
    """By a second hash, so that all 64 bits of the key are left to tell positions apart."""
    cdef uint64_t mixed = (
        pos.colors[0] * 0x9E3779B97F4A7C15ULL + pos.colors[1] * 0xC2B2AE3D27D4EB4FULL
        + (pos.types[2] | pos.types[5]) * 0xD6E8FEB86659FD93ULL
        + (pos.types[3] | pos.types[6]) * 0xA0761D6478BD642FULL
        + (pos.types[4] | pos.types[5] | pos.types[6]) * 0xE7037ED1A0B428DBULL
    )
    mixed = (mixed ^ (mixed >> 32)) * 0x9E3779B97F4A7C15ULL
    return memory.buckets + (((mixed >> 32) * memory.count) >> 32)

cdef inline int slot_of(BucketPtr bucket, Key key) noexcept nogil:
    """Or -1."""
    cdef int slot
    for slot in range(SLOTS):
        if bucket.keys[slot] == key:
            return slot
    return -1
