"""Serves the browser client, which the package's build puts in `static`."""

import gzip
import mimetypes
import re
from functools import cache
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Request, Response

from regence.server.errors import ApiError

STATIC = Path(__file__).with_name("static")
_PAGES = re.compile(
    r"|new|read|games|account|game/\w+|variants(/[^/]+)?|replay(/\w+)?"
    r"|analysis|study/\w+|learn(/[\w-]+)?|glossary|history|problems(/test)?"
    r"|tournaments(/new)?|tournament/\w+(/\w+)?|club/\w+|owner(/\w+)?|mail/(confirm|stop)"
)

router = APIRouter(include_in_schema=False)


@cache
def _files() -> dict[str, tuple[bytes, bytes]]:
    """Each as it is, and compressed."""
    read = {path.name: path.read_bytes() for path in STATIC.iterdir()}
    return {name: (raw, gzip.compress(raw)) for name, raw in read.items()}


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
async def page(path: str, request: Request) -> Response:
    """An unknown address gets the client too, which says so in its own style."""
    name = path.removeprefix("static/") if path.startswith("static/") else "index.html"
    if path.startswith("api/") or name not in _files():
        raise ApiError(HTTPStatus.NOT_FOUND, "There is nothing at this address.")
    is_page = name == "index.html"
    packs = "gzip" in request.headers.get("accept-encoding", "")
    # The name of any other file changes with its contents.
    headers = {
        "Cache-Control": "no-cache" if is_page else "max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
    } | ({"Content-Encoding": "gzip"} if packs else {})
    status = HTTPStatus.NOT_FOUND if is_page and not _PAGES.fullmatch(path) else HTTPStatus.OK
    return Response(_files()[name][packs], status, headers, mimetypes.guess_type(name)[0])
