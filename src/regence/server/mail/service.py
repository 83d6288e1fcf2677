"""`MailService`: confirms an address, and stops or allows its email, by the links in emails."""

import time
from functools import partial

from sqlalchemy import Connection

from regence.laws.control import DAY
from regence.server.errors import ApiError, not_found
from regence.server.mail.addresses import CONFIRMATION_DAYS
from regence.server.storage import mailboxes, people
from regence.server.storage.mailboxes import MailLink
from regence.server.storage.people import EmailStatus
from regence.server.storage.store import Store
from regence.server.tokens import hash_token


class MailService:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get_status(self, token: str) -> EmailStatus:
        return await self._store.read(partial(_get_status, token=token))

    async def confirm(self, token: str) -> None:
        await self._store.write(partial(_confirm, token=token))

    async def is_unsubscribed(self, token: str) -> bool:
        return await self._store.read(partial(_is_unsubscribed, token=token))

    async def set_unsubscribed(self, token: str, unsubscribed: bool) -> None:
        await self._store.write(partial(_set_unsubscribed, token=token, unsubscribed=unsubscribed))


def _get_status(connection: Connection, token: str) -> EmailStatus:
    """A link that has expired still shows that its address was confirmed."""
    link = mailboxes.find_link(connection, hash_token(token), "confirm")
    if link is None or link.person is None:
        raise _link_expired()
    person = people.find_by_id(connection, link.person)
    if person is None or (person.email_status == "unconfirmed" and _has_expired(link)):
        raise _link_expired()
    return person.email_status


def _confirm(connection: Connection, token: str) -> None:
    link = mailboxes.find_link(connection, hash_token(token), "confirm")
    if link is None or link.person is None or _has_expired(link):
        raise _link_expired()
    is_stopped = mailboxes.is_unsubscribed(connection, link.mailbox)
    people.update(connection, link.person, email_status="stopped" if is_stopped else "confirmed")


def _is_unsubscribed(connection: Connection, token: str) -> bool:
    return mailboxes.is_unsubscribed(connection, _mailbox_to_unsubscribe(connection, token))


def _set_unsubscribed(connection: Connection, token: str, unsubscribed: bool) -> None:
    """It applies to the whole mailbox, whoever gives its address later."""
    mailbox = _mailbox_to_unsubscribe(connection, token)
    mailboxes.set_unsubscribed(connection, mailbox, unsubscribed)
    for id in mailboxes.people_at(connection, mailbox):
        person = people.find_by_id(connection, id)
        if person and person.email_status != "unconfirmed":
            people.update(connection, id, email_status="stopped" if unsubscribed else "confirmed")


def _mailbox_to_unsubscribe(connection: Connection, token: str) -> str:
    link = mailboxes.find_link(connection, hash_token(token), "unsubscribe")
    if link is None:
        raise not_found(
            "email_link_not_found", "That link is not valid. Use the one in the latest email."
        )
    return link.mailbox


def _has_expired(link: MailLink) -> bool:
    return link.created <= time.time() - CONFIRMATION_DAYS * DAY


def _link_expired() -> ApiError:
    return not_found(
        "email_link_expired",
        "That link is no longer valid. Ask for a new email on your account page.",
    )
