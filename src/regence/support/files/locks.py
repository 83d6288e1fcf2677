"""Locks that keep two processes from changing the same data.

The operating system releases them when a process ends, even if it is killed. We open the files
ourselves and let filelock lock the descriptors, because `filelock.FileLock` cannot lock a folder
and does not let the holder leave a note in the file.
"""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from regence.support.files.private import FILE_MODE


def open_lock_file(path: Path, *, private: bool = False) -> TextIO:
    """Open `path` for appending and lock it. Closing the file releases the lock.

    Raises `BlockingIOError` at once if somebody else holds the lock.
    """
    from filelock import lock_descriptor

    mode = FILE_MODE if private else 0o666
    with ExitStack() as on_failure:
        file = on_failure.enter_context(
            open(
                path, "a+", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)
            )
        )
        if not lock_descriptor(file.fileno(), blocking=False):
            raise BlockingIOError(errno.EWOULDBLOCK, "another program has locked it", str(path))
        on_failure.pop_all()
    return file


@contextmanager
def lock_folders_of(*paths: Path) -> Iterator[None]:
    """Wait for a lock on the folders that hold `paths`.

    This is for files that are replaced when they are saved, and would lose a lock of their own.
    """
    from filelock import lock_descriptor

    with ExitStack() as stack:
        # Every process takes the locks in the same order, so that two cannot wait for each other.
        for folder in sorted({path.resolve().parent for path in paths}):
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            lock_descriptor(descriptor)
        yield
