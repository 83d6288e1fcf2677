"""Decompresses a subtable's values. A block is a row of Huffman codes for symbols.

A mapped file can change at any moment, so every number that is read from it is checked where it
is used. The code and the symbols are checked once, because we keep our own copy of them.
"""

import cython
from cython.cimports.libc.stdint import int64_t, uint32_t, uint64_t
from cython.cimports.libc.stdlib import calloc
from cython.cimports.regence.tablebase.syzygy.blocks import code_length, signpost_count, symbol_of
from cython.cimports.regence.tablebase.syzygy.layout import (
    BAD_HEADER,
    IS_CONSTANT,
    NO_FAULT,
    NO_MEMORY,
    NO_SYMBOL,
    PREFIX_BITS,
    Bytes,
    SubtablePtr,
    SubtableRef,
    Symbol,
    load_16,
    load_32,
    load_64_big_endian,
)


def prepare_code(subtable: SubtablePtr, first_symbols: Bytes, pairs: Bytes) -> cython.int:
    """Build the tables for decoding, and return the fault, if any.

    `first_symbols` has a number for each length of code, and `pairs` has three bytes a symbol.
    """
    length: cython.int
    lowest: int64_t = 0
    for length in range(subtable.longest_code, subtable.shortest_code - 1, -1):
        first: cython.int = load_16(first_symbols + 2 * (length - subtable.shortest_code))
        if length < subtable.longest_code:
            longer_codes: cython.int = first - subtable.first_symbol[length + 1]
            lowest = (lowest + longer_codes) // 2
            if longer_codes < 0 or lowest >> length:
                return BAD_HEADER
        subtable.first_symbol[length] = first
        subtable.lowest_code[length] = cython.cast(uint64_t, lowest) << (64 - length)

    subtable.symbols = cython.cast(
        cython.pointer[Symbol], calloc(subtable.symbol_count, cython.sizeof(Symbol))
    )
    subtable.prefixes = cython.cast(cython.pointer[uint32_t], calloc(1 << PREFIX_BITS, 4))
    if not subtable.symbols or not subtable.prefixes:
        return NO_MEMORY
    symbol: uint64_t
    for symbol in range(subtable.symbol_count):
        subtable.symbols[symbol].left = load_16(pairs + 3 * symbol) & 0xFFF
        subtable.symbols[symbol].right = load_16(pairs + 3 * symbol + 1) >> 4
    for symbol in range(subtable.symbol_count):
        if not _measure_run(subtable, symbol, 0):
            return BAD_HEADER

    prefix: cython.int
    for prefix in range(1 << PREFIX_BITS):
        # The highest bits that begin with the prefix give the shortest code that can.
        bits: uint64_t = (cython.cast(uint64_t, prefix + 1) << (64 - PREFIX_BITS)) - 1
        length = code_length(subtable, bits, subtable.shortest_code)
        symbol = symbol_of(subtable, bits, length)
        subtable.prefixes[prefix] = length
        if length <= PREFIX_BITS and symbol < subtable.symbol_count:
            subtable.prefixes[prefix] |= subtable.symbols[symbol].run << 8
    return NO_FAULT


def value_at(subtable: SubtableRef, index: uint64_t) -> cython.int:
    """The value that is stored for an index, or -1 if the file is damaged."""
    if subtable.flags & IS_CONSTANT:
        return subtable.constant
    if index >= subtable.size:
        return -1

    stride: int64_t = cython.cast(int64_t, 1) << subtable.stride_bits
    signpost: Bytes = subtable.signposts + 6 * (index >> subtable.stride_bits)
    block: uint64_t = load_32(signpost)
    place: int64_t = cython.cast(int64_t, index & (stride - 1)) - stride // 2
    place += load_16(signpost + 4)
    if block >= subtable.length_count:
        return -1
    while place < 0:
        if block == 0:
            return -1
        block -= 1
        place += load_16(subtable.block_lengths + 2 * block) + 1
    while block < subtable.block_count:
        length: int64_t = load_16(subtable.block_lengths + 2 * block) + 1
        if place < length:
            break
        place -= length
        block += 1
    if block >= subtable.block_count:
        return -1

    code_end: uint64_t = 0
    found: cython.int = _find_symbol(
        subtable, block, cython.address(place), cython.address(code_end)
    )
    if found < 0:
        return -1
    symbol: Symbol = subtable.symbols[found]
    while symbol.right != NO_SYMBOL:
        if place < subtable.symbols[symbol.left].run:
            symbol = subtable.symbols[symbol.left]
        else:
            place -= subtable.symbols[symbol.left].run
            symbol = subtable.symbols[symbol.right]
    return symbol.left


def are_blocks_whole(subtable: SubtableRef, first: uint64_t, end: uint64_t) -> cython.bint:
    """Whether each of these blocks has codes for all its values, and only zeros after them.

    The last symbol of a block may stand for more values than the block needs.
    """
    block: uint64_t
    for block in range(first, end):
        place: int64_t = load_16(subtable.block_lengths + 2 * block)
        cursor: uint64_t = 0
        if _find_symbol(subtable, block, cython.address(place), cython.address(cursor)) < 0:
            return False
        data: Bytes = subtable.blocks + (block << subtable.block_bits)
        while cursor >> 3 >> subtable.block_bits == 0:
            if data[cursor >> 3] << (cursor & 7) & 255:
                return False
            cursor = (cursor | 7) + 1
    return True


def are_signposts_right(subtable: SubtableRef) -> cython.bint:
    """Whether each signpost within the values agrees with the lengths of the blocks before it."""
    stride: uint64_t = cython.cast(uint64_t, 1) << subtable.stride_bits
    block: uint64_t = 0
    start: uint64_t = 0
    i: uint64_t
    for i in range(signpost_count(subtable)):
        target: uint64_t = load_32(subtable.signposts + 6 * i)
        if target >= subtable.length_count:
            return False
        while block < target:
            start += load_16(subtable.block_lengths + 2 * block) + 1
            block += 1
        place: uint64_t = load_16(subtable.signposts + 6 * i + 4)
        if block != target or start + place != i * stride + stride // 2:
            return False
    return True


def _measure_run(subtable: SubtablePtr, symbol: uint32_t, depth: cython.int) -> cython.int:
    """Set how many values a symbol stands for. Zero if it is unknown, or contains itself."""
    longest_run: cython.int = 256
    if symbol >= subtable.symbol_count or depth > longest_run:
        return 0
    entry: cython.pointer[Symbol] = subtable.symbols + symbol
    if entry.right == NO_SYMBOL:
        entry.run = 1
    elif not entry.run:
        left: cython.int = _measure_run(subtable, entry.left, depth + 1)
        right: cython.int = _measure_run(subtable, entry.right, depth + 1) if left else 0
        if right and left + right <= longest_run:
            entry.run = left + right
    return entry.run


def _find_symbol(
    subtable: SubtableRef,
    block: uint64_t,
    place: cython.pointer[int64_t],
    code_end: cython.pointer[uint64_t],
) -> cython.int:
    """The symbol that covers a place in a block, or -1.

    `place` becomes the place within the symbol, and `code_end` the bit after its code.
    """
    data: Bytes = subtable.blocks + (block << subtable.block_bits)
    block_end: uint64_t = cython.cast(uint64_t, 8) << subtable.block_bits
    remaining: int64_t = place[0]
    cursor: uint64_t = 0
    while cursor < block_end:
        # This may read past the last block, but only into the checksum that follows it.
        bits: uint64_t = load_64_big_endian(data + (cursor >> 3)) << (cursor & 7)
        last_whole_code: uint64_t = (cursor >> 3) * 8 + 64 - subtable.longest_code
        while cursor <= last_whole_code:
            entry: uint32_t = subtable.prefixes[bits >> (64 - PREFIX_BITS)]
            length: cython.int = entry & 63
            run: int64_t = entry >> 8
            if not run:
                length = code_length(subtable, bits, length)
                if symbol_of(subtable, bits, length) >= subtable.symbol_count:
                    return -1
                run = subtable.symbols[symbol_of(subtable, bits, length)].run
            cursor += length
            if remaining < run:
                place[0] = remaining
                code_end[0] = cursor
                if cursor > block_end:
                    return -1
                return symbol_of(subtable, bits, length)
            remaining -= run
            bits <<= length
    return -1
