"""Turns a file that a person has opened in the browser into text."""

from http import HTTPStatus

from fastapi import APIRouter, Request
from typing_extensions import TypedDict

from regence.server.access.enforcement import CurrentCaller
from regence.server.analysis.schemas import ReadAs
from regence.server.errors import ApiError
from regence.server.services import Server
from regence.support.encoding.decoder import Decoder, example_in
from regence.support.text import check_encoding

router = APIRouter(tags=["Notation"])

_PAGE = 100_000  # bytes that count as one request against the limit


class FileText(TypedDict):
    text: str
    read_as: ReadAs | None  # None if the file is Unicode and no encoding was named


@router.post("/texts")
async def read_text(
    request: Request, server: Server, visitor: CurrentCaller, encoding: str | None = None
) -> FileText:
    """The body is a file. Its `encoding` is found unless it is named. Nothing is stored."""
    raw = await request.body()
    server.rate_limiter.spend("trees", visitor.address, 1 + len(raw) // _PAGE)
    decoder = Decoder(checked(encoding))

    def read() -> FileText:
        text = decoder.text(raw).removeprefix("\ufeff")
        if encoding:
            return {"text": text, "read_as": {"encoding": encoding, "example": example_in(text)}}
        for guess in decoder.guesses:
            return {"text": text, "read_as": {"encoding": guess.encoding, "example": guess.example}}
        return {"text": text, "read_as": None}

    return await server.pools.run(read)


def checked(encoding: str | None) -> str | None:
    try:
        check_encoding(encoding or "utf-8")
    except ValueError:
        raise ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "There is no such encoding.") from None
    return encoding or None
