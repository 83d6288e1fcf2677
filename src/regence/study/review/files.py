"""Reviews files of games, and writes the reviews in one of several formats."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing

from regence.board.errors import ChessError
from regence.collection.intake import Intake, Tally
from regence.pgn.game import Game
from regence.study.review import page, reports
from regence.study.review.batch import Batch
from regence.support.files import kinds
from regence.support.files.destination import Destination
from regence.support.files.json_list import json_list

_WRITERS = {
    "text": reports.as_text,
    "pgn": reports.as_pgn,
    "html": page.as_article,
    "jsonl": reports.as_json,
    "json": reports.as_json,
}
KINDS = {
    "text": kinds.TEXT_REVIEW,
    "pgn": kinds.PGN,
    "html": kinds.HTML_REVIEW,
    "jsonl": kinds.JSON_GAMES,
    "json": kinds.JSON_GAMES,
}


class NoGameError(ChessError):
    _kind = "nothing to review in"


class _Feed:
    """The wanted games, and how far through the input their review has got."""

    def __init__(self, intake: Intake, wanted: range) -> None:
        self._intake, self._wanted = intake, wanted
        # For each game: its half-moves that are left, and the bytes that each stands for.
        self._waiting: deque[tuple[int, float]] = deque()
        self._done = 0.0
        self.seen = 0

    def __iter__(self) -> Iterator[Game]:
        intake, wanted, before = self._intake, self._wanted, 0
        for source in intake.inputs:
            with closing(intake.batches(list, source)) as blocks:
                for block in blocks:
                    found = block.result[0] if block.result else []
                    first, stop = max(0, wanted.start - self.seen), wanted.stop - self.seen
                    self.seen += len(found)
                    intake.count(block, (found[stop].line or 0) - 1 if found[stop:] else None)
                    is_last = stop <= len(found)
                    reached = (intake.tally.total or 0) if is_last else intake.tally.done
                    plies = [len(game.mainline_moves()) for game in found[first:stop]]
                    if any(plies):
                        each, before = (reached - before) / sum(plies), reached
                        self._waiting += [(count, each) for count in plies if count]
                    yield from found[first:stop]
                    if is_last:
                        return

    def after(self, plies: int) -> Tally:
        left, each = self._waiting.popleft()
        self._waiting.extendleft([(left - plies, each)] * (left > plies))
        self._done += plies * each
        tally = self._intake.tally
        return Tally(read=tally.written, done=round(self._done), total=tally.total)


def review_files(
    intake: Intake,
    batch: Batch,
    destination: Destination,
    to: str,
    wanted: range,
    on_progress: Callable[[Tally], object],
    writing: Callable[[], AbstractContextManager[object]],
) -> Tally:
    """`wanted` has the places, from 0, of the games to review. Each is written within `writing`."""
    tally, feed = intake.tally, _Feed(intake, wanted)
    with ExitStack() as stack:
        target = stack.enter_context(destination.open())
        write = stack.enter_context(json_list(target)) if to == "json" else target.write
        for game, review in batch.reviews(feed, lambda plies: on_progress(feed.after(plies))):
            with writing():
                target.write(page.page_head() if to == "html" and not tally.written else b"")
                write(_WRITERS[to](game, review))
                target.flush()
            tally.written += 1
        if not tally.written:
            reason = f"its last game is number {feed.seen}" if feed.seen else "it has no such game"
            raise NoGameError(
                intake.inputs[-1].name, reason + " (see --keep-damaged)" * bool(tally.damaged)
            )
        target.write(page.page_foot() if to == "html" else b"")
    tally.read = tally.written + tally.damaged
    tally.files = [destination.path] if destination.path else []
    return tally
