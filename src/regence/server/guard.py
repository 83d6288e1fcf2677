"""Stands before every route: checks Host, Origin, rate and size, and adds the safety headers."""

import ipaddress
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from regence.server.errors import Refusal, forbidden
from regence.server.rates import Rates
from regence.server.retrying import until_current
from regence.server.settings import Settings

MAX_MESSAGE = 16_384  # bytes, in a request's body or on a socket
MAX_RECORD = 1 << 20  # of a game, a book, a study or a tournament
MAX_IMPORT = 64 << 20  # of games for the collection of a private server
_LONG = ("/api/v1/replays", "/api/v1/books", "/api/v1/trees", "/api/v1/studies",
    "/api/v1/problems/collections", "/api/v1/problems/mates", "/api/v1/tournaments",
    "/api/v1/clubs")  # fmt: skip

_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        b"connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def answer(refusal: Refusal) -> JSONResponse:
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse({"detail": refusal.message}, refusal.status, headers)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rates: Rates) -> None:
        self._app, self._settings, self._rates = app, settings, rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in message["headers"]):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        try:
            if scope["type"] != "lifespan":
                self._check(scope)
            if scope["type"] == "http":
                body = await _whole_body(receive, self._most_for(scope["path"]))
                await until_current(
                    lambda: self._app({**scope}, _giving(body, receive), send_safely)
                )
                return
        except Refusal as refusal:
            if scope["type"] == "http":
                await answer(refusal)(scope, receive, send_safely)
            else:
                await send({"type": "websocket.close"})
            return
        await self._app(scope, receive, send)

    def _most_for(self, path: str) -> int:
        if path == "/api/v1/collection/imports" and self._settings.is_private:
            return MAX_IMPORT
        return MAX_RECORD if path.startswith(_LONG) else MAX_MESSAGE

    def _check(self, scope: Scope) -> None:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not self._is_ours(host):
            advice = "Its operator can allow it with --url or --allow-host."
            raise Refusal(
                HTTPStatus.BAD_REQUEST, f"This server is not known by that name. {advice}"
            )
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._settings.address):
            raise forbidden("This request comes from another site's page.")
        self._rates.spend("requests", address_of(scope))

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but never a bare address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            known = name == "localhost" or name in self._settings.hosts
            return known or bool(ipaddress.ip_address(name))
        return False


async def _whole_body(receive: Receive, most: int) -> Message:
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > most:
            text = f"A request may have at most {most:,} bytes."
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, text)
    return {**message, "body": bytes(body)}


def _giving(body: Message, receive: Receive) -> Receive:
    waiting = [body]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
