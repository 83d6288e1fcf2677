"""The links in letters. They need no session, since their reader may have none."""

from functools import partial
from http import HTTPStatus

from fastapi import APIRouter

from regence.server.mail import addresses
from regence.server.services import Server

router = APIRouter(prefix="/mail", tags=["Mail"])


@router.post("/confirmations/{token}", status_code=HTTPStatus.NO_CONTENT)
async def confirm(token: str, server: Server) -> None:
    await server.store.write(partial(addresses.confirm, token=token))


@router.post("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def unsubscribe(token: str, server: Server) -> None:
    """Stop all mail to the mailbox, confirmations too. Any body is ignored."""
    await server.store.write(partial(addresses.set_unsubscribed, token=token, is_so=True))


@router.delete("/unsubscriptions/{token}", status_code=HTTPStatus.NO_CONTENT)
async def allow_again(token: str, server: Server) -> None:
    await server.store.write(partial(addresses.set_unsubscribed, token=token, is_so=False))
