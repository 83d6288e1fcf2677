"""How the server's owner proves it: by a key that only a command on the server hands out."""

import time

from sqlalchemy import Connection

from regence.server.access.caller import Caller
from regence.server.accounts.credentials import require_session
from regence.server.errors import forbidden
from regence.server.storage import sessions
from regence.server.tokens import hash_token, new_token

# A key works once and not for long, since it is seen in terminals, logs and lists of processes.
_LIFETIME = 3600


def new_path(connection: Connection) -> str:
    """Of the owner's link. A browser sends nothing after the # to a proxy's log."""
    key = new_token()
    sessions.add_owner_key(connection, hash_token(key), time.time() + _LIFETIME)
    return f"/#owner={key}"


def claim(connection: Connection, caller: Caller, key: str) -> None:
    session = require_session(connection, caller)
    assert session is not None
    if not sessions.spend_owner_key(connection, hash_token(key)) and not session.is_owner:
        raise forbidden(
            "That owner's link has been used, or is over an hour old."
            " The command `regence owner link` prints a new one."
        )
    sessions.set_owner(connection, session.hash, True)
