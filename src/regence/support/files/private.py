"""Makes the folders and files that hold people's data, which only their owner may open."""

import os
import stat
from contextlib import suppress
from pathlib import Path

FILE_MODE = 0o600
FOLDER_MODE = 0o700


def make_private_folder(path: Path) -> None:
    """Use this only for our own folders, since it also makes an existing folder private."""
    if not path.parent.exists():
        make_private_folder(path.parent)
    path.mkdir(FOLDER_MODE, exist_ok=True)
    _restrict_to_owner(path)


def make_private_file(path: Path) -> None:
    """Create an empty file for SQLite to open. SQLite gives its logs the same mode."""
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, FILE_MODE))
    _restrict_to_owner(path)


def _restrict_to_owner(path: Path) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & (stat.S_IRWXG | stat.S_IRWXO):
        with suppress(OSError):  # It is another user's, or its file system has no modes.
            path.chmod(mode & stat.S_IRWXU)
