"""`Parts`: numbered files that replace an earlier set all together, or not at all."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from pathlib import Path
from typing import IO

from regence.support.files.atomic import DraftFile, is_stream
from regence.support.files.destination import FORCE, Destination, OutputError, would_lose_contents
from regence.support.files.kinds import Kind, head_of
from regence.support.files.streams import Source, compressing, without_compression

_DIGITS = 4


class Parts:
    """games.pgn.zst gives games-0001.pgn.zst and so on; or games-1.pgn.zst, given a `total`.

    Making one raises `OutputError` if a file with such a name is in the way. End with `discard`.
    """

    def __init__(
        self,
        path: Path,
        kind: Kind,
        inputs: Iterable[Source],
        *,
        total: int | None = None,
        force: bool = False,
    ) -> None:
        if is_stream(path):
            raise OutputError(str(path), "splitting needs the name of a file to write")
        self._kind, self._inputs, self._total, self._force = kind, list(inputs), total, force
        self._folder, self._stem = path.parent, without_compression(path).stem
        self._ending = path.name.removeprefix(self._stem)
        self._destinations: dict[Path, Destination] = {}
        self._drafts: dict[Destination, DraftFile] = {}
        self.paths: list[Path] = []
        for number in range(1, (total or 1) + 1):
            self._destination(number)
        self._check_earlier_parts()

    @contextmanager
    def open_next(self) -> Iterator[IO[bytes]]:
        number = len(self.paths) + 1
        path, destination = self._path(number), self._destination(number)
        if is_stream(path):
            raise OutputError(str(path), "a part must be a file, and this is a pipe or a device")
        self._drafts[destination] = draft = destination.draft()
        self.paths.append(path)
        with draft.open() as file, compressing(file, path) as packed:
            yield packed

    def would_lose_contents(self) -> bool:
        return bool(self._stale()) or any(map(would_lose_contents, self._drafts.values()))

    def publish(self) -> None:
        for destination, draft in self._drafts.items():
            destination.check_replacing(draft)
        stale = self._stale()
        for path in stale:
            self._destinations[path].check_replacing(None)
        try:
            self._replace(stale)
        except KeyboardInterrupt:
            self._replace(stale)  # it takes a moment, and half a set is worse than either whole
            raise

    def discard(self) -> None:
        for draft in self._drafts.values():
            draft.discard()

    def _replace(self, stale: list[Path]) -> None:
        for draft in self._drafts.values():
            if draft.path.exists():
                draft.publish()
        # From the last, so that what a kill leaves is still a run, which the next split removes.
        for path in reversed(stale):
            path.unlink(missing_ok=True)

    def _path(self, number: int) -> Path:
        label = str(number) if self._total else f"{number:0{_DIGITS}}"
        return self._folder / f"{self._stem}-{label}{self._ending}"

    def _destination(self, number: int) -> Destination:
        """Each is made once, so that those of earlier parts see the start of a piped input."""
        path = self._path(number)
        if path in self._destinations:
            self._destinations[path].check()
        else:
            self._destinations[path] = Destination(
                path, self._kind, self._inputs, force=self._force
            )
        return self._destinations[path]

    def _run(self, first: int) -> list[int]:
        """The numbers of the files that are there, from `first` up to a gap."""
        return list(takewhile(lambda number: self._path(number).is_file(), count(first)))

    def _earlier(self) -> list[int]:
        """The numbers of the files that look like parts. games-2024.pgn does not, on its own."""
        if self._total:
            return self._run(self._total + 1)
        padded = re.compile(rf"{re.escape(self._stem)}-(0[0-9]{{3}}){re.escape(self._ending)}")
        names = os.listdir(self._folder) if self._folder.is_dir() else []
        numbers = {int(found[1]) for found in map(padded.fullmatch, names) if found}
        return sorted(numbers.union(self._run(1)) - {0})

    def _check_earlier_parts(self) -> None:
        # Only an unbroken run with leading zeros is surely ours: round-3.pgn may be anybody's.
        ours = set() if self._total else set(self._run(1))
        for number in self._earlier():
            self._destination(number)
            if number not in ours and not self._force:
                reason = "it would be taken for one of the new parts, and may not be an old one"
                advice = f"move it or choose another name, or {FORCE} removes it"
                raise OutputError(str(self._path(number)), f"{reason}; {advice}")

    def _stale(self) -> list[Path]:
        """A file of another kind is never removed, even by force."""
        self._check_earlier_parts()
        paths = [self._path(number) for number in self._earlier() if number > len(self.paths)]
        return [path for path in paths if self._holds_a_part(path)]

    def _holds_a_part(self, path: Path) -> bool:
        try:
            head = head_of(path)
        except OSError:
            return False
        return not head or self._kind.fits(head)
