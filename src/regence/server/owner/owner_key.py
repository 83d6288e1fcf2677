"""The keys that prove ownership of the server. Only a command on its machine can make one."""

import time

from sqlalchemy import Connection

from regence.server.storage import sessions
from regence.server.tokens import hash_token, new_token

# A key works once and not for long, since it is seen in terminals, logs and lists of processes.
_LIFETIME_SECONDS = 3600


def new_link_path(connection: Connection) -> str:
    """Store a new key, and return the path of the owner's link.

    The key follows a #, so a browser never sends it to a proxy that might log it.
    """
    key = new_token()
    sessions.add_owner_key(connection, hash_token(key), time.time() + _LIFETIME_SECONDS)
    return f"/#owner={key}"


def redeem(connection: Connection, key: str) -> bool:
    """Use the key up, and return whether it was valid."""
    return sessions.spend_owner_key(connection, hash_token(key))
