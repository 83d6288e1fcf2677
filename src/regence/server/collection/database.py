"""`Library`: the collection of games that the operator offers, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

from regence.server.errors import ApiError, as_sentence
from regence.study import Collection, CollectionError
from regence.support.files.private import make_private_folder

Result = TypeVar("Result")

_MAX_WAITING = 100


class Library:
    """The file is opened for each use, so it may be made or replaced while the server runs."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._waiting = path, 0
        self._reader = ThreadPoolExecutor(1, "collection")

    @property
    def exists(self) -> bool:
        return self._path is not None and self._path.is_file()

    async def use(self, work: Callable[[Collection], Result], *, create: bool = False) -> Result:
        if self._path is None or not (create or self.exists):
            raise ApiError(HTTPStatus.NOT_FOUND, "This server has no collection of games.")
        if self._waiting >= _MAX_WAITING:
            raise ApiError(
                HTTPStatus.SERVICE_UNAVAILABLE, "The collection is busy.", retry_after=10
            )
        path = self._path

        def run() -> Result:
            if create and not path.parent.exists():
                make_private_folder(path.parent)
            with Collection(path, create=create) as collection:
                return work(collection)

        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader, run)
        except CollectionError as error:
            reason = as_sentence(f"the server's collection failed: {error.reason}")
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, reason) from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
