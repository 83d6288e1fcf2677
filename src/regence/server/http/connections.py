"""Counts the open connections, makes room for new ones, and ends those that read nothing."""

import asyncio
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from regence.server.http import limits
from regence.server.http.quotas import client_of


@dataclass(slots=True)
class _ConnectionState:
    client: str
    unsent: int = 0  # bytes, at the last sweep
    since: float = 0  # when that number last changed


class ConnectionRegistry:
    """It holds transports, since these stay the same when a connection becomes a WebSocket."""

    def __init__(self, limit: int, is_proxy: Callable[[str], bool]) -> None:
        self._limit = limit
        self._is_proxy = is_proxy
        self._limit_per_client = min(limits.MAX_CONNECTIONS_OF_ADDRESS, limit // 2)
        self._open: dict[asyncio.Transport, _ConnectionState] = {}
        self._counts: Counter[str] = Counter()
        # The connections with no request in progress, oldest first: all, and by client.
        self._idle: OrderedDict[asyncio.Transport, None] = OrderedDict()
        self._idle_by_client: defaultdict[str, OrderedDict[asyncio.Transport, None]]
        self._idle_by_client = defaultdict(OrderedDict)
        self._is_sweeping = False

    def add(self, transport: asyncio.Transport, address: str) -> bool:
        """Return whether there is room for it. Idle connections are closed to make room."""
        client = client_of(address)
        client_limit = self._limit if self._is_proxy(address) else self._limit_per_client
        while self._counts[client] >= client_limit and self._idle_by_client[client]:
            self._abort(next(iter(self._idle_by_client[client])))
        client_has_room = self._counts[client] < client_limit
        while len(self._open) >= self._limit and self._idle:
            self._abort(next(iter(self._idle)))
        has_room = client_has_room and len(self._open) < self._limit
        self._open[transport] = _ConnectionState(client)
        self._counts[client] += 1
        if not self._is_sweeping:
            self._sweep()
        return has_room

    def mark_idle(self, transport: asyncio.Transport) -> None:
        if state := self._open.get(transport):
            self._idle[transport] = None
            self._idle_by_client[state.client][transport] = None

    def mark_busy(self, transport: asyncio.Transport) -> None:
        if transport in self._idle:
            del self._idle[transport]
            del self._idle_by_client[self._open[transport].client][transport]

    def remove(self, transport: asyncio.Transport) -> None:
        self.mark_busy(transport)
        if state := self._open.pop(transport, None):
            self._counts[state.client] -= 1
            if not self._counts[state.client]:
                del self._counts[state.client]
                self._idle_by_client.pop(state.client, None)

    def _abort(self, transport: asyncio.Transport) -> None:
        self.remove(transport)
        transport.abort()

    def _sweep(self) -> None:
        """Abort the connections whose output is not read, since closing would wait for ever."""
        loop = asyncio.get_running_loop()
        self._is_sweeping = bool(self._open)
        if self._is_sweeping:
            loop.call_later(limits.SWEEP_TIME, self._sweep)
        now = loop.time()
        for transport, state in list(self._open.items()):
            unsent = transport.get_write_buffer_size()
            if unsent != state.unsent:
                state.unsent = unsent
                state.since = now
            elif unsent and now - state.since >= limits.UNREAD_TIME:
                self._abort(transport)
