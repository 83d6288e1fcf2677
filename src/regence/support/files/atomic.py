"""Writes a file so that a reader, or a crash, sees the old contents or the new and never a part.

Nothing here checks what is replaced. Write a user's file through `destination.py`, which does.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from regence.support.files.private import FILE_MODE

_DATABASE_LOGS = ("-wal", "-shm", "-journal")  # SQLite puts these beside a backup's draft.

_open_drafts: set["DraftFile"] = set()


class DraftFile:
    """A hidden file that becomes `target` when it is published. Always end with `discard`."""

    def __init__(self, target: Path, *, private: bool = False) -> None:
        self._display_name = str(target)
        self._private = private
        self.target = Path(os.path.realpath(target))
        # The draft lies beside the target, since a rename is atomic only within one file system.
        self.path = self.target.with_name(f".{self.target.name[:50]}.{os.urandom(4).hex()}.part")

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Create the draft. Nobody can read it who could not read the finished file."""
        old = self.target.stat() if self.target.exists() else None
        mode = FILE_MODE if self._private or old else 0o666
        _open_drafts.add(self)
        with self._create(mode) as file:
            if old:
                self._copy_permissions(file.fileno(), old)
            yield file
            file.flush()
            os.fsync(file.fileno())

    def publish(self) -> None:
        self.path.replace(self.target)

    def discard(self) -> None:
        """Remove what is left of the draft, whether or not it was published."""
        if self in _open_drafts:
            for suffix in ("", *_DATABASE_LOGS):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            _open_drafts.discard(self)

    def _create(self, mode: int) -> BinaryIO:
        try:
            return open(self.path, "xb", opener=lambda name, flags: os.open(name, flags, mode))
        except OSError as error:
            _open_drafts.discard(self)
            error.filename = self._display_name
            raise

    def _copy_permissions(self, descriptor: int, old: os.stat_result) -> None:
        with suppress(OSError):  # Only a member of the group may do this.
            os.fchown(descriptor, -1, old.st_gid)
        with suppress(
            OSError
        ):  # Only root may do this, and root would otherwise lock the owner out.
            os.fchown(descriptor, old.st_uid, -1)
        if not self._private:
            with suppress(OSError):  # Some file systems have no modes.
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def discard_all_drafts() -> None:
    """Remove every unfinished draft, for a process that must exit without unwinding."""
    for draft in list(_open_drafts):
        with suppress(OSError):
            draft.discard()


@contextmanager
def open_atomically(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Open a draft that becomes `path`, unless the block raises an error."""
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
    with open_atomically(path, private=private) as file:
        file.write(contents)


def is_stream(path: Path) -> bool:
    """Whether `path` is a pipe, a device or /dev/stdout, which must never be replaced."""
    return _named_descriptor(path) is not None or (path.exists() and not path.is_file())


def open_stream(path: Path) -> BinaryIO:
    descriptor = _named_descriptor(path)
    if descriptor is None or not path.exists():
        return path.open("wb")
    # Opening it again would empty a file that the shell had opened with >>.
    return open(descriptor, "wb", closefd=False)


def _named_descriptor(path: Path) -> int | None:
    if str(path.parent) in ("/dev/fd", "/proc/self/fd") and path.name.isdecimal():
        return int(path.name)
    return {"/dev/stdout": 1, "/dev/stderr": 2}.get(str(path))
