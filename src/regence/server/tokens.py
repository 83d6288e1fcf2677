"""Names that cannot be guessed, and secrets, of which the server keeps only a hash."""

import base64
import hashlib
import hmac
import secrets

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread as another
_TOKEN_BYTES = 18


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(12))


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def hash_token(token: str) -> str:
    """A token is too random to be searched for, so the hash need not be slow."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def derived_token(secret: str, salt: str) -> str:
    """As long as a new token, and the same whenever the secret and the salt are."""
    digest = hmac.digest(secret.encode(errors="replace"), salt.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:_TOKEN_BYTES]).decode()
