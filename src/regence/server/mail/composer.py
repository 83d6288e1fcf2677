"""Decides whether a queued email may go now, and writes it out with its links."""

import time
from email.message import EmailMessage
from email.utils import formatdate

from sqlalchemy import Connection

from regence.laws.control import DAY
from regence.server.mail.addresses import CONFIRMATION_DAYS, mailbox_of
from regence.server.storage import mailboxes, outbox, people
from regence.server.storage.mailboxes import LinkPurpose, MailLink
from regence.server.storage.outbox import QueuedEmail
from regence.server.tokens import hash_token, new_token

# The most that one mailbox is sent in a day.
MAX_EMAILS = 20
MAX_CONFIRMATIONS = 3

_LINK_DAYS = 365  # for which an email's links are stored

# The person who gave the address chooses none of these words, since it may be a stranger's.
_CONFIRMATION_SUBJECT = "Confirm your address for chess mail"
_CONFIRMATION_TEXT = """Someone has asked the chess server at {site} to send mail to this address \
about their correspondence games.

If that was you, open this link within {days} days to confirm it:

{link}

If it was not, you do not need to do anything. No mail about games is sent until the address is \
confirmed."""


def compose(
    connection: Connection, email: QueuedEmail, sender: str, site: str
) -> EmailMessage | None:
    """Return None if the email has been dropped, or postponed by its mailbox's daily limit."""
    if not outbox.is_queued(connection, email):
        return None
    person = people.find_by_id(connection, email.person)
    address = person.email if person else None
    if not address or mailboxes.is_unsubscribed(connection, mailbox_of(address)):
        outbox.remove(connection, email)
        return None
    mailbox = mailbox_of(address)
    now = time.time()
    if not _apply_daily_limits(connection, email, mailbox, now):
        return None
    mailboxes.remove_links_before(connection, now - _LINK_DAYS * DAY)

    def add_link(purpose: LinkPurpose) -> str:
        token = new_token()
        link = MailLink(hash_token(token), purpose, email.id, mailbox, email.person, now)
        mailboxes.add_link(connection, link)
        return token

    if email.is_confirmation:
        link = f"{site}/mail/confirm#{add_link('confirm')}"
        text = _CONFIRMATION_TEXT.format(site=site, days=CONFIRMATION_DAYS, link=link)
        email = email._replace(subject=_CONFIRMATION_SUBJECT, text=text)
    return _build_message(email, sender, address, site, add_link("unsubscribe"))


def _apply_daily_limits(
    connection: Connection, email: QueuedEmail, mailbox: str, now: float
) -> bool:
    """Return whether the email may go now. If it may not, drop it or postpone it."""
    # Every email has a link to unsubscribe, so those links count all that were sent.
    sent = mailboxes.emails_since(connection, mailbox, "unsubscribe", now - DAY)
    if email.id in sent:
        return True  # This is a retry, which has been counted already.
    if email.is_confirmation:
        confirmations = mailboxes.emails_since(connection, mailbox, "confirm", now - DAY)
        if len(confirmations) >= MAX_CONFIRMATIONS:
            # If it were only postponed, a stranger could use up every later day's limit too.
            outbox.remove(connection, email)
            return False
    if len(sent) >= MAX_EMAILS:
        outbox.postpone(connection, email, min(sent.values()) + DAY, email.tries)
        return False
    return True


def _build_message(
    email: QueuedEmail, sender: str, recipient: str, site: str, unsubscribe_token: str
) -> EmailMessage:
    message = EmailMessage()
    message["From"] = sender
    message["To"] = recipient
    # A name that looks like an encoded word must not be decoded into a second header.
    message["Subject"] = " ".join(email.subject.replace("=?", "= ?").split())
    message["Date"] = formatdate()
    message["Auto-Submitted"] = "auto-generated"
    message["Message-ID"] = f"<{email.id}@regence.invalid>"
    # By RFC 8058, a mail program's own button posts to this address.
    message["List-Unsubscribe"] = f"<{site}/api/v1/mail/unsubscriptions/{unsubscribe_token}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    link = f"{site}/mail/stop#{unsubscribe_token}"
    footer = f"To stop all mail from this server, open this link:\n{link}"
    message.set_content(f"{email.text.rstrip()}\n\n{footer}\n")
    return message
