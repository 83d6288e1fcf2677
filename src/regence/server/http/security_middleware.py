"""Stands before every route: checks Host, Origin, rate and size, and adds the safety headers."""

import ipaddress
import math
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from regence.server.errors import ApiError, forbidden
from regence.server.http import limits
from regence.server.http.bodies import Body
from regence.server.http.quotas import Quota, client_of
from regence.server.http.rate_limits import RateLimiter
from regence.server.settings import Settings

_IMPORTS = "/api/v1/collection/imports"
_LONG = ("/api/v1/replays", "/api/v1/books", "/api/v1/trees", "/api/v1/studies",
    "/api/v1/problems/collections", "/api/v1/problems/mates", "/api/v1/tournaments",
    "/api/v1/clubs", "/api/v1/texts")  # fmt: skip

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


def client_address(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def error_response(error: ApiError) -> JSONResponse:
    headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
    if error.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(error.body(), error.status, headers)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings, rates: RateLimiter) -> None:
        self._app, self._settings, self._rates = app, settings, rates
        self._bodies = Quota(limits.MAX_BODIES, limits.MAX_BODIES_OF_ADDRESS)
        self._imports = Quota(limits.MAX_IMPORTS, limits.MAX_IMPORTS)
        self._requests = Quota(math.inf, limits.MAX_REQUESTS_OF_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # Connections from a proxy can only be told apart here, by X-Forwarded-For. If the proxy
        # does not send that, every visitor looks local, and they must not share one limit.
        client = client_of(client_address(scope))
        count = 0 if client in ("127.0.0.1", "::1") else 1
        if not self._requests.take(client, count):
            text = "Too many requests and sockets are open from your address."
            error = ApiError(HTTPStatus.SERVICE_UNAVAILABLE, text, retry_after=5)
            await error_response(error)(scope, receive, send)
            return
        serve = self._serve_request if scope["type"] == "http" else self._serve_socket
        try:
            await serve(scope, receive, send)
        finally:
            self._requests.give_back(client, count)

    async def _serve_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in message["headers"]):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        body = self._body_of(scope, receive)
        try:
            self._check(scope)
            # An import is read only when its route asks, by which time a stranger is refused.
            if scope["path"] != _IMPORTS:
                await body.read()
            await self._app(scope, body.receiver(), send_safely)
        except ApiError as error:
            await error_response(error)(scope, receive, send_safely)
        finally:
            body.release()

    def _body_of(self, scope: Scope, receive: Receive) -> Body:
        client = client_of(client_address(scope))
        if scope["path"] == _IMPORTS:
            return Body(scope, receive, limits.MAX_IMPORT, self._imports, client)
        most = limits.MAX_RECORD if scope["path"].startswith(_LONG) else limits.MAX_MESSAGE
        return Body(scope, receive, most, self._bodies, client)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(scope)
        except ApiError:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _check(self, scope: Scope) -> None:
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not self._is_ours(host):
            advice = "Its operator can allow it with --url or --allow-host."
            raise ApiError(
                HTTPStatus.BAD_REQUEST, f"This server is not known by that name. {advice}"
            )
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._settings.address):
            raise forbidden("This request comes from another site's page.")
        self._rates.spend("requests", client_address(scope))

    def _is_ours(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but never a bare address."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            known = name == "localhost" or name in self._settings.hosts
            return known or bool(ipaddress.ip_address(name))
        return False
