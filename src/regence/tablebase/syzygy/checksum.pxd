from libc.stdint cimport uint32_t, uint64_t

from regence.tablebase.syzygy.layout cimport Bytes

cdef extern from *:
    const uint64_t K0 "0xc3a5c85c97cb3127ULL"
    const uint64_t K1 "0xb492b66fbe98f273ULL"
    const uint64_t K3 "0xc949d7c7509e6557ULL"
    const uint64_t PAIR_MULTIPLIER "0x9ddfea08eb382d69ULL"
    const uint32_t CASTAGNOLI "0x82f63b78U"

cdef enum:
    # A larger file is hashed in pieces, by a method that is not confirmed against real files.
    LARGEST_CHECKSUMMED = 1 << 24

cdef struct Lanes:
    uint64_t words[6]
    uint64_t crcs[5]

cdef uint32_t CRC_TABLES[8][256]

cdef bint has_right_checksum(Bytes data, uint64_t size) noexcept nogil
cpdef bytes checksum(bytes content)

cdef void _digest(Bytes data, uint64_t size, uint64_t* out) noexcept nogil
cdef void _hash_256(Bytes data, uint64_t size, uint64_t seed, uint64_t* out) noexcept nogil
cdef void _absorb(Lanes* lanes, Bytes data, bint is_light) noexcept nogil
cdef void _fill_crc_tables() noexcept nogil


cdef inline uint64_t rotate(uint64_t word, int bits) noexcept nogil:
    return word >> bits | word << (64 - bits)

cdef inline uint64_t fold(uint64_t word) noexcept nogil:
    return word ^ word >> 47

cdef inline uint64_t hash_pair(uint64_t low, uint64_t high) noexcept nogil:
    return fold((high ^ fold((low ^ high) * PAIR_MULTIPLIER)) * PAIR_MULTIPLIER) * PAIR_MULTIPLIER

cdef inline uint64_t crc32c(uint64_t crc, uint64_t word) noexcept nogil:
    cdef uint32_t result = 0
    cdef int i
    for i in range(8):
        result ^= CRC_TABLES[7 - i][(word ^ crc) >> 8 * i & 255]
    return result
