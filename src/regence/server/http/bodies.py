"""`RequestBody`: reads a request's body within its size, its deadline and its share of memory."""

import asyncio
from http import HTTPStatus

from starlette.types import Message as AsgiMessage
from starlette.types import Receive, Scope

from regence.server.errors import ApiError
from regence.server.http import limits
from regence.server.http.quotas import Quota
from regence.support.messages import Message


class RequestBody:
    """It counts against the quota of memory until `release` is called."""

    def __init__(
        self, scope: Scope, receive: Receive, max_size: int, memory: Quota, client: str
    ) -> None:
        self._receive = receive
        self._max_size = max_size
        self._memory = memory
        self._client = client
        self._reserved = 0
        self._content_length = int(dict(scope["headers"]).get(b"content-length", 0))
        self._data: bytes | None = None
        self._is_passed_on = False

    async def read(self) -> bytes:
        if self._data is None:
            self._check_size(self._content_length)
            try:
                self._data = await self._read_parts()
            except TimeoutError:
                message = Message("body_timeout", "The request's body came too slowly. Try again.")
                raise ApiError(HTTPStatus.REQUEST_TIMEOUT, message) from None
        return self._data

    async def receive(self) -> AsgiMessage:
        """An ASGI `receive` for the application, which gives the whole body at once."""
        if self._is_passed_on:
            return await self._receive()
        data = await self.read()
        self._is_passed_on = True
        return {"type": "http.request", "body": data, "more_body": False}

    def release(self) -> None:
        self._memory.release(self._client, self._reserved)
        self._reserved = 0
        self._data = None

    async def _read_parts(self) -> bytes:
        now = asyncio.get_running_loop().time
        deadline = now() + limits.BODY_TIME
        body = bytearray()
        try:
            while True:
                async with asyncio.timeout_at(deadline):
                    event = await self._receive()
                if event["type"] == "http.disconnect":
                    message = Message("body_incomplete", "The request's body was cut short.")
                    raise ApiError(HTTPStatus.BAD_REQUEST, message)
                part = event.pop("body", b"")
                is_last = not event.get("more_body")
                self._check_size(len(body) + len(part))
                # A move or a sign-in comes in one small part, and uploads must not crowd it out.
                is_small = not body and is_last and len(part) <= limits.MAX_MESSAGE
                if not is_small:
                    self._reserve(len(part))
                body += part
                if is_last:
                    return bytes(body)
                # Each byte extends the deadline, but a fast start does not allow a long silence.
                deadline = min(deadline + len(part) / limits.BODY_RATE, now() + limits.BODY_TIME)
                del part  # Otherwise it would be in memory twice while the client is silent.
        finally:
            body.clear()  # An error's traceback would keep it until the next garbage collection.

    def _check_size(self, size: int) -> None:
        if size > self._max_size:
            message = Message(
                "body_too_large",
                "A request may have at most {limit:,} bytes.",
                limit=self._max_size,
            )
            raise ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)

    def _reserve(self, size: int) -> None:
        if not self._memory.acquire(self._client, size):
            message = Message(
                "too_many_uploads", "Too many uploads are under way. Try again in a moment."
            )
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=5)
        self._reserved += size
