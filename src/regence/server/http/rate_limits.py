"""`RateLimiter`: limits how often one address, seat or account may do a thing."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable, Mapping
from http import HTTPStatus

from regence.server.errors import ApiError
from regence.support.messages import Message

_MAX_BUCKETS = 50_000
_MINUTE = 60
_TOLERANCE = 0.001  # seconds, so that rounding does not refuse the last request of a burst
_CHARACTERS_PER_PAGE = 20_000


def count_pages(characters: int) -> int:
    """A long text counts against a limit by its pages."""
    return 1 + characters // _CHARACTERS_PER_PAGE


class RateLimiter:
    """A token bucket for each kind of action and each key. An empty one fills up in a minute."""

    def __init__(self, per_minute: Mapping[str, int]) -> None:
        self._per_minute = per_minute
        # A bucket is stored as the time at which it will be full again.
        self._full_at: OrderedDict[tuple[str, Hashable], float] = OrderedDict()

    def spend(self, kind: str, who: Hashable, count: int = 1) -> None:
        """Take `count` tokens, or refuse the request if there are not that many."""
        now = time.monotonic()
        cost = _MINUTE * count / self._per_minute[kind]
        full_at = max(now, self._full_at.get((kind, who), now)) + cost
        wait = math.ceil(full_at - now - _MINUTE - _TOLERANCE)
        if wait > 0:
            message = Message(
                "rate_limited",
                "Too fast: the server's limit on {kind} is reached. Try again in {seconds} s.",
                kind=kind,
                seconds=wait,
            )
            raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, message, retry_after=wait)
        self._full_at[kind, who] = full_at
        self._full_at.move_to_end((kind, who))
        if len(self._full_at) > _MAX_BUCKETS:
            self._full_at.popitem(last=False)

    def refund(self, kind: str, who: Hashable) -> None:
        """Put back one token."""
        self.spend(kind, who, -1)
