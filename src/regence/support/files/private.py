"""Makes the folders and files that hold people's data, which only their user may open."""

import os
import stat
from contextlib import suppress
from pathlib import Path

FILE_MODE, FOLDER_MODE = 0o600, 0o700


def make_private_folder(path: Path) -> None:
    """Only for a folder of our own, since one that is already there is made private too."""
    if not path.parent.exists():
        make_private_folder(path.parent)
    path.mkdir(FOLDER_MODE, exist_ok=True)
    _keep_to_owner(path)


def make_private_file(path: Path) -> None:
    """For a file that SQLite is about to open. It gives its logs the same mode."""
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, FILE_MODE))
    _keep_to_owner(path)


def _keep_to_owner(path: Path) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & (stat.S_IRWXG | stat.S_IRWXO):
        with suppress(OSError):  # it is another user's, or its file system has no modes
            path.chmod(mode & stat.S_IRWXU)
