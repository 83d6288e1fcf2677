"""`Journal`: what a run has searched so far, so that an interrupted one can go on from there."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from regence import __version__
from regence.study.review.segments import Searched, Stretch
from regence.support.files.private import make_private_file, make_private_folder

_ABANDONED = 90 * 86_400  # seconds


def _digest(thing: object) -> str:
    return hashlib.sha256(json.dumps(thing).encode()).hexdigest()[:32]


class Journal:
    """A stretch is known by its moves, so a file that has changed meanwhile does no harm.

    It only saves time. So each version has its own, and a review goes on if it cannot be kept.
    """

    def __init__(self, folder: Path, run: object, warn: Callable[[str], object]) -> None:
        self._path, self._warn = folder / f"review-{_digest([__version__, run])}.sqlite", warn
        self._connection: sqlite3.Connection | None = None
        try:
            make_private_folder(folder)
            for old in folder.glob("review-*.sqlite"):
                if old != self._path and old.stat().st_mtime < time.time() - _ABANDONED:
                    old.unlink(missing_ok=True)
            make_private_file(self._path)
            self._connection = sqlite3.connect(self._path, isolation_level=None)
            self._connection.execute("PRAGMA synchronous = OFF")
            self._connection.execute(
                "CREATE TABLE IF NOT EXISTS done (key TEXT PRIMARY KEY, found)"
            )
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)

    def recall(self, stretch: Stretch) -> Searched | None:
        row = self._run("SELECT found FROM done WHERE key = ?", _digest(stretch))
        return json.loads(row[0]) if row else None

    def note(self, stretch: Stretch, found: Searched) -> None:
        self._run("INSERT OR REPLACE INTO done VALUES (?, ?)", _digest(stretch), json.dumps(found))

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            self._path.unlink()

    def _run(self, statement: str, *values: str) -> tuple[str, ...] | None:
        try:
            return (
                self._connection.execute(statement, values).fetchone() if self._connection else None
            )
        except sqlite3.Error as error:
            self._give_up(error)
            return None

    def _give_up(self, error: Exception) -> None:
        self.discard()
        self._warn(f"If this run is interrupted it must start again: {self._path}: {error}")
