"""Reads a request's body within its size, its deadline and its share of memory."""

import asyncio
from http import HTTPStatus

from starlette.types import Message, Receive, Scope

from regence.server.errors import ApiError
from regence.server.http import limits
from regence.server.http.quotas import Quota


class Body:
    """It counts against the quota of memory until `release`."""

    def __init__(
        self, scope: Scope, receive: Receive, most: int, memory: Quota, client: str
    ) -> None:
        self._receive, self._most = receive, most
        self._memory, self._client, self._taken = memory, client, 0
        self._declared = int(dict(scope["headers"]).get(b"content-length", 0))
        self._whole: bytes | None = None

    async def read(self) -> bytes:
        if self._whole is None:
            self._check_size(self._declared)
            try:
                self._whole = await self._collect()
            except TimeoutError:
                text = "The request's body came too slowly. Try again."
                raise ApiError(HTTPStatus.REQUEST_TIMEOUT, text) from None
        return self._whole

    def receiver(self) -> Receive:
        """An ASGI `receive` that gives the whole body at once."""
        is_given = False

        async def receive() -> Message:
            nonlocal is_given
            if is_given:
                return await self._receive()
            body, is_given = await self.read(), True
            return {"type": "http.request", "body": body, "more_body": False}

        return receive

    def release(self) -> None:
        self._memory.give_back(self._client, self._taken)
        self._taken, self._whole = 0, None

    async def _collect(self) -> bytes:
        now = asyncio.get_running_loop().time
        body, deadline = bytearray(), now() + limits.BODY_TIME
        try:
            while True:
                async with asyncio.timeout_at(deadline):
                    message = await self._receive()
                if message["type"] == "http.disconnect":
                    raise ApiError(HTTPStatus.BAD_REQUEST, "The request's body was cut short.")
                part, is_last = message.pop("body", b""), not message.get("more_body")
                self._check_size(len(body) + len(part))
                # A move or a sign-in comes in one piece, and others' uploads must not keep it out.
                if body or not is_last or len(part) > limits.MAX_MESSAGE:
                    self._take(len(part))
                body += part
                if is_last:
                    return bytes(body)
                # Bytes earn time, but a fast start does not pay for a long silence.
                deadline = min(deadline + len(part) / limits.BODY_RATE, now() + limits.BODY_TIME)
                del part  # or it would be held twice while the client is silent
        finally:
            body.clear()  # a refusal's traceback would keep it until the next collection

    def _check_size(self, size: int) -> None:
        if size > self._most:
            text = f"A request may have at most {self._most:,} bytes."
            raise ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, text)

    def _take(self, size: int) -> None:
        if not self._memory.take(self._client, size):
            text = "Too many uploads are under way. Try again in a moment."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, text, retry_after=5)
        self._taken += size
