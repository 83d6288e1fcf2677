"""Keeps each sitting in files of its own, so that a new game never displaces an unfinished one.

One holds all that is needed to resume it. The other has its games as PGN, for any program.
"""

import fcntl
import os
import secrets
import shlex
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from regence import Color, pgn
from regence.cli.terminal.table import TableRecord, Terms
from regence.laws import RefusedError, records
from regence.laws.bughouse import BughouseRecord
from regence.pgn.bughouse.reader import read_either
from regence.support.files import kinds
from regence.support.files.destination import OutputError, check_new_store, check_store, store
from regence.support.files.private import FILE_MODE, make_private_folder
from regence.support.text import encode

MAX_BOARDS = 24
_NAME = "sitting"


@dataclass(frozen=True)
class FoursomeRecord:
    match: BughouseRecord
    color: Color  # the person's, on board A
    seconds: float
    date: str
    earlier: str = ""  # the BPGN of the matches before it


@dataclass(frozen=True)
class SittingRecord:
    terms: Terms
    tables: tuple[TableRecord, ...]
    current: int
    bughouse: FoursomeRecord | None = None  # in place of tables

    def __post_init__(self) -> None:
        if self.bughouse:
            if not 0 <= self.bughouse.seconds < 10**11:
                raise ValueError("the match has lost its time")
            return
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
        """`path` may name either of the two files."""
        self.path = path.with_suffix(".json") if path.suffix.lower() in (".pgn", ".bpgn") else path
        self.pgn_path = path if path != self.path else path.with_suffix(".pgn")
        self.named, self._names_games = named, path != self.path
        self._lock: int | None = None
        self._is_ours = False  # once it has been read or written
        self._written = b""  # what the file of games holds, unless someone has edited it
        self.is_saved: bool | None = None  # None until there is something to save

    @classmethod
    def new(cls, path: Path | None) -> "SaveFile":
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.json"
        file = cls(path or folder() / name, named=path is not None)
        if file.path.exists():
            raise RefusedError(f"save to {file.path}", "it exists; add --resume to go on with it")
        if file.pgn_path.exists():
            raise RefusedError(f"save to {file.pgn_path}", "it exists; to start from it, use --pgn")
        check_new_store(file.path, kinds.SAVED_GAME)
        return file

    @classmethod
    def to_resume(cls, path: Path | None) -> Iterator["SaveFile"]:
        """The named file, or else those that no other terminal has, the last played first."""
        saved = (
            [path] if path else sorted(folder().glob("*.json"), key=os.path.getmtime, reverse=True)
        )
        reason = f"there is no unfinished game in {folder()}"
        for candidate in saved:
            file = cls(candidate, named=path is not None)
            if not file.path.is_file():
                advice = "; start from its moves with --pgn" * candidate.is_file()
                raise RefusedError(f"resume {file.path}", f"there is no such file{advice}")
            try:
                file._take_lock()
            except BlockingIOError:
                reason = "the game is open in another terminal"
            else:
                yield file
        raise RefusedError("resume", reason)

    def read(self) -> SittingRecord:
        with self.path.open("rb") as file:
            record = records.load(_NAME, SittingRecord, file.read(records.MAX_LENGTH + 1))
        self.is_saved = self._is_ours = True
        return record

    def check_games(self, games: Sequence[pgn.Game | pgn.BughouseGame]) -> None:
        """Each save rewrites the file of games, so it must hold no others than these."""
        check_store(self.path)
        check_store(self.pgn_path)
        self._written = _text_of(games)
        if not self.pgn_path.is_file() or not (head := kinds.head_of(self.pgn_path)):
            return
        found = islice(read_either(self.pgn_path), len(games) + 1)
        if not kinds.PGN_OR_BPGN.fits(head) or not _events(found) <= _events(games):
            reason = "it holds something that is not in the saved game; move it, or rename it"
            raise RefusedError(f"save to {self.pgn_path}", reason)

    def save(
        self,
        record: SittingRecord,
        games: Sequence[pgn.Game | pgn.BughouseGame],
        complain: Callable[[str], object],
    ) -> None:
        """Play goes on if it fails, and the player is told once and not at every move."""
        try:
            self._make_folder()
            self._take_lock()
            if not self._is_ours and (self.path.exists() or self.pgn_path.exists()):
                raise OutputError(str(self.path), "another program has taken its name meanwhile")
            self._is_ours = True
            store(self.path, records.dump(_NAME, record).encode())
            if copy := self._keep_edits():
                complain(f"The file of this game had been edited. That version is now in {copy}")
            store(self.pgn_path, text := _text_of(games))
            self._written = text
        except (OSError, OutputError) as error:
            if self.is_saved is not False:
                complain(f"The game cannot be saved: {error}")
            self.is_saved = False
        else:
            self.is_saved = True

    def _keep_edits(self) -> Path | None:
        """Copy the file of games if it has changed, since a player may have annotated it."""
        path = self.pgn_path
        if not path.is_file() or (text := path.read_bytes()) in (self._written, b""):
            return None
        names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
        copy = next(name for name in names if not name.exists())
        store(copy, text)
        self._written = text
        return copy

    def use_bpgn(self) -> None:
        """For bughouse, unless the user has named the file of games."""
        if not self._names_games:
            self.pgn_path = self.path.with_suffix(".bpgn")
            if self.pgn_path.exists() and not self.path.exists():
                raise RefusedError(f"save to {self.pgn_path}", "it exists")

    def how_to_resume(self) -> str:
        named = f" --file {shlex.quote(str(self.path))}" * self.named
        advice = f" Go on with: regence play --resume{named}" if self.is_saved else ""
        return f"The game is unfinished.{advice}"

    def final_pgn_path(self, *, finished: bool) -> Path:
        """Where the games will be once this is closed."""
        return _finished(self.pgn_path) if finished and not self.named else self.pgn_path

    def close(self, *, finished: bool) -> None:
        if self._lock is None:
            return
        with suppress(OSError):
            if finished and not self.named:
                make_private_folder(self.path.parent / "finished")
                self.path.replace(_finished(self.path))
                self.pgn_path.replace(_finished(self.pgn_path))
            self._lock_path().unlink()
        os.close(self._lock)
        self._lock = None

    def _make_folder(self) -> None:
        if self.path.parent == folder():
            make_private_folder(folder().parent)
            make_private_folder(folder())
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)

    def _lock_path(self) -> Path:
        # Not the file itself, which each save replaces.
        return self.path.with_name(f".{self.path.name}.lock")

    def _take_lock(self) -> None:
        if self._lock is None:
            lock = os.open(self._lock_path(), os.O_CREAT | os.O_RDWR, FILE_MODE)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                os.close(lock)
                raise
            self._lock = lock


def _text_of(games: Iterable[pgn.Game | pgn.BughouseGame]) -> bytes:
    return encode("".join(f"{game}\n\n" for game in games))


def _events(games: Iterable[pgn.Game | pgn.BughouseGame]) -> Counter[str | None]:
    return Counter(game.headers.get("Event") for game in games)


def _finished(path: Path) -> Path:
    return path.parent / "finished" / path.name
