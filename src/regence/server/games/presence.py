"""Who is at a room, by way of this process or another, and what he may do there."""

import asyncio
from dataclasses import dataclass, field

from regence.board.piece import Color
from regence.server.storage.presence import Attendance
from regence.server.tokens import hash_token

_STALE = 2  # seconds, after which other processes are told again that a player has been seen
_MAX_ADDRESSES = 200


@dataclass(eq=False)
class Watcher:
    """It has no queue: when `wake_up` is set, its socket sends whatever it has not yet sent."""

    sides: tuple[Color, ...]
    person: str | None  # whose sides these are
    told: int  # the number of its last event
    is_unverified: bool = False  # its person's sessions have changed, and its own may have ended
    wake_up: asyncio.Event = field(default_factory=asyncio.Event)


def address_hash(address: str) -> str:
    """What is kept of an address."""
    return hash_token(address)[:16]


class Audience:
    def __init__(self, now: float) -> None:
        self.watchers: list[Watcher] = []
        self.addresses: set[str] = set()  # marks of those that its players have come from
        self.elsewhere: list[Attendance] = []
        self._since = now
        self._seen: list[float | None] = [None, None]
        self._told = [-float("inf")] * 2

    def mark_seen(self, sides: tuple[Color, ...], now: float, address: str) -> bool:
        """Return whether that is news to other processes."""
        known = len(self.addresses)
        if sides and known < _MAX_ADDRESSES:
            self.addresses.add(address_hash(address))
        is_news = len(self.addresses) > known or any(now > self._told[it] + _STALE for it in sides)
        for side in sides:
            self._seen[side], self._told[side] = now, now if is_news else self._told[side]
        return is_news

    def here(self) -> Attendance:
        held = [watcher.sides for watcher in self.watchers if watcher.sides]
        present = tuple(any(side in sides for sides in held) for side in (False, True))
        spectators = len(self.watchers) - len(held)
        return Attendance(present, tuple(self._seen), self._since, len(held), spectators)

    def has(self, side: Color) -> bool:
        """Whether that player has a socket open."""
        return any(side in it.sides for it in self.watchers) or any(
            it.present[side] for it in self.elsewhere
        )

    def has_come(self, side: Color) -> bool:
        return bool(self._sightings(side))

    def last_seen(self, side: Color) -> float:
        """For one who has not come, when he was first looked for."""
        since = [self._since, *(it.since for it in self.elsewhere)]
        return max(self._sightings(side), default=min(since))

    def _sightings(self, side: Color) -> list[float]:
        moments = [self._seen[side], *(it.seen[side] for it in self.elsewhere)]
        return [moment for moment in moments if moment is not None]

    def count(self) -> tuple[int, int]:
        """The sockets of players, and of spectators."""
        own = sum(bool(watcher.sides) for watcher in self.watchers)
        players = own + sum(it.players for it in self.elsewhere)
        return players, len(self.watchers) - own + sum(it.spectators for it in self.elsewhere)

    def wake(self, only: Color | None = None) -> None:
        for watcher in self.watchers:
            if only is None or only in watcher.sides:
                watcher.wake_up.set()
