"""Keeps each sitting in a file of its own, so that a new game never displaces an unfinished one."""

import fcntl
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from regence.cli.terminal.table import TableRecord, Terms
from regence.laws import RefusedError, records
from regence.support.atomic import write_atomically

MAX_BOARDS = 12
_NAME = "sitting"


@dataclass(frozen=True)
class SittingRecord:
    terms: Terms
    tables: tuple[TableRecord, ...]
    current: int

    def __post_init__(self) -> None:
        if not 0 <= self.current < len(self.tables) <= MAX_BOARDS:
            raise ValueError("the boards are miscounted")
        for table in self.tables:
            if not 0 < len(table.games) == len(table.whites) or not 0 <= table.seconds < 10**11:
                raise ValueError("a board has lost its games or its time")


def folder() -> Path:
    return (
        Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state").expanduser()
        / "regence"
        / "games"
    )


class SaveFile:
    """Locked while in use, or two terminals could resume one game and overwrite each other."""

    def __init__(self, path: Path, *, named: bool) -> None:
        self.path, self.named = path, named
        self._lock: int | None = None

    @classmethod
    def new(cls, path: Path | None) -> "SaveFile":
        if path and path.exists():
            raise RefusedError(f"save to {path}", "it exists; add --resume to go on with it")
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.json"
        return cls(path or folder() / name, named=path is not None)

    @classmethod
    def to_resume(cls, path: Path | None) -> Iterator["SaveFile"]:
        """The named file, or else those that no other terminal has, the last played first."""
        saved = (
            [path] if path else sorted(folder().glob("*.json"), key=os.path.getmtime, reverse=True)
        )
        reason = f"there is no unfinished game in {folder()}"
        for candidate in saved:
            if not candidate.is_file():
                raise RefusedError(f"resume {candidate}", "there is no such file")
            file = cls(candidate, named=path is not None)
            try:
                file._take_lock()
            except BlockingIOError:
                reason = "the game is open in another terminal"
            else:
                yield file
        raise RefusedError("resume", reason)

    def read(self) -> SittingRecord:
        with self.path.open("rb") as file:
            return records.load(_NAME, SittingRecord, file.read(records.LARGEST + 1))

    def write(self, record: SittingRecord) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._take_lock()
        write_atomically(self.path, records.dump(_NAME, record).encode())

    def close(self, *, finished: bool) -> None:
        if self._lock is None:
            return
        with suppress(OSError):
            if finished and not self.named:
                (self.path.parent / "finished").mkdir(exist_ok=True)
                self.path.replace(self.path.parent / "finished" / self.path.name)
            self._lock_path().unlink()
        os.close(self._lock)
        self._lock = None

    def _lock_path(self) -> Path:
        # Not the file itself, which each save replaces.
        return self.path.with_name(f".{self.path.name}.lock")

    def _take_lock(self) -> None:
        if self._lock is None:
            lock = os.open(self._lock_path(), os.O_CREAT | os.O_RDWR, 0o600)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(lock)
                raise
            self._lock = lock
