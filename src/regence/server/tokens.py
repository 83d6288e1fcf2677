"""Names that cannot be guessed, and secrets, of which the server keeps only a hash."""

import hashlib
import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread as another


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(12))


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hash_of(token: str) -> str:
    """A token is too random to be searched for, so the hash need not be slow."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()
