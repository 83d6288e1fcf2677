"""`Batcher`: work that waits together is done together."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

Item = TypeVar("Item")

# A commit costs as much as several moves, so the busier the server, the longer it gathers them.
_SPACING, _LONGEST_SPACING = 0.004, 0.025  # seconds: for each item in the last batch; in all
_CHUNK = 200


def in_chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Few enough at a time for one statement's parameters."""
    rest = iter(items)
    while chunk := list(islice(rest, _CHUNK)):
        yield chunk


class Batcher(Generic[Item]):
    def __init__(self, work: Callable[[list[Item]], Awaitable[Sequence[Exception | None]]]) -> None:
        """`work` gives each item's failure, if it has one."""
        self._work = work
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._next_batch = 0.0

    async def do(self, item: Item) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        await done

    async def finish(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            await asyncio.sleep(self._next_batch - loop.time())
            batch, self._waiting = self._waiting, []
            self._next_batch = loop.time() + min(_LONGEST_SPACING, _SPACING * len(batch))
            failures = await self._work([item for item, _ in batch])
            for (_, done), failure in zip(batch, failures, strict=True):
                if not done.cancelled():
                    done.set_exception(failure) if failure else done.set_result(None)
        self._flushing = None
