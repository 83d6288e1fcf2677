"""Limits how often one address, seat or account may do a thing."""

import math
import time
from collections import OrderedDict
from collections.abc import Hashable, Mapping
from http import HTTPStatus

from regence.server.errors import ApiError

_REMEMBERED = 50_000


class RateLimiter:
    def __init__(self, per_minute: Mapping[str, int]) -> None:
        self._per_minute = per_minute
        # When each allowance will be whole again.
        self._whole_at: OrderedDict[tuple[str, Hashable], float] = OrderedDict()

    def spend(self, kind: str, who: Hashable, count: int = 1) -> None:
        """A negative `count` gives back."""
        now = time.monotonic()
        cost = 60 * count / self._per_minute[kind]
        whole_at = max(now, self._whole_at.get((kind, who), now)) + cost
        if (wait := math.ceil(whole_at - now - 60.001)) > 0:
            message = f"Too fast: the server's limit on {kind} is reached. Try again in {wait} s."
            raise ApiError(HTTPStatus.TOO_MANY_REQUESTS, message, retry_after=wait)
        self._whole_at[kind, who] = whole_at
        self._whole_at.move_to_end((kind, who))
        if len(self._whole_at) > _REMEMBERED:
            self._whole_at.popitem(last=False)
