"""Sends the outbox. A letter goes at least once, unless the game moves on first."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from regence.server.errors import ApiError
from regence.server.mail import letters, smtp
from regence.server.runtime.peers import Peers
from regence.server.settings import Smtp
from regence.server.storage import outbox
from regence.server.storage.outbox import Letter
from regence.server.storage.store import Store

_FIRST_WAIT, _LONGEST_WAIT = 2, 3600  # seconds; it doubles
_TRIES = 80  # which take three days

_log = logging.getLogger("regence")


async def deliver(store: Store, peers: Peers, relay: Smtp, site: str) -> None:
    """One process does it. A letter stays until it has gone, so its successor finds it."""
    while True:
        with suppress(ApiError):
            for letter in await store.read(partial(outbox.due_by, now=time.time())):
                if not peers.is_responsible("mail"):
                    break
                await _attempt(store, relay, site, letter)
        await asyncio.sleep(1)


async def _attempt(store: Store, relay: Smtp, site: str, letter: Letter) -> None:
    try:
        prepare = partial(letters.prepare, letter=letter, sender=relay.sender, site=site)
        if (message := await store.write(prepare)) is None:
            return
        await asyncio.to_thread(smtp.send, relay, message)
    except smtp.NotSent as error:
        if not error.is_permanent and letter.tries < _TRIES:
            _log.warning("Mail was not sent: %s", error)
            again = time.time() + min(_LONGEST_WAIT, _FIRST_WAIT * 2**letter.tries)
            await store.write(lambda it: outbox.postpone(it, letter, again, letter.tries + 1))
            return
        _log.warning("Mail was not sent, and is given up: %s", error)
    except ValueError as error:
        # One letter that cannot be written must not hold up all the others.
        _log.warning("Mail could not be written, and is given up: %s", error)
    await store.write(partial(outbox.remove, letter=letter))
