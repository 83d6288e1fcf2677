"""Writes Syzygy files that are valid in form and random in content, for any ending.

Two readers can agree on such a file only if they find the same index for each position. The writer
never computes an index itself. It needs only the number of them.
"""

import struct
from collections import Counter
from math import comb, prod
from random import Random
from typing import NamedTuple

from regence.tablebase.syzygy.checksum import checksum

_MAGIC = {"wdl": bytes.fromhex("71e8235d"), "dtz": bytes.fromhex("d7660ca5")}
_BLOCK_VALUES = 65536
_STRIDE_BITS = 18
_DISTINCT_BLOCKS = 251  # A prime, so that no shift of an index by a power of two goes unseen.
_LEAVES = 16

BLACK_TO_MOVE, MAPPED, WINS_IN_PLIES, LOSSES_IN_PLIES, WIDE = 1, 2, 4, 8, 16


class _Parts(NamedTuple):
    code: bytes
    signposts: bytes = b""
    lengths: bytes = b""
    blocks: bytes = b""


def sealed(content: bytes) -> bytes:
    """The content of a file, with its padding and checksum."""
    content += bytes(-len(content) % 64)
    return content + checksum(content)


def wdl_file(
    ending: str, chance: Random, constants: tuple[int, int] | None = None, longest_code: int = 1
) -> bytes:
    """The `constants` are the results of every position with White, and with Black, to move."""
    white, black = ending.split("v")
    header, sizes = _header("wdl", ending, chance, 1 if white == black else 2)
    parts = [
        _Parts(bytes([128, constants[side] + 2]))
        if constants
        else _random_values(chance, size, 0, 5, longest_code)
        for side, size in sizes
    ]
    return _join(header, parts, b"")


def dtz_file(ending: str, chance: Random, flags: int, longest_code: int = 1) -> bytes:
    header, sizes = _header("dtz", ending, chance, 1)
    parts = [_random_values(chance, size, flags, _LEAVES, longest_code) for _, size in sizes]
    maps = b""
    for which in [0, 1, 2, 3] * len(parts) if flags & MAPPED else []:
        # Only a cursed win or a blessed loss can be more than fifty moves away.
        limit = 49 if which < 2 else 1000 if flags & WIDE else 256
        entries = chance.sample(range(limit), _LEAVES + chance.randrange(3))
        maps += struct.pack(
            f"<{len(entries) + 1}{'H' if flags & WIDE else 'B'}", len(entries), *entries
        )
    return _join(header, parts, maps + bytes(len(maps) % 2))


def _join(header: bytes, parts: list[_Parts], maps: bytes) -> bytes:
    codes, signposts, lengths, blocks = zip(*parts, strict=True)
    start = b"".join([header, *codes, maps, *signposts, *lengths])
    return sealed(b"".join(part + bytes(-len(part) % 64) for part in (start, *blocks)))


def _header(
    kind: str, ending: str, chance: Random, sides: int
) -> tuple[bytes, list[tuple[int, int]]]:
    """The header up to the codes, and the side and size of each subtable."""
    white, black = ending.split("v")
    has_pawns, both_have_pawns = "P" in ending, "P" in white and "P" in black
    header = _MAGIC[kind] + bytes([(len(ending) - 1) << 4 | has_pawns << 1 | (white != black)])
    sizes = []
    for file in range(4 if has_pawns else 1):
        halves = []
        for side in range(sides):
            groups = _groups(white + black.lower(), chance)
            places = chance.sample(range(len(groups)), 1 + both_have_pawns)
            halves.append(places + [" PNBRQK  pnbrqk".index(letter) for letter in "".join(groups)])
            sizes.append((side, _size(groups, file)))
        header += bytes(low | high << 4 for low, high in zip(halves[0], halves[-1], strict=True))
    return header + bytes(len(header) % 2), sizes


def _groups(pieces: str, chance: Random) -> list[str]:
    """The pieces in groups, in a random one of the orders that the format allows."""
    groups = [letter * count for letter, count in Counter(pieces).items()]
    # The side with fewer pawns leads, and White if they have the same number.
    pawns = sorted((group for group in groups if group[0] in "Pp"), key=len)
    chance.shuffle(groups)
    if pawns:
        return pawns + [group for group in groups if group not in pawns]
    leaders = [group for group in groups if len(group) == 1][:3]
    return ["".join(leaders)] + [group for group in groups if group not in leaders]


def _size(groups: list[str], file: int) -> int:
    taken = len(groups[0])
    if groups[0][0] in "Pp":
        # The other leading pawns are nearer the middle, or are on the same files and not behind.
        counts = [sum(comb(47 - 12 * file - 2 * rank, taken - 1) for rank in range(6))]
    else:
        counts = [31332 if taken == 3 else 462]
    for group in groups[1:]:
        counts.append(comb((48 if group[0] in "Pp" else 64) - taken, len(group)))
        taken += len(group)
    return prod(counts)


def _random_values(chance: Random, size: int, flags: int, values: int, longest: int) -> _Parts:
    """A subtable with a code of each length up to `longest`. Each stands for 256 values."""
    level = [(leaf % values, 0xFFF) for leaf in range(_LEAVES)]
    symbols: list[tuple[int, int]] = []
    coded = longest + 1  # The symbols that have codes come first.
    for width in [_LEAVES] * 7 + [coded]:
        below = range(coded + len(symbols), coded + len(symbols) + len(level))
        symbols += level
        halves = chance.sample(below, _LEAVES), chance.sample(below, _LEAVES)
        level = [(halves[0][i % _LEAVES], halves[1][i % _LEAVES]) for i in range(width)]
    symbols = level + symbols

    block_bits = 5 + (longest - 1).bit_length()
    block_count = -(-size // _BLOCK_VALUES)
    codes = ["0" * longest] + ["1".zfill(length) for length in range(1, longest + 1)]
    distinct = b"".join(
        int("".join(chance.choices(codes, k=256)).ljust(8 << block_bits, "0"), 2).to_bytes(
            1 << block_bits
        )
        for _ in range(min(block_count, _DISTINCT_BLOCKS))
    )
    blocks = (distinct * (block_count // _DISTINCT_BLOCKS + 1))[: block_count << block_bits]

    step = (1 << _STRIDE_BITS) // _BLOCK_VALUES
    middles = range(step // 2, block_count + step // 2, step)
    first_symbols = [*range(longest, 1, -1), 0]
    code = struct.pack("<4BI2B", flags, block_bits, _STRIDE_BITS, step, block_count, longest, 1)
    code += struct.pack(f"<{longest + 1}H", *first_symbols, len(symbols))
    code += b"".join((left | right << 12).to_bytes(3, "little") for left, right in symbols)
    return _Parts(
        code + bytes(len(code) % 2),
        b"".join([block.to_bytes(6, "little") for block in middles]),
        b"\xff\xff" * (block_count + step),
        blocks,
    )
