cimport cython
from cpython.buffer cimport Py_buffer
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t

from regence.board.core.types cimport Key

cdef enum:
    # What a stored score says of the true one.
    NO_BOUND = 0
    AT_MOST = 1
    AT_LEAST = 2
    EXACT = 3

    BUCKET_SIZE = 3

cdef struct Entry:
    uint16_t check     # the low bits of the key; the high ones chose the bucket
    uint16_t move
    int16_t score
    int16_t evaluation
    uint8_t depth      # plus one, so that zero is an empty entry
    uint8_t flags      # bound | was on a principal variation << 2 | generation << 3

cdef struct Bucket:    # half a cache line
    Entry entries[BUCKET_SIZE]
    uint16_t padding

cdef struct Buckets:
    Bucket* first
    uint64_t count
    int generation

# An entry, unpacked. Threads share the table without locks and keys can collide, so the move
# may be any 16 bits.
cdef struct Recollection:
    int move
    int score
    int evaluation
    int depth
    int bound
    bint principal

ctypedef Entry* EntryPtr
ctypedef Buckets* BucketsPtr
ctypedef Recollection* RecollectionPtr

@cython.final
cdef class Table:
    cdef Buckets buckets
    cdef Py_buffer memory

cdef EntryPtr recall(BucketsPtr table, Key key, int ply, RecollectionPtr found) noexcept nogil
cdef void store(
    BucketsPtr table, EntryPtr entry, Key key, int ply, RecollectionPtr result) noexcept nogil


cdef inline Bucket* bucket_of(BucketsPtr table, Key key) noexcept nogil:
    return table.first + (((key >> 32) * table.count) >> 32)

cdef inline bint settles(RecollectionPtr found, int score) noexcept nogil:
    """Whether the bound shows on which side of `score` the true score lies."""
    return found.bound & (AT_LEAST if found.score >= score else AT_MOST)
