"""The format of a table's file, and of the checkpoint that holds one part of it.

All numbers are unsigned, little-endian and 32 bits wide.

    "RGNCETB\\n", the version, the ending's name in 8 bytes, the first block, the number of blocks
    for each block, where it ends, counted from the start of the first
    for each block, its CRC-32
    the CRC-32 of all the above
    the blocks, each compressed with Zstandard

The blocks are in order of metric, part, side to move (Black first) and row.
"""

import io
import struct
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO

from regence.support.files.compression import decompress_zstd
from regence.support.messages import Message
from regence.tablebase.endings import Ending
from regence.tablebase.errors import DamagedTableError

VERSION = 1

# Gives a block of an ending by its number, decompressed.
BlockSource = Callable[[Ending, int], bytes]

_MAGIC = b"RGNCETB\n"
_HEADER = struct.Struct("<8sI8sII")
_CHECKSUM = struct.Struct("<I")


def encode_file(ending: Ending, first: int, blocks: Sequence[bytes]) -> Iterator[bytes]:
    """The contents of a file of these compressed blocks, piece by piece."""
    numbers = [*accumulate(map(len, blocks)), *map(zlib.crc32, blocks)]
    head = _make_header(ending, first, len(blocks)) + struct.pack(f"<{len(numbers)}I", *numbers)
    yield head + _CHECKSUM.pack(zlib.crc32(head))
    yield from blocks


def _make_header(ending: Ending, first: int, count: int) -> bytes:
    return _HEADER.pack(_MAGIC, VERSION, ending.name.encode(), first, count)


class TableFile:
    """The blocks `numbers` of an ending, in a file. If `contents` are given, it is never opened.

    The file is open only while it is read, so that it can be replaced, even on Windows.
    """

    def __init__(
        self, path: Path, ending: Ending, numbers: range, contents: bytes | None = None
    ) -> None:
        self.path = path
        self._contents = contents
        self._numbers = numbers
        count = len(numbers)
        self._data_start = _HEADER.size + 8 * count + _CHECKSUM.size
        with self._open() as file:
            head = file.read(self._data_start)
            self.size = file.seek(0, io.SEEK_END)
        if len(head) < self._data_start:
            raise self._error(Message("file_truncated", "the file is cut off"))
        if not head.startswith(_make_header(ending, numbers.start, count)):
            raise self._error(Message("not_this_table", "it is not this version of this table"))
        if head[-_CHECKSUM.size :] != _CHECKSUM.pack(zlib.crc32(head[: -_CHECKSUM.size])):
            raise self._checksum_error()
        self._offsets = array("I", (0, *struct.unpack_from(f"<{count}I", head, _HEADER.size)))
        self._checksums = array(
            "I", struct.unpack_from(f"<{count}I", head, _HEADER.size + 4 * count)
        )
        if self.size < self._data_start + self._offsets[-1]:
            raise self._error(Message("file_truncated", "the file is cut off"))

    def read_block(self, number: int) -> bytes:
        with self._open() as file:
            return decompress_zstd(self._read_compressed(file, number))

    def read_compressed_blocks(self) -> Iterator[bytes]:
        with self._open() as file:
            for number in self._numbers:
                yield self._read_compressed(file, number)

    def check(self) -> None:
        """Read the whole file, and raise an error if it is damaged."""
        for _ in self.read_compressed_blocks():
            pass

    def _read_compressed(self, file: BinaryIO, number: int) -> bytes:
        place = number - self._numbers.start
        file.seek(self._data_start + self._offsets[place])
        block = file.read(self._offsets[place + 1] - self._offsets[place])
        if zlib.crc32(block) != self._checksums[place]:
            raise self._checksum_error()
        return block

    def _open(self) -> BinaryIO:
        if self._contents is None:
            return open(self.path, "rb", buffering=0)
        return io.BytesIO(self._contents)

    def _checksum_error(self) -> DamagedTableError:
        return self._error(Message("wrong_checksum", "its checksum is wrong"))

    def _error(self, reason: Message) -> DamagedTableError:
        return DamagedTableError(str(self.path), reason)
