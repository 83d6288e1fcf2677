"""`TextFileService`: decodes a file, and detects its character encoding if none is named."""

from functools import partial

from regence.server.errors import invalid
from regence.server.http.rate_limits import RateLimiter
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.text_files.schemas import FileText, ReadAs
from regence.support.encoding.decoder import Decoder, pick_example
from regence.support.text import check_encoding

_BYTES_PER_REQUEST = 100_000  # that count as one against the limit on trees


def parse_encoding(name: str | None) -> str | None:
    """Refuse an unknown encoding. An empty name, like None, asks for detection."""
    if not name:
        return None
    try:
        check_encoding(name)
    except ValueError:
        raise invalid("unknown_encoding", "There is no such encoding.") from None
    return name


class TextFileService:
    def __init__(self, pools: ThreadPools, rate_limiter: RateLimiter) -> None:
        self._pools = pools
        self._rate_limiter = rate_limiter

    async def decode(self, data: bytes, encoding: str | None, address: str) -> FileText:
        self._rate_limiter.spend("trees", address, 1 + len(data) // _BYTES_PER_REQUEST)
        return await self._pools.run(partial(_decode, data, parse_encoding(encoding)))


def _decode(data: bytes, encoding: str | None) -> FileText:
    decoder = Decoder(encoding)
    text = decoder.text(data).removeprefix("\ufeff")
    read_as: ReadAs | None = None
    if encoding:
        read_as = {"encoding": encoding, "example": pick_example(text)}
    elif guess := next(iter(decoder.guesses), None):
        read_as = {"encoding": guess.encoding, "example": guess.example}
    return {"text": text, "read_as": read_as}
