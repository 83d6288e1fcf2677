"""People's email addresses. One is used only after it has been confirmed from its mailbox."""

import time
from http import HTTPStatus

from sqlalchemy import Connection

from regence.laws.control import DAY
from regence.server.errors import ApiError
from regence.server.storage import mailboxes, outbox, people
from regence.server.storage.people import Person
from regence.server.tokens import hash_token
from regence.support.messages import Message

CONFIRMATION_DAYS = 7  # for which the link to confirm an address works
MAX_CONFIRMATIONS_PER_DAY = 500  # to all addresses together


def mailbox_of(address: str) -> str:
    """A hash that is the same for all the spellings that reach one reader."""
    name, _, domain = address.lower().rpartition("@")
    name = name.partition("+")[0]
    if domain in ("gmail.com", "googlemail.com"):
        name = name.replace(".", "")
        domain = "gmail.com"
    return hash_token(f"{name}@{domain}")


def set_address(
    connection: Connection, person: Person, address: str | None, *, can_send: bool
) -> None:
    """Giving an unconfirmed address again asks for another email to confirm it."""
    if address != person.email:
        outbox.remove_all(connection, person.id)
        mailboxes.detach(connection, person.id)
        people.update(connection, person.id, email=address, email_status="unconfirmed")
    elif person.email_status != "unconfirmed":
        return
    if address and can_send:
        _check_daily_limit(connection)
        outbox.queue_confirmation(connection, person.id)


def _check_daily_limit(connection: Connection) -> None:
    sent = mailboxes.count_confirmations_since(connection, time.time() - DAY)
    if sent + outbox.count_confirmations(connection) >= MAX_CONFIRMATIONS_PER_DAY:
        message = Message(
            "too_many_new_addresses",
            "The server has been given too many new addresses today. Try again tomorrow.",
        )
        raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, message, retry_after=DAY)
