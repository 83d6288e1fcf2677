"""Hashes and checks passwords. Both are slow on purpose, so keep them off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

_HASHER = PasswordHasher()


def hash_password(password: str) -> str:
    return _HASHER.hash(_encode(password))


def verify_password(hashed: str, password: str) -> bool:
    try:
        return _HASHER.verify(hashed, _encode(password))
    except VerificationError:
        return False


def _encode(password: str) -> bytes:
    """Keyboards differ in how they send an accented letter, so the text is normalised first."""
    return unicodedata.normalize("NFKC", password).encode("utf-8", "replace")
