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

cdef struct ProofTable:
    Bucket* buckets
    uint64_t count
    uint64_t max_count  # the most buckets that the table may grow to
    uint64_t filled     # the number of slots in use

ctypedef ProofTable* ProofTablePtr
ctypedef Bucket* BucketPtr

cdef bint reserve(ProofTablePtr table, uint64_t count) noexcept nogil
cdef void release(ProofTablePtr table) noexcept nogil
cdef void store(ProofTablePtr table, PositionRef pos, Key key, int fails, int wins) noexcept nogil


cdef inline BucketPtr bucket_for(ProofTablePtr table, PositionRef pos) noexcept nogil:
    """This uses a second hash, so that all 64 bits of the key are left to tell positions apart."""
    cdef uint64_t mixed = (
        pos.colors[0] * 0x9E3779B97F4A7C15ULL + pos.colors[1] * 0xC2B2AE3D27D4EB4FULL
        + (pos.types[2] | pos.types[5]) * 0xD6E8FEB86659FD93ULL
        + (pos.types[3] | pos.types[6]) * 0xA0761D6478BD642FULL
        + (pos.types[4] | pos.types[5] | pos.types[6]) * 0xE7037ED1A0B428DBULL
    )
    mixed = (mixed ^ (mixed >> 32)) * 0x9E3779B97F4A7C15ULL
    return table.buckets + (((mixed >> 32) * table.count) >> 32)

cdef inline int slot_of(BucketPtr bucket, Key key) noexcept nogil:
    """The slot that holds a key, or -1."""
    cdef int slot
    for slot in range(SLOTS):
        if bucket.keys[slot] == key:
            return slot
    return -1
