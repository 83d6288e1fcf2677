"""Opens a file so that a forked child which reads it does not move its parent's position."""

import io
import os
from typing import Any


def open_with_own_position(path: str | os.PathLike[str]) -> io.BufferedReader:
    """It must be a regular file."""
    return io.BufferedReader(_File(io.FileIO(path)))


class _File(io.RawIOBase):
    def __init__(self, file: io.FileIO) -> None:
        self._file, self._position = file, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401
        count = os.preadv(self._file.fileno(), [buffer], self._position)
        self._position += count
        return count

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence == os.SEEK_CUR:
            offset, whence = self._position + offset, os.SEEK_SET
        self._position = self._file.seek(offset, whence)
        return self._position

    def close(self) -> None:
        self._file.close()
        super().close()
