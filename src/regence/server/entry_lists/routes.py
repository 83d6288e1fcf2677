"""The route that previews an entry list."""

from fastapi import APIRouter

from regence.server.access.enforcement import CurrentPerson
from regence.server.entry_lists import service
from regence.server.entry_lists.schemas import EntryListPreview, EntryListRequest
from regence.server.services import Server

router = APIRouter(tags=["Tournaments"])


@router.post("/tournaments/entry-lists")
async def preview_entry_list(
    request: EntryListRequest, server: Server, person: CurrentPerson
) -> EntryListPreview:
    """Show how a list would be read. To enter it, send the same text with each column's kind."""
    return await service.preview_list(server, person, request)
