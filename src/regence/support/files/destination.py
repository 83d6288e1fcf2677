"""`Destination`: the one guard in front of everything that writes a user's file.

docs/files.md gives its rules.
"""

import filecmp
import io
import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from regence.support.files import kinds
from regence.support.files.atomic import DraftFile, is_stream, open_stream, write_atomically
from regence.support.files.kinds import Kind, head_of, kind_of
from regence.support.files.streams import Input, Source, compressing, without_compression

FORCE = "--force (in Python, force=True)"

_COMPARED = 4096  # bytes at the start of a pipe
_DATABASE_COMPANION = re.compile(r"(.+)(?:-wal|-shm|-journal|\.lock)", re.DOTALL)


class OutputError(ValueError):
    """`text` names the output that is refused, and `reason` is the cause."""

    def __init__(self, text: str, reason: str) -> None:
        super().__init__(text, reason)
        self.text, self.reason = text, reason

    def __str__(self) -> str:
        return f"cannot write {self.text}: {self.reason}"


class Destination:
    """A path or an open file that may be given a result of this `kind`.

    Making one raises `OutputError` if it may not, so make it before the work begins.
    """

    def __init__(
        self,
        target: Path | IO[bytes],
        kind: Kind,
        inputs: Iterable[Source] = (),
        *,
        force: bool = False,
        private: bool = False,
    ) -> None:
        self._target, self._kind, self._inputs = target, kind, list(inputs)
        self._force, self._private = force, private
        self.path = target if isinstance(target, Path) else None
        self.was_kept = False  # the earlier file, since there was no result to replace it
        if self.path:
            check_name(self.path, kind)
        self.check()
        self._may_be_piped_in = not force and any(_begins_as(it, target) for it in self._inputs)

    def check_replacing(self, draft: DraftFile | None) -> None:
        """At the last moment, since the work may have taken hours. None stands for removal."""
        self.check()
        if self._may_be_piped_in and (draft is None or would_lose_contents(draft)):
            reason = f"it seems to be the file that is piped in; {FORCE} replaces it"
            raise OutputError(str(self.path), reason)

    def check(self) -> None:
        if not isinstance(self._target, Path):
            check_open_file(self._target, self._inputs)
            return
        path = self._target
        if path.is_dir():
            raise OutputError(str(path), "it is a folder")
        _check_is_no_input(path, str(path), self._inputs)
        if is_stream(path):
            return
        _check_is_not_in_use(path)
        if not self._force and (objection := _objection_to_replacing(path, self._kind)):
            raise OutputError(str(path), f"{objection}; {FORCE} replaces it")

    @contextmanager
    def open(self, has_result: Callable[[], object] = lambda: True) -> Iterator[IO[bytes]]:
        """The file is compressed as its name asks, and appears only if the block ends well.

        It replaces an earlier file only if it then `has_result`.
        """
        if not isinstance(self._target, Path):
            yield self._target
            if isinstance(self._target, io.BufferedWriter):  # so that a full disk is reported
                self._target.flush()
        elif is_stream(self._target):
            with open_stream(self._target) as file, compressing(file, self._target) as packed:
                yield packed
        else:
            draft = self.draft()
            try:
                with draft.open() as file, compressing(file, self._target) as packed:
                    yield packed
                self.was_kept = not has_result() and would_lose_contents(draft)
                if not self.was_kept:
                    self.check_replacing(draft)
                    draft.publish()
            finally:
                draft.discard()

    def write(self, contents: bytes) -> None:
        with self.open(has_result=lambda: contents) as file:
            file.write(contents)

    def draft(self) -> DraftFile:
        """For a caller that publishes several files at once, after `check_replacing`."""
        assert self.path is not None
        return DraftFile(self.path, private=self._private)


def would_lose_contents(draft: DraftFile) -> bool:
    target = draft.target
    has_contents = target.exists() and target.stat().st_size > 0
    return has_contents and not filecmp.cmp(draft.path, target, shallow=False)


def check_name(path: Path, kind: Kind) -> None:
    """Its ending must not promise another format."""
    plain = without_compression(path)
    ending, endings = plain.suffix.lower(), kind.endings.split()
    if kind in kinds.STORES and plain != path:
        raise OutputError(str(path), f"{kind.name} is not compressed; leave out {path.suffix}")
    if ending in kinds.KNOWN_ENDINGS and ending not in endings:
        reason = f"the result is {kind.name}, which is not what {ending} stands for"
        raise OutputError(str(path), f"{reason}; end the name with {endings[0]}")


def check_open_file(file: IO[Any], inputs: Iterable[Source] = ()) -> None:
    """Such as standard output, which a shell may have pointed at an input or at a database."""
    status = _status_of(file)
    if status is None or not stat.S_ISREG(status.st_mode):
        return
    name = getattr(file, "name", None)
    name = name if isinstance(name, str) else "the open file"
    _check_is_no_input(file, name, inputs)
    with suppress(OSError):  # not every system lets a descriptor be opened again for reading
        found = kind_of(head_of(Path(f"/dev/fd/{file.fileno()}"))) if status.st_size else None
        if found in kinds.STORES:
            raise OutputError(name, f"it is {found.name}, which this would damage")


# A tournament, a club and a saved game are read, changed and stored again under the same name.


def check_new_store(path: Path, kind: Kind) -> None:
    check_name(path, kind)
    if owner := _database_beside(path):
        raise OutputError(str(path), f"that name belongs to the database {owner}")


def check_store(path: Path) -> None:
    if _is_write_protected(path):
        raise OutputError(str(path), "it is write-protected")


def store(path: Path, contents: bytes) -> None:
    """It holds people's data, so it is private."""
    check_store(path)
    write_atomically(path, contents, private=True)


def _status_of(file: Source) -> os.stat_result | None:
    with suppress(OSError, ValueError, AttributeError):  # it is not a file on a disk
        if isinstance(file, str | os.PathLike):
            return os.stat(file)
        if not isinstance(file, bytes | bytearray | memoryview):
            return os.fstat(file.fileno())
    return None


def _check_is_no_input(target: Path | IO[bytes], name: str, inputs: Iterable[Source]) -> None:
    """Files are compared and not their names, which links and redirections would disguise."""
    places: list[Source] = [target]
    if isinstance(target, Path):
        places += Path(os.path.realpath(target)).parents
        places += filter(None, [_database_beside(target)])
    written = list(filter(None, map(_status_of, places)))
    for read in filter(None, map(_status_of, inputs)):
        # A terminal, or /dev/null, may well be both.
        is_on_disk = stat.S_ISREG(read.st_mode) or stat.S_ISDIR(read.st_mode)
        if is_on_disk and any(os.path.samestat(read, it) for it in written):
            raise OutputError(name, "it is being read, and cannot be written over")


def _begins_as(source: Source, target: Path | IO[bytes]) -> bool:
    """A pipe does not say which file it came from, so only its contents can tell."""
    if not (isinstance(source, io.BufferedReader) and isinstance(target, Path)):
        return False
    if not (target.is_file() and os.access(target, os.R_OK)) or source.seekable():
        return False
    piped, earlier = source.peek()[:_COMPARED], Input(target, "")
    starts = [earlier.glance(_COMPARED)]
    with suppress(OSError):  # as `zcat` would give it, unless it is damaged
        starts.append(earlier.whole(_COMPARED))
    return bool(piped) and piped in starts


def _check_is_not_in_use(path: Path) -> None:
    """SQLite would go on with the old file, or take its log for the new one's."""
    database = _database_beside(path) or os.path.realpath(path)
    if os.path.exists(f"{database}-wal"):
        reason = f"the database {database} is in use, or the program that used it was killed"
        raise OutputError(str(path), f"{reason}; choose another name")


def _database_beside(path: Path) -> Path | None:
    """The database whose log or lock has this name."""
    found = _DATABASE_COMPANION.fullmatch(os.path.realpath(path))
    if not found or not (database := Path(found[1])).is_file():
        return None
    # One that is in use is not opened, since closing it would drop this process's locks on it.
    is_in_use = os.path.exists(f"{database}-wal")
    if is_in_use or kinds.DATABASE.fits(_head_if_readable(database)):
        return database
    return None


def _objection_to_replacing(path: Path, kind: Kind) -> str | None:
    if database := _database_beside(path):
        return f"that name belongs to the database {database}"
    if not path.exists():
        return None
    if _is_write_protected(path):
        return "it is write-protected"
    try:
        head = head_of(path)
    except OSError:
        return "it cannot be read, so it may hold anything"
    found = kind_of(head)
    if found in kinds.STORES:
        return f"it is {found.name}"
    if _is_part_of_saved_game(Path(os.path.realpath(path))):
        return "it is part of a saved game"
    if not head or kind.fits(head):
        return None
    return f"it holds {found.name if found else 'something else'}, and the result is {kind.name}"


def _is_write_protected(path: Path) -> bool:
    """The mode is looked at too, since root may write to anything."""
    return path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def _is_part_of_saved_game(path: Path) -> bool:
    if path.suffix.lower() not in (".pgn", ".bpgn"):
        return False
    return kinds.SAVED_GAME.fits(_head_if_readable(path.with_suffix(".json")))


def _head_if_readable(path: Path) -> str:
    with suppress(OSError):
        return head_of(path) if path.is_file() else ""
    return ""
