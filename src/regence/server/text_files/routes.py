"""The route that turns a file that a person has opened in the browser into text."""

from fastapi import APIRouter, Request

from regence.server.access.enforcement import CurrentCaller
from regence.server.openapi import FILE_BODY
from regence.server.services import Server
from regence.server.text_files.schemas import EncodingName, FileText

router = APIRouter(tags=["Notation"])


@router.post("/texts", openapi_extra=FILE_BODY)
async def decode_file(
    request: Request, server: Server, caller: CurrentCaller, encoding: EncodingName = None
) -> FileText:
    """Decode the file that is the request's body. Nothing is stored."""
    return await server.text_files.decode(await request.body(), encoding, caller.address)
