"""The routes behind the links in emails. They need no session, since the reader may have none."""

from http import HTTPStatus
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Path

from regence.server.mail.schemas import EmailConfirmation, Unsubscription
from regence.server.services import Server

LinkToken: TypeAlias = Annotated[str, Path(description="The secret in the email's link.")]

router = APIRouter(prefix="/mail", tags=["Mail"])


@router.get("/confirmations/{token}")
async def get_email_confirmation(token: LinkToken, server: Server) -> EmailConfirmation:
    """Find out whether the address is confirmed. This changes nothing."""
    return {"status": await server.mail.get_status(token)}


@router.post("/confirmations/{token}", status_code=HTTPStatus.NO_CONTENT)
async def confirm_email(token: LinkToken, server: Server) -> None:
    """Confirm the address, so that it is sent email about games."""
    await server.mail.confirm(token)


@router.get("/unsubscriptions/{token}")
async def get_unsubscription(token: LinkToken, server: Server) -> Unsubscription:
    """Find out whether email to the mailbox is stopped. This changes nothing."""
    return {"stopped": await server.mail.is_unsubscribed(token)}


@router.post("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def unsubscribe(token: LinkToken, server: Server) -> None:
    """Stop all email to the mailbox, even requests to confirm it. Any body is ignored."""
    await server.mail.set_unsubscribed(token, True)


@router.delete("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def resubscribe(token: LinkToken, server: Server) -> None:
    """Allow email to the mailbox again."""
    await server.mail.set_unsubscribed(token, False)
