"""`Batcher`: group commit. Items that arrive during one batch form the next."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

Item = TypeVar("Item")

_CHUNK_SIZE = 200


def in_chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    """Lists that are short enough for the parameters of one statement."""
    rest = iter(items)
    while chunk := list(islice(rest, _CHUNK_SIZE)):
        yield chunk


class Batcher(Generic[Item]):
    def __init__(
        self, handle: Callable[[list[Item]], Awaitable[Sequence[Exception | None]]]
    ) -> None:
        """`handle` returns the failure of each item, or None."""
        self._handle = handle
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._flush_task: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._flush_task is None:
            self._flush_task = asyncio.create_task(self._flush())
        return done

    async def finish(self) -> None:
        if self._flush_task:
            await self._flush_task

    async def _flush(self) -> None:
        while self._waiting:
            batch = self._waiting
            self._waiting = []
            failures = await self._handle([item for item, _ in batch])
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._flush_task = None
