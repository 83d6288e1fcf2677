"""`NumberedParts`: the files of a split output, which replace an older set all together."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import IO

from regence.support.files.atomic import DraftFile, is_stream
from regence.support.files.compression import compress_by_suffix, without_compression
from regence.support.files.destination import Destination, OutputError, would_lose_contents
from regence.support.files.kinds import FileKind, read_head
from regence.support.files.streams import Source
from regence.support.messages import Message

SPLIT_NEEDS_FILE = Message("split_needs_file", "splitting needs the name of a file to write")

_DIGITS = 4


class NumberedParts:
    """games.pgn gives games-0001.pgn and so on, or games-1.pgn if the `total` is known.

    The constructor raises `OutputError` if a file with such a name is in the way. Always end by
    calling `discard`.
    """

    def __init__(
        self,
        path: Path,
        kind: FileKind,
        inputs: Iterable[Source],
        *,
        total: int | None = None,
        force: bool = False,
    ) -> None:
        if is_stream(path):
            raise OutputError(str(path), SPLIT_NEEDS_FILE)
        self.paths: list[Path] = []
        self._kind = kind
        self._inputs = list(inputs)
        self._total = total
        self._force = force
        self._folder = path.parent
        self._stem = without_compression(path).stem
        self._suffix = path.name.removeprefix(self._stem)
        self._destinations: dict[Path, Destination] = {}
        self._drafts: dict[Destination, DraftFile] = {}
        for number in range(1, (total or 1) + 1):
            self._check_part(number)
        self._check_old_parts()

    @contextmanager
    def open_next(self) -> Iterator[IO[bytes]]:
        number = len(self.paths) + 1
        path = self._path(number)
        destination = self._check_part(number)
        if is_stream(path):
            reason = Message(
                "part_is_stream", "a part must be a file, and this is a pipe or a device"
            )
            raise OutputError(str(path), reason)
        draft = self._drafts[destination] = destination.draft()
        self.paths.append(path)
        with draft.open() as file, compress_by_suffix(file, path) as compressed:
            yield compressed

    def would_lose_contents(self) -> bool:
        return bool(self._leftover_parts()) or any(map(would_lose_contents, self._drafts.values()))

    def publish(self) -> None:
        """Put the new parts in place, and remove what is left of a longer old set."""
        for destination, draft in self._drafts.items():
            destination.check_before_replacing(draft)
        leftovers = self._leftover_parts()
        for path in leftovers:
            self._destinations[path].check_before_replacing(None)
        try:
            self._replace_old_set(leftovers)
        except KeyboardInterrupt:
            # Finishing takes only a moment, and a mixture is worse than either whole set.
            self._replace_old_set(leftovers)
            raise

    def discard(self) -> None:
        for draft in self._drafts.values():
            draft.discard()

    def _replace_old_set(self, leftovers: list[Path]) -> None:
        for draft in self._drafts.values():
            if draft.path.exists():
                draft.publish()
        # Start from the last, so that a kill leaves an unbroken run for the next split to remove.
        for path in reversed(leftovers):
            path.unlink(missing_ok=True)

    def _path(self, number: int) -> Path:
        label = str(number) if self._total else f"{number:0{_DIGITS}}"
        return self._folder / f"{self._stem}-{label}{self._suffix}"

    def _check_part(self, number: int) -> Destination:
        """Each `Destination` is kept, since only a new one can see the start of a piped input."""
        path = self._path(number)
        if path in self._destinations:
            self._destinations[path].check()
        else:
            self._destinations[path] = Destination(
                path, self._kind, self._inputs, force=self._force
            )
        return self._destinations[path]

    def _unbroken_run(self, first: int) -> list[int]:
        """The numbers of the files that exist, from `first` up to the first gap."""
        return list(takewhile(lambda number: self._path(number).is_file(), count(first)))

    def _old_numbers(self) -> list[int]:
        """The numbers of the files that look like old parts. A lone games-2024.pgn does not."""
        if self._total:
            return self._unbroken_run(self._total + 1)
        padded = re.compile(rf"{re.escape(self._stem)}-(0[0-9]{{3}}){re.escape(self._suffix)}")
        names = os.listdir(self._folder) if self._folder.is_dir() else []
        numbers = {int(match[1]) for match in map(padded.fullmatch, names) if match}
        return sorted(numbers.union(self._unbroken_run(1)) - {0})

    def _check_old_parts(self) -> None:
        # Only an unbroken run with leading zeros is surely ours: round-3.pgn may be anybody's.
        ours = set() if self._total else set(self._unbroken_run(1))
        for number in self._old_numbers():
            self._check_part(number)
            if number not in ours and not self._force:
                reason = Message(
                    "file_looks_like_part",
                    "it would be taken for one of the new parts, and may not be an old one; move it"
                    " or choose another name, or --force (in Python, force=True) removes it",
                )
                raise OutputError(str(self._path(number)), reason)

    def _leftover_parts(self) -> list[Path]:
        """The old parts beyond the new set. A file of another kind is never one, even by force."""
        self._check_old_parts()
        paths = [self._path(number) for number in self._old_numbers() if number > len(self.paths)]
        return [path for path in paths if self._is_same_kind(path)]

    def _is_same_kind(self, path: Path) -> bool:
        try:
            head = read_head(path)
        except OSError:
            return False
        return not head or self._kind.fits(head)
