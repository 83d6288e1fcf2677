"""Writes a file so that a reader, or a crash, sees the old contents or the new and never a part."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that becomes `path` if the block ends well, and is removed if it does not."""
    if path.exists() and not path.is_file():
        # A pipe or a device must be written to, and never replaced.
        with path.open("wb") as file:
            yield file
        return
    target = path.resolve()
    # Beside the target, since a rename is atomic only within one file system.
    draft = target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")
    try:
        file = draft.open("xb")
    except OSError as error:
        error.filename = str(path)
        raise
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, contents: bytes) -> None:
    with replacing(path) as file:
        file.write(contents)
