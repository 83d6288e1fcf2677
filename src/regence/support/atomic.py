"""Writes a file so that a reader, or a crash, sees the old contents or the new and never a part."""

import os
import secrets
from pathlib import Path


def write_atomically(path: Path, contents: bytes) -> None:
    # Beside the target, since a rename is atomic only within one file system.
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("xb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
