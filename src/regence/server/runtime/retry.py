"""Runs a transaction again when another process has changed the same rows first."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec, TypeVar

from regence.server.errors import ApiError, WriteConflict
from regence.support.messages import Message

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MAX_ATTEMPTS = 25
_BACKOFF = 0.01  # seconds by which the longest wait grows with each attempt


def retry_on_conflict(
    transaction: Callable[Arguments, Awaitable[Result]],
) -> Callable[Arguments, Coroutine[None, None, Result]]:
    """The function must read, change and commit, and have no other effect."""

    @wraps(transaction)
    async def retrying(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        for attempt in range(MAX_ATTEMPTS):
            try:
                return await transaction(*arguments, **keywords)
            except WriteConflict:
                await back_off(attempt)
        raise too_many_conflicts()

    return retrying


async def back_off(attempt: int) -> None:
    """The wait is random, so that two rivals do not meet again."""
    await asyncio.sleep(random.uniform(0, _BACKOFF * attempt))


def too_many_conflicts() -> ApiError:
    text = "Too many people are changing that at once, so nothing was saved. Try again."
    return ApiError(HTTPStatus.SERVICE_UNAVAILABLE, Message("write_conflict", text), retry_after=1)
