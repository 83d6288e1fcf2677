"""Shares out something scarce, so that no one address can take it all."""

import ipaddress
from collections import Counter
from contextlib import suppress


def client_of(address: str) -> str:
    """One IPv6 customer has a whole /64 network to choose addresses from."""
    if ":" in address:
        with suppress(ValueError):
            parsed = ipaddress.IPv6Address(address)
            if parsed.ipv4_mapped or parsed.is_loopback:
                return str(parsed.ipv4_mapped or parsed)
            return str(ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


class Quota:
    def __init__(self, most: float, most_of_one: float) -> None:
        self._most, self._most_of_one = most, most_of_one
        self._total = 0
        self._taken: Counter[str] = Counter()

    def take(self, client: str, amount: int) -> bool:
        """All of `amount`, or nothing."""
        if self._total + amount > self._most or self._taken[client] + amount > self._most_of_one:
            return False
        self._total += amount
        self._taken[client] += amount
        return True

    def give_back(self, client: str, amount: int) -> None:
        self._total -= amount
        self._taken[client] -= amount
        if not self._taken[client]:
            del self._taken[client]
