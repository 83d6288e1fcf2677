"""Sends the outbox. A letter goes at least once, unless the game moves on first."""

import asyncio
import logging
import smtplib
import ssl
import time
from contextlib import suppress
from email.message import EmailMessage
from email.utils import formatdate
from functools import partial

from regence.server.errors import Refusal
from regence.server.peers import Peers
from regence.server.settings import Smtp
from regence.server.storage import outbox
from regence.server.storage.outbox import Letter
from regence.server.storage.store import Store

_FIRST_WAIT, _LONGEST_WAIT = 2, 3600  # seconds; it doubles
_TRIES = 80  # which take three days

_log = logging.getLogger("regence")


async def deliver(store: Store, peers: Peers, smtp: Smtp) -> None:
    """One process does it. A letter stays until it has gone, so its successor finds it."""
    while True:
        with suppress(Refusal):
            for letter in await store.read(partial(outbox.due_by, now=time.time())):
                if not peers.has_duty("mail"):
                    break
                again = await asyncio.to_thread(_attempt, smtp, letter)
                await store.write(partial(outbox.settle, letter=letter, again=again))
        await asyncio.sleep(1)


def _attempt(smtp: Smtp, letter: Letter) -> float | None:
    """When to try again, if at all."""
    try:
        if letter.email:
            _send(smtp, letter)
    except OSError as error:
        codes = [code for code, _ in getattr(error, "recipients", {}).values()]
        hopeless = letter.tries >= _TRIES or any(code >= 500 for code in codes)
        _log.warning("Mail was not sent%s: %s", ", and is given up" * hopeless, error)
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2**letter.tries)
        return None if hopeless else time.time() + wait
    return None


def _send(smtp: Smtp, letter: Letter) -> None:
    message = EmailMessage()
    message["From"], message["To"] = smtp.sender, letter.email
    # A name that looks like an encoded word must not be decoded into a second header.
    message["Subject"] = letter.subject.replace("=?", "= ?")
    message["Date"], message["Auto-Submitted"] = formatdate(), "auto-generated"
    message["Message-ID"] = f"<{letter.id}@regence.invalid>"
    message.set_content(letter.text)
    trust = ssl.create_default_context()
    connect = partial(smtplib.SMTP_SSL, context=trust) if smtp.implicit_tls else smtplib.SMTP
    with connect(smtp.host, smtp.port, local_hostname="localhost", timeout=15) as server:
        server.ehlo()
        # A password never goes in the clear: this fails if the server has no TLS.
        if not smtp.implicit_tls and (smtp.user or server.has_extn("starttls")):
            server.starttls(context=trust)
        if smtp.user:
            server.login(smtp.user, smtp.password)
        server.send_message(message)
