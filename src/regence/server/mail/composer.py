"""Decides whether a letter in the outbox may go now, and writes it out with its links."""

import time
from email.message import EmailMessage
from email.utils import formatdate

from sqlalchemy import Connection

from regence.laws.control import DAY
from regence.server.mail.addresses import CONFIRMATION_DAYS, mailbox_of
from regence.server.storage import mailboxes, outbox, people
from regence.server.storage.mailboxes import MailLink, Purpose
from regence.server.storage.outbox import Letter
from regence.server.tokens import hash_token, new_token

# To one mailbox in a day.
MAX_LETTERS, MAX_CONFIRMATIONS = 20, 3
_LINK_DAYS = 365

# Nothing in it is the sender's choice, since the address may be a stranger's.
_CONFIRMATION = f"""Someone has asked the chess server at {{site}} to send mail to this address \
about their correspondence games.

If that was you, open this link within {CONFIRMATION_DAYS} days to confirm it:

{{link}}

If it was not, you need do nothing. No mail about games is sent until the address is confirmed."""


def prepare(connection: Connection, letter: Letter, sender: str, site: str) -> EmailMessage | None:
    """None if it has been dropped, or put off until its mailbox has room."""
    person, now = people.with_id(connection, letter.person), time.time()
    if not outbox.is_waiting(connection, letter):
        return None
    if not (person and person.email) or mailboxes.is_unsubscribed(
        connection, mailbox := mailbox_of(person.email)
    ):
        outbox.remove(connection, letter)
        return None
    confirmations = mailboxes.letters_since(connection, mailbox, "confirm", now - DAY)
    sent = mailboxes.letters_since(connection, mailbox, "unsubscribe", now - DAY)
    if letter.id not in sent:
        if letter.game is None and len(confirmations) >= MAX_CONFIRMATIONS:
            outbox.remove(connection, letter)  # if it waited, a stranger could fill every day
            return None
        if len(sent) >= MAX_LETTERS:
            outbox.postpone(connection, letter, min(sent.values()) + DAY, letter.tries)
            return None
    mailboxes.remove_links_before(connection, now - _LINK_DAYS * DAY)

    def token_for(purpose: Purpose) -> str:
        token = new_token()
        link = MailLink(hash_token(token), purpose, letter.id, mailbox, letter.person, now)
        mailboxes.add_link(connection, link)
        return token

    if letter.game is None:
        text = _CONFIRMATION.format(site=site, link=f"{site}/mail/confirm#{token_for('confirm')}")
        letter = letter._replace(subject="Confirm your address for chess mail", text=text)
    return _message(letter, sender, person.email, site, token_for("unsubscribe"))


def _message(letter: Letter, sender: str, email: str, site: str, token: str) -> EmailMessage:
    message = EmailMessage()
    message["From"], message["To"] = sender, email
    # A name that looks like an encoded word must not be decoded into a second header.
    message["Subject"] = " ".join(letter.subject.replace("=?", "= ?").split())
    message["Date"], message["Auto-Submitted"] = formatdate(), "auto-generated"
    message["Message-ID"] = f"<{letter.id}@regence.invalid>"
    # RFC 8058: a mail program's own button posts to this address.
    message["List-Unsubscribe"] = f"<{site}/api/v1/mail/unsubscriptions/{token}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    footer = f"To stop all mail from this server, open this link:\n{site}/mail/stop#{token}"
    message.set_content(f"{letter.text.rstrip()}\n\n{footer}\n")
    return message
