"""The folder of our tables. It notices damaged files, and keeps the checkpoints of long builds."""

import logging
import os
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from regence.support.files.atomic import open_atomically
from regence.support.files.locks import open_lock_file, remove_lock_file
from regence.tablebase.endings import ENDINGS, Ending
from regence.tablebase.errors import DamagedTableError, missing_table_error
from regence.tablebase.files import VERSION, TableFile, encode_file

_ABANDONED_SECONDS = 3600  # No draft takes this long to write, so its program was killed.
_LONGEST_TURN_SECONDS = 60
_TURN_POLL_SECONDS = 0.05

_log = logging.getLogger("regence.tablebase")

Stamp = tuple[int, int]


class TableStore:
    """Threads may share a store, and processes a folder. A file appears only when it is whole."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._opened: dict[Ending, tuple[Stamp, TableFile]] = {}
        self._in_memory: dict[Ending, TableFile] = {}
        self._sound: set[tuple[Ending, Stamp]] = set()
        self._damaged: set[tuple[Ending, Stamp]] = set()  # A read-only folder keeps such files.

    def path_of(self, ending: Ending) -> Path:
        return self.folder / f"{ending.name}-v{VERSION}.table"

    def find(self, ending: Ending, *, check: bool = False) -> TableFile | None:
        """The table as it is now. With `check`, the whole file must match its checksums."""
        if ending in self._in_memory:
            return self._in_memory[ending]
        path = self.path_of(ending)
        try:
            status = path.stat()
            stamp = (status.st_size, status.st_mtime_ns)
            if (ending, stamp) in self._damaged:
                return None
            known_stamp, file = self._opened.get(ending, (None, None))
            if file is None or known_stamp != stamp:
                file = TableFile(path, ending, range(ending.blocks))
                self._opened[ending] = (stamp, file)
            if check and (ending, stamp) not in self._sound:
                file.check()
                self._sound.add((ending, stamp))
        except DamagedTableError as error:
            _log.warning("%s; it must be built again", error)
            self._damaged.add((ending, stamp))
            with suppress(OSError):
                self.remove(ending)
            return None
        except OSError:
            return None
        return file

    def list_files(self) -> list[Ending]:
        """The endings that have a file, whether or not it is sound."""
        return [ending for ending in ENDINGS if os.path.exists(self.path_of(ending))]

    def free_space(self) -> int | None:
        """In bytes. The folder may not exist yet."""
        for place in (self.folder, *self.folder.parents):
            with suppress(OSError):
                return shutil.disk_usage(place).free
        return None

    def check(self, ending: Ending) -> None:
        """Raise the error of a damaged file, where `find` would only give it up."""
        path = self.path_of(ending)
        if os.path.exists(path):
            TableFile(path, ending, range(ending.blocks)).check()
        elif ending not in self._in_memory:
            raise missing_table_error(ending.name)

    def read_block(self, ending: Ending, number: int) -> bytes:
        file = self._opened[ending][1] if ending in self._opened else self.find(ending)
        if file is not None:
            with suppress(OSError, DamagedTableError):
                return file.read_block(number)
            # Another program may have replaced the file, so we look afresh before we blame it.
            self._forget(ending)
            file = self.find(ending, check=True)
        if file is not None:
            with suppress(OSError, DamagedTableError):
                return file.read_block(number)
        raise missing_table_error(ending.name)

    def save(self, ending: Ending, blocks: Sequence[bytes]) -> None:
        self._write(self.path_of(ending), encode_file(ending, 0, blocks))
        self._forget(ending)
        self._remove_checkpoints(ending)

    def keep_in_memory(self, ending: Ending, blocks: Sequence[bytes]) -> None:
        contents = b"".join(encode_file(ending, 0, blocks))
        numbers = range(ending.blocks)
        self._forget(ending)
        self._in_memory[ending] = TableFile(self.path_of(ending), ending, numbers, contents)

    def remove(self, ending: Ending) -> None:
        self._forget(ending)
        self._remove_checkpoints(ending)
        self.path_of(ending).unlink(missing_ok=True)

    def save_checkpoint(self, ending: Ending, numbers: range, blocks: Sequence[bytes]) -> None:
        path = self._checkpoint_path(ending, numbers)
        self._write(path, encode_file(ending, numbers.start, blocks))

    def has_checkpoint(self, ending: Ending, numbers: range) -> bool:
        return os.path.exists(self._checkpoint_path(ending, numbers))

    def checkpoint_sizes(self) -> dict[str, int]:
        """The bytes that each unfinished table takes."""
        sizes = Counter[str]()
        with suppress(OSError):
            for path in self.folder.glob(f"K*-v{VERSION}.*.checkpoint"):
                sizes[path.name.partition("-")[0]] += path.stat().st_size
        return sizes

    def load_checkpoint(self, ending: Ending, numbers: range) -> list[bytes] | None:
        with suppress(OSError, DamagedTableError):
            file = TableFile(self._checkpoint_path(ending, numbers), ending, numbers)
            return list(file.read_compressed_blocks())
        return None

    @contextmanager
    def take_turn(self, while_waiting: Callable[[], object]) -> Iterator[None]:
        """Wait until no other program is building small tables. That only saves work.

        So this goes on without the lock if the folder cannot have one, or its holder is stuck.
        """
        lock = None
        deadline = time.monotonic() + _LONGEST_TURN_SECONDS
        while lock is None and time.monotonic() < deadline:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                lock = open_lock_file(self.folder / "small-tables.lock")
            except BlockingIOError:
                while_waiting()
                time.sleep(_TURN_POLL_SECONDS)
            except OSError:
                break
        try:
            yield
        finally:
            if lock:
                remove_lock_file(lock)  # A forked child may have it open for much longer.

    def remove_abandoned_drafts(self) -> None:
        with suppress(OSError):
            for draft in self.folder.glob(f".K*-v{VERSION}.*.part"):
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()

    def _checkpoint_path(self, ending: Ending, numbers: range) -> Path:
        return self.folder / f"{ending.name}-v{VERSION}.{numbers.start}.checkpoint"

    def _remove_checkpoints(self, ending: Ending) -> None:
        with suppress(OSError):
            for path in self.folder.glob(f"{ending.name}-v{VERSION}.*.checkpoint"):
                path.unlink(missing_ok=True)

    def _forget(self, ending: Ending) -> None:
        self._opened.pop(ending, None)
        self._in_memory.pop(ending, None)
        self._sound = {sound for sound in self._sound.copy() if sound[0] is not ending}

    def _write(self, path: Path, contents: Iterable[bytes]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with open_atomically(path) as file:
            file.writelines(contents)
