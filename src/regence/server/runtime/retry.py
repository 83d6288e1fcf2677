"""Does work again: a request that another process has overtaken, or a loop that has failed."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from http import HTTPStatus
from typing import TypeVar

from regence.server.errors import Outdated, Refusal

Result = TypeVar("Result")

_TRIES = 25
_STEP = 0.01  # seconds, by which the longest wait grows with each try

is_repeated = ContextVar("is_repeated", default=False)  # so that it is not charged for again


async def until_current(work: Callable[[], Awaitable[Result]]) -> Result:
    for tries in range(_TRIES):
        token = is_repeated.set(tries > 0 or is_repeated.get())
        try:
            return await work()
        except Outdated:
            await asyncio.sleep(random.uniform(0, _STEP * tries))
        finally:
            is_repeated.reset(token)
    message = "Too many are changing that at once, so nothing was saved. Try again."
    raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=1)


async def for_ever(loop: Callable[[], Awaitable[None]]) -> None:
    """The process would go on looking healthy, and keep its duties, with such a loop dead."""
    while True:
        try:
            await loop()
        except Outdated:
            pass
        except Exception:
            logging.getLogger("regence").exception("A task failed, and starts again")
        await asyncio.sleep(1)
