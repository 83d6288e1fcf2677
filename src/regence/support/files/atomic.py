"""Writes a file so that a reader, or a crash, sees the old contents or the new and never a part.

This asks no questions. A user's file is written through `destination.py`, which does.
"""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from regence.support.files.private import FILE_MODE

_DATABASE_LOGS = ("-wal", "-shm", "-journal")  # which SQLite puts beside a draft of a backup

_unfinished: set["DraftFile"] = set()


class DraftFile:
    """A hidden file that becomes `target` when it is published. End by calling `discard`."""

    def __init__(self, target: Path, *, private: bool = False) -> None:
        self._name, self._private = str(target), private
        self.target = Path(os.path.realpath(target))
        # Beside the target, since a rename is atomic only within one file system.
        self.path = self.target.with_name(f".{self.target.name[:50]}.{secrets.token_hex(4)}.part")

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """From its first byte, nobody can read it who could not read the finished file."""
        old = self.target.stat() if self.target.exists() else None
        mode = FILE_MODE if self._private or old else 0o666
        _unfinished.add(self)
        with self._create(mode) as file:
            if old:
                self._inherit(file.fileno(), old)
            yield file
            file.flush()
            os.fsync(file.fileno())

    def publish(self) -> None:
        self.path.replace(self.target)

    def discard(self) -> None:
        """Remove what is left of it, whether or not it was published."""
        if self in _unfinished:
            for ending in ("", *_DATABASE_LOGS):
                Path(f"{self.path}{ending}").unlink(missing_ok=True)
            _unfinished.discard(self)

    def _create(self, mode: int) -> BinaryIO:
        try:
            return open(self.path, "xb", opener=lambda name, flags: os.open(name, flags, mode))
        except OSError as error:
            _unfinished.discard(self)
            error.filename = self._name
            raise

    def _inherit(self, descriptor: int, old: os.stat_result) -> None:
        with suppress(OSError):  # only a member of the group may
            os.fchown(descriptor, -1, old.st_gid)
        with suppress(OSError):  # only root may, whose write would otherwise lock the owner out
            os.fchown(descriptor, old.st_uid, -1)
        if not self._private:
            with suppress(OSError):  # some file systems have no modes
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def discard_all_drafts() -> None:
    """For a process that must end without unwinding."""
    for draft in list(_unfinished):
        with suppress(OSError):
            draft.discard()


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A draft that becomes `path` if the block ends well, and is removed if it does not."""
    if is_stream(path):
        with open_stream(path) as file:
            yield file
        return
    draft = DraftFile(path, private=private)
    try:
        with draft.open() as file:
            yield file
        draft.publish()
    finally:
        draft.discard()


def write_atomically(path: Path, contents: bytes, *, private: bool = False) -> None:
    with replacing(path, private=private) as file:
        file.write(contents)


def is_stream(path: Path) -> bool:
    """A pipe, a device or a name such as /dev/stdout must be written to, and never replaced."""
    return _descriptor_named(path) is not None or (path.exists() and not path.is_file())


def open_stream(path: Path) -> BinaryIO:
    descriptor = _descriptor_named(path)
    if descriptor is None or not path.exists():
        return path.open("wb")
    # Opening it afresh would empty a file that the shell had opened with >>.
    return open(descriptor, "wb", closefd=False)


def _descriptor_named(path: Path) -> int | None:
    if str(path.parent) in ("/dev/fd", "/proc/self/fd") and path.name.isdecimal():
        return int(path.name)
    return {"/dev/stdout": 1, "/dev/stderr": 2}.get(str(path))
