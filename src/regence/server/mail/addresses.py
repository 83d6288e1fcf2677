"""Who may be sent mail. An address is confirmed from its mailbox, and can be stopped from there."""

import time
from http import HTTPStatus

from sqlalchemy import Connection

from regence.laws.control import DAY
from regence.server.errors import ApiError, not_found
from regence.server.storage import mailboxes, outbox, people
from regence.server.storage.mailboxes import MailLink
from regence.server.storage.people import EmailStatus, Person
from regence.server.tokens import hash_token

CONFIRMATION_DAYS = 7  # for which its link works
MAX_CONFIRMATIONS = 500  # a day, to all addresses together
_EXPIRED = "That link is no longer valid. Ask for a new letter on your own page."


def mailbox_of(email: str) -> str:
    """One hash for all the spellings that reach the same reader."""
    name, _, domain = email.lower().rpartition("@")
    name = name.partition("+")[0]
    if domain in ("gmail.com", "googlemail.com"):
        name, domain = name.replace(".", ""), "gmail.com"
    return hash_token(f"{name}@{domain}")


def set_address(
    connection: Connection, person: Person, email: str | None, *, can_send: bool
) -> None:
    """Giving an unconfirmed address again asks for another letter."""
    if email != person.email:
        outbox.remove_for(connection, person.id)
        mailboxes.detach(connection, person.id)
        people.change(connection, person.id, email=email, email_status="unconfirmed")
    elif person.email_status != "unconfirmed":
        return
    if email and can_send:
        sent = mailboxes.count_confirmations_since(connection, time.time() - DAY)
        if sent + outbox.count_confirmations(connection) >= MAX_CONFIRMATIONS:
            message = "The server has been given too many new addresses today. Try again tomorrow."
            raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, message, retry_after=DAY)
        outbox.post_confirmation(connection, person.id)


def status_for(connection: Connection, token: str) -> EmailStatus:
    """Of the address that a link confirms. A link that has expired still shows that it is done."""
    link = mailboxes.link_with(connection, hash_token(token), "confirm")
    person = people.with_id(connection, link.person) if link and link.person else None
    if not (link and person) or (person.email_status == "unconfirmed" and _has_expired(link)):
        raise not_found(_EXPIRED)
    return person.email_status


def confirm(connection: Connection, token: str) -> None:
    link = mailboxes.link_with(connection, hash_token(token), "confirm")
    if not (link and link.person) or _has_expired(link):
        raise not_found(_EXPIRED)
    is_stopped = mailboxes.is_unsubscribed(connection, link.mailbox)
    people.change(connection, link.person, email_status="stopped" if is_stopped else "confirmed")


def is_unsubscribed(connection: Connection, token: str) -> bool:
    return mailboxes.is_unsubscribed(connection, _link_to_stop(connection, token).mailbox)


def set_unsubscribed(connection: Connection, token: str, is_so: bool) -> None:
    """For the whole mailbox, whoever gives its address later."""
    link = _link_to_stop(connection, token)
    mailboxes.set_unsubscribed(connection, link.mailbox, is_so)
    for id in mailboxes.people_at(connection, link.mailbox):
        person = people.with_id(connection, id)
        if person and person.email_status != "unconfirmed":
            people.change(connection, id, email_status="stopped" if is_so else "confirmed")


def _has_expired(link: MailLink) -> bool:
    return link.created <= time.time() - CONFIRMATION_DAYS * DAY


def _link_to_stop(connection: Connection, token: str) -> MailLink:
    link = mailboxes.link_with(connection, hash_token(token), "unsubscribe")
    if link is None:
        raise not_found("That link is not valid. Use the one in the latest letter.")
    return link
