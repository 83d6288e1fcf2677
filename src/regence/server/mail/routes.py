"""The links in letters. They need no session, since their reader may have none."""

from functools import partial
from http import HTTPStatus

from fastapi import APIRouter
from typing_extensions import TypedDict

from regence.server.mail import addresses
from regence.server.services import Server
from regence.server.storage.people import EmailStatus

router = APIRouter(prefix="/mail", tags=["Mail"])


class Confirmation(TypedDict):
    status: EmailStatus


class Unsubscription(TypedDict):
    stopped: bool


@router.get("/confirmations/{token}")
async def confirmation(token: str, server: Server) -> Confirmation:
    """Whether the address is confirmed. It changes nothing."""
    return {"status": await server.store.read(partial(addresses.status_for, token=token))}


@router.post("/confirmations/{token}", status_code=HTTPStatus.NO_CONTENT)
async def confirm(token: str, server: Server) -> None:
    await server.store.write(partial(addresses.confirm, token=token))


@router.get("/unsubscriptions/{token}")
async def unsubscription(token: str, server: Server) -> Unsubscription:
    """Whether mail to the mailbox is stopped. It changes nothing."""
    return {"stopped": await server.store.read(partial(addresses.is_unsubscribed, token=token))}


@router.post("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def unsubscribe(token: str, server: Server) -> None:
    """Stop all mail to the mailbox, confirmations too. Any body is ignored."""
    await server.store.write(partial(addresses.set_unsubscribed, token=token, is_so=True))


@router.delete("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def allow_again(token: str, server: Server) -> None:
    await server.store.write(partial(addresses.set_unsubscribed, token=token, is_so=False))
