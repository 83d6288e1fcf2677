"""`TableProber`: reads the tables, and builds those of up to four pieces on a thread of its own."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from regence.board.board import Board
from regence.server.runtime.thread_pools import ThreadPools
from regence.support.platform.processes import lower_thread_priority
from regence.tablebase import Probe, TablebaseError, default_tablebase, ending_of
from regence.tablebase.endings import SMALL_PIECES

_NICENESS = 15

_log = logging.getLogger("regence")


class TableProber:
    """Anyone can cause a small table to be built, but there are only 35, and each is built once."""

    def __init__(self, pools: ThreadPools) -> None:
        self._pools = pools
        self._tables = default_tablebase()
        self._builder = ThreadPoolExecutor(1, "tables", lower_thread_priority, (_NICENESS,))
        self._builds: dict[str, asyncio.Future[Probe | None]] = {}
        self._logged: set[str] = set()

    def close(self) -> None:
        self._builder.shutdown(wait=False, cancel_futures=True)

    def probe(self, board: Board, *, build: bool = False) -> Probe | None:
        """A damaged file counts as missing. Its path is for the log, and not for visitors."""
        try:
            return self._tables.probe(board, build=build)
        except TablebaseError as error:
            if error.text not in self._logged:
                self._logged.add(error.text)
                _log.warning("%s", error)
            return None

    async def prepare(self, board: Board, plies: int = 0) -> None:
        """Build the small tables for this position, and for so many positions before it."""
        if board.occupied.bit_count() > SMALL_PIECES + 1:
            return
        missing = await self._pools.run(partial(self._find_missing, board.copy(), plies))
        for ending, example in missing.items():
            if ending not in self._builds:
                build = asyncio.get_running_loop().run_in_executor(
                    self._builder, partial(self.probe, example, build=True)
                )
                build.add_done_callback(partial(self._forget, ending))
                self._builds[ending] = build
            await asyncio.shield(self._builds[ending])  # Others may be waiting for it too.

    def _forget(self, ending: str, _: object) -> None:
        del self._builds[ending]

    def _find_missing(self, board: Board, plies: int) -> dict[str, Board]:
        missing = {}
        for position in _small_positions(board, plies):
            if (ending := ending_of(position)) and ending not in missing:
                found = self.probe(position)
                if found is None or found.dtm is None:  # Syzygy files know no distance to mate.
                    missing[ending] = position.copy(stack=False)
        return missing


def _small_positions(board: Board, plies: int) -> Iterator[Board]:
    """The last positions of the line, and those that a capture or a promotion makes of them."""
    for left in reversed(range(plies + 1)):
        if board.occupied.bit_count() > SMALL_PIECES + 1:
            return
        if board.occupied.bit_count() <= SMALL_PIECES:
            yield board
        for move in list(board.legal_moves):
            if move.promotion or board.is_capture(move):
                board.push(move)
                if board.occupied.bit_count() <= SMALL_PIECES:
                    yield board
                board.pop()
        if left:
            board.pop()
