"""The checksum at the end of a Syzygy file.

It is CityHash128 of the CityHashCrc256 of the rest of the file, both in CityHash's version 1.0.
The steps have no meaning beyond mixing bits, so the variables are letters.
"""

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t, uint64_t
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.regence.tablebase.syzygy.checksum import (
    CASTAGNOLI,
    CRC_TABLES,
    K0,
    K1,
    K3,
    Lanes,
    crc32c,
    fold,
    hash_pair,
    rotate,
)
from cython.cimports.regence.tablebase.syzygy.layout import CHECKSUM_SIZE, Bytes, load_64


def has_right_checksum(data: Bytes, size: uint64_t) -> cython.bint:
    digest = cython.declare(uint64_t[2])
    _digest(data, size - CHECKSUM_SIZE, digest)
    return memcmp(digest, data + size - CHECKSUM_SIZE, CHECKSUM_SIZE) == 0


def checksum(content: bytes) -> bytes:
    """The bytes that follow this content in a file."""
    digest = cython.declare(uint64_t[2])
    _digest(content, len(content), digest)
    return cython.cast(cython.p_char, digest)[:CHECKSUM_SIZE]


def _digest(data: Bytes, size: uint64_t, out: cython.pointer[uint64_t]) -> cython.void:
    words = cython.declare(uint64_t[4])
    padded = cython.declare(uint8_t[240])
    if size < 240:
        memset(padded, 0, 240)
        memcpy(padded, data, size)
        _hash_256(padded, 240, cython.cast(uint32_t, ~size), words)
    else:
        _hash_256(data, size, 0, words)
    a: uint64_t = fold((words[0] ^ K3) * K1) * K1
    b: uint64_t = words[1] * K1 + (hash_pair(words[2], rotate(words[3] + 16, 16)) ^ words[3])
    c: uint64_t = hash_pair(a, b)
    d: uint64_t = hash_pair(fold(a + words[2]), words[1])
    out[0] = c ^ d
    out[1] = hash_pair(d, c)


def _hash_256(
    data: Bytes, size: uint64_t, seed: uint64_t, out: cython.pointer[uint64_t]
) -> cython.void:
    lanes = cython.declare(Lanes)
    words: cython.pointer[uint64_t] = lanes.words
    crcs: cython.pointer[uint64_t] = lanes.crcs
    memset(cython.address(lanes), 0, cython.sizeof(Lanes))
    words[0] = load_64(data + 56) + K0
    words[1] = load_64(data + 96) + K0
    words[2] = out[0] = hash_pair(words[1], size)
    words[3] = out[1] = load_64(data + 120) * K0 + size
    words[4] = load_64(data + 184) + seed
    words[5] = words[2] + words[3]
    crcs[0] = seed

    step: uint64_t
    for step in range(size // 40):
        _absorb(cython.address(lanes), data + 40 * step, step % 2 == 0 and step < size // 240 * 6)
    if size % 40:
        _absorb(cython.address(lanes), data + size - 40, False)

    x: uint64_t = crcs[2] + (crcs[1] << 32)
    y: uint64_t = crcs[4] + (crcs[3] << 32)
    a: uint64_t = hash_pair(words[0], y)
    b: uint64_t = words[1] + x
    c: uint64_t = hash_pair(words[2], crcs[0]) + crcs[3]
    y += words[4]
    e: uint64_t = hash_pair(a, hash_pair(words[3], words[4] + out[0])) + y
    f: uint64_t = hash_pair(b, c) + a
    g: uint64_t = hash_pair(y, crcs[3] + hash_pair(x, words[5])) + c
    out[0] = e + f + g + x
    a = fold((a + g) * K0) * K0 + b
    out[1] += a + out[0]
    a = fold(a * K0) * K0 + c
    out[2] = a + out[1]
    out[3] = fold((a + e) * K0) * K0 + out[2]


def _absorb(lanes: cython.pointer[Lanes], data: Bytes, is_light: cython.bint) -> cython.void:
    """Take in 40 bytes. A light step does not multiply."""
    words: cython.pointer[uint64_t] = lanes.words
    multiplier: uint64_t = 1 if is_light else K0
    first: uint64_t = words[0]
    words[0] = rotate(words[1], 41 - is_light) * multiplier + load_64(data)
    words[1] = rotate(words[2], 27 - is_light) * multiplier + load_64(data + 8)
    words[2] = rotate(words[3], 41 - is_light) * multiplier + load_64(data + 16)
    words[3] = rotate(words[4], 33 - is_light) * multiplier + load_64(data + 24)
    words[4] = rotate(words[5], 25 - is_light) * multiplier + load_64(data + 32)
    words[5] = first
    i: cython.int
    for i in range(5):
        lanes.crcs[i] = crc32c(lanes.crcs[i], words[i])


def _fill_crc_tables() -> cython.void:
    """Table `i` has the CRC of each byte, when `i` zero bytes follow it."""
    byte: cython.int
    i: cython.int
    for byte in range(256):
        crc: uint32_t = byte
        for i in range(64):
            crc = crc >> 1 ^ (CASTAGNOLI if crc & 1 else 0)
            CRC_TABLES[i // 8][byte] = crc


_fill_crc_tables()
