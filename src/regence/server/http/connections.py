"""Counts the open connections, makes room for new ones, and ends those that read nothing."""

import asyncio
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from regence.server.http import limits
from regence.server.http.quotas import client_of


@dataclass(slots=True)
class _Entry:
    client: str
    unsent: int = 0  # bytes, at the last sweep
    since: float = 0  # when that number last changed


class Connections:
    """It holds transports, since these stay the same when a connection becomes a WebSocket."""

    def __init__(self, most: int, is_proxy: Callable[[str], bool]) -> None:
        self._most, self._is_proxy = most, is_proxy
        self._most_of_one = min(limits.MAX_CONNECTIONS_OF_ADDRESS, most // 2)
        self._open: dict[asyncio.Transport, _Entry] = {}
        self._counts: Counter[str] = Counter()
        # Those with no request under way, oldest first: in all, and of each client.
        self._idle: OrderedDict[asyncio.Transport, None] = OrderedDict()
        self._idle_of: defaultdict[str, OrderedDict[asyncio.Transport, None]]
        self._idle_of = defaultdict(OrderedDict)
        self._is_sweeping = False

    def add(self, transport: asyncio.Transport, address: str) -> bool:
        """Whether there is room for it. Idle ones give way, so they can lock nobody out."""
        client = client_of(address)
        most_of_one = self._most if self._is_proxy(address) else self._most_of_one
        while self._counts[client] >= most_of_one and self._idle_of[client]:
            self._abort(next(iter(self._idle_of[client])))
        has_room = self._counts[client] < most_of_one
        while len(self._open) >= self._most and self._idle:
            self._abort(next(iter(self._idle)))
        has_room &= len(self._open) < self._most
        self._open[transport] = _Entry(client)
        self._counts[client] += 1
        if not self._is_sweeping:
            self._sweep()
        return has_room

    def mark_idle(self, transport: asyncio.Transport) -> None:
        if entry := self._open.get(transport):
            self._idle[transport] = self._idle_of[entry.client][transport] = None

    def mark_busy(self, transport: asyncio.Transport) -> None:
        if transport in self._idle:
            del self._idle[transport], self._idle_of[self._open[transport].client][transport]

    def remove(self, transport: asyncio.Transport) -> None:
        self.mark_busy(transport)
        if entry := self._open.pop(transport, None):
            self._counts[entry.client] -= 1
            if not self._counts[entry.client]:
                del self._counts[entry.client]
                self._idle_of.pop(entry.client, None)

    def _abort(self, transport: asyncio.Transport) -> None:
        self.remove(transport)
        transport.abort()

    def _sweep(self) -> None:
        """Closing a transport waits for its output to go, which a client can put off for ever."""
        loop = asyncio.get_running_loop()
        self._is_sweeping = bool(self._open)
        if self._is_sweeping:
            loop.call_later(limits.SWEEP_TIME, self._sweep)
        now = loop.time()
        for transport, entry in list(self._open.items()):
            unsent = transport.get_write_buffer_size()
            if unsent != entry.unsent:
                entry.unsent, entry.since = unsent, now
            elif unsent and now - entry.since >= limits.UNREAD_TIME:
                self._abort(transport)
