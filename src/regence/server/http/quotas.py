"""`Quota`: shares out something scarce, so that no one address can take it all."""

import ipaddress
from collections import Counter
from contextlib import suppress


def client_of(address: str) -> str:
    """The key under which an address is counted. An IPv6 customer has a whole /64 network."""
    if ":" in address:
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            if parsed.ipv4_mapped or parsed.is_loopback:
                return str(parsed.ipv4_mapped or parsed)
            return str(ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


class Quota:
    def __init__(self, limit: float, limit_per_client: float) -> None:
        self._limit = limit
        self._limit_per_client = limit_per_client
        self._total = 0
        self._used: Counter[str] = Counter()

    def acquire(self, client: str, amount: int) -> bool:
        """Take all of `amount`, or else take nothing and return False."""
        if self._total + amount > self._limit:
            return False
        if self._used[client] + amount > self._limit_per_client:
            return False
        self._total += amount
        self._used[client] += amount
        return True

    def release(self, client: str, amount: int) -> None:
        self._total -= amount
        self._used[client] -= amount
        if not self._used[client]:
            del self._used[client]
