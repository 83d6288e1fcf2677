"""Does a piece of work again if another process changed its game, or its tournament, first."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

from regence.server.errors import Outdated, Refusal

Result = TypeVar("Result")

_TRIES = 25
_STEP = 0.01  # seconds, by which the longest wait grows with each try


async def until_current(work: Callable[[], Awaitable[Result]]) -> Result:
    for tries in range(_TRIES):
        try:
            return await work()
        except Outdated:
            await asyncio.sleep(random.uniform(0, _STEP * tries))
    message = "Too many are changing that at once, so nothing was saved. Try again."
    raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=1)
