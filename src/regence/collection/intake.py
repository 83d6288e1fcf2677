"""What converting and importing share: which games to read, how, and the tally of the work."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias, TypeVar

from regence.collection.book_games import games_in, is_book
from regence.collection.filters import Filter
from regence.pgn.bulk import Batch, batches
from regence.pgn.game import Game
from regence.pgn.issues import Issue
from regence.pgn.parser.blocks import Block, blocks_in
from regence.pgn.parser.limits import MAX_FAULTS
from regence.pgn.parser.options import Options
from regence.support.executor import Workers
from regence.support.files.streams import Input, Source

Result = TypeVar("Result")
Sources: TypeAlias = Source | list[Source] | tuple[Source, ...] | list[str] | list[Path]


@dataclass
class Tally:
    """How far the work has got. `issues` has the first thousand."""

    read: int = 0  # games, whether or not they were wanted
    written: int = 0
    damaged: int = 0  # and left out for that
    duplicates: int = 0
    resumed: int = 0  # games that an interrupted import had already read
    errors: int = 0
    warnings: int = 0
    issues: list[Issue] = field(default_factory=list, repr=False)
    files: list[Path] = field(default_factory=list)  # that were written
    done: int = 0  # out of `total`, if that is known: bytes of input, or games to export
    total: int | None = None
    corrected: int = 0  # games that an earlier import had read in another encoding
    read_otherwise: int = 0  # such games, left among the duplicates since no encoding was named


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How files are read, and which of their games are taken."""

    strict: bool = False
    language: str | None = None
    encoding: str | None = None
    sample: float = 1.0
    seed: int = 0
    keep_damaged: bool = False
    notation: str = "auto"  # or pgn; or book, or the name of a book's notation
    fens: Mapping[int, str] = field(default_factory=dict)  # for a book's diagrams, by line

    def __post_init__(self) -> None:
        self._options(Filter())
        if self.notation not in ("auto", "pgn", "book"):
            from regence.notation.grammars import names

            object.__setattr__(self, "notation", names.notation_named(self.notation))

    def _options(self, wanted: Filter) -> Options:
        where = wanted._accepts_tags if wanted._reads_tags else None
        warns = wanted._might_accept_date if wanted._dates else None
        return Options(
            self.strict, self.language, self.encoding, where, self.sample, self.seed, warns
        )


class Intake:
    def __init__(
        self,
        sources: Sources,
        wanted: Filter | None,
        reading: Reading,
        workers: Workers,
        on_issue: Callable[[Issue], object] | None,
    ) -> None:
        listed = sources if isinstance(sources, list | tuple) else [sources]
        self.inputs = [Input(source, ".pgn", reading.encoding) for source in listed]
        for source in self.inputs:
            if source.size is None and os.path.isdir(source.name):
                raise IsADirectoryError(21, "Is a directory; name the files in it", source.name)
        sizes = [source.size for source in self.inputs]
        starts = accumulate((size or 0 for size in sizes), initial=0)
        self._before = dict(zip(self.inputs, starts, strict=False))
        self.tally = Tally(total=None if None in sizes else sum(filter(None, sizes)))
        self._wanted, self._reading = wanted or Filter(), reading
        self._workers, self._on_issue = workers, on_issue

    def batches(
        self,
        work: Callable[[list[Game]], Result],
        source: Input,
        blocks: Iterable[Block | Issue] | None = None,
        counted: int = 0,
    ) -> Generator[Batch[tuple[Result, list[int]]], None, None]:
        """Each result comes with the lines of the damaged games that were left out."""
        before = self._before[source]
        if self._is_book(source):
            book = self._book(work, source)
            self.tally.done = before + source.consumed
            yield book
            return
        places: deque[int] = deque()  # since the workers are fed ahead

        def fed() -> Iterator[Block | Issue]:
            for block in blocks_in(source) if blocks is None else blocks:
                places.append(source.consumed)
                yield block

        sift = partial(_sift, work, self._wanted, self._reading.keep_damaged)
        options = self._reading._options(self._wanted)
        with closing(batches(sift, fed(), options, self._workers, counted)) as done:
            for batch in done:
                self.tally.done = before + places.popleft()
                yield batch

    def games(self) -> Iterator[Game]:
        """One by one, each block counted as it is begun."""
        for source in self.inputs:
            with closing(self.batches(list, source)) as blocks:
                for block in blocks:
                    self.count(block)
                    yield from block.result[0] if block.result else ()

    def _is_book(self, source: Input) -> bool:
        reading = self._reading
        if reading.notation != "auto" or reading.fens:
            return reading.notation != "pgn"
        return is_book(source, reading.encoding)

    def _book(
        self, work: Callable[[list[Game]], Result], source: Input
    ) -> Batch[tuple[Result, list[int]]]:
        """A game that cannot be read to its end is kept as far as it goes."""
        reading, name = self._reading, self._reading.notation
        notation = None if name in ("auto", "book") else name
        games, issues = games_in(source, reading._options(self._wanted), notation, reading.fens)
        return Batch(_sift(work, self._wanted, True, iter(games)), len(games), issues, None)

    def count(self, batch: Batch[tuple[Result, list[int]]], up_to: int | None = None) -> None:
        """Add a batch to the tally. What lies past the game at line `up_to` was not asked for."""
        tally = self.tally
        damaged = batch.result[1] if batch.result else []
        tally.read += batch.games if up_to is None else 0
        tally.damaged += sum(up_to is None or line < up_to for line in damaged)
        for issue in batch.issues:
            if up_to is None or (issue.line or 0) <= up_to:
                tally.errors += issue.severity == "error"
                tally.warnings += issue.severity == "warning"
                if len(tally.issues) < MAX_FAULTS:
                    tally.issues.append(issue)
                if self._on_issue:
                    self._on_issue(issue)


def _sift(
    work: Callable[[list[Game]], Result], wanted: Filter, keep_damaged: bool, games: Iterator[Game]
) -> tuple[Result, list[int]]:
    taken, damaged = [], []
    for game in games:
        if not game.complete and not keep_damaged:
            damaged.append(game.line or 0)
        elif wanted._accepts_moves(game):
            taken.append(game)
    return work(taken), damaged
