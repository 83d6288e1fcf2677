"""The server's secret. It is kept outside the database, so a stolen copy opens no seat."""

import secrets
from pathlib import Path

from regence.support.files.atomic import write_atomically


def read_or_create(path: Path) -> str:
    """If the file is lost, printed links still work, but links made later differ from them."""
    if not path.exists():
        write_atomically(path, secrets.token_hex(32).encode(), private=True)
    return path.read_text("latin-1").strip()
