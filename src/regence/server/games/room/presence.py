"""Who is connected to a game, through this process or another."""

import asyncio
import math
from dataclasses import dataclass, field

from regence.board.piece import BLACK, WHITE, Color
from regence.server.storage.presence import Attendance
from regence.server.tokens import hash_token

_REPUBLISH_AFTER = 2  # seconds, after which other processes are told again of a player
_MAX_ADDRESSES = 200


@dataclass(eq=False)
class Watcher:
    """One socket. It has no queue: when `wake_up` is set, it sends all that it has not yet sent."""

    sides: tuple[Color, ...]
    person: str | None
    last_event: int  # the number of the last event that it has sent
    is_unverified: bool = False  # Its person's sessions have changed, so its own may have ended.
    wake_up: asyncio.Event = field(default_factory=asyncio.Event)


def address_hash(address: str) -> str:
    """An address itself is never stored."""
    return hash_token(address)[:16]


class Audience:
    def __init__(self, now: float) -> None:
        self.watchers: list[Watcher] = []
        self.addresses: set[str] = set()  # hashes of those that its players have come from
        self.elsewhere: list[Attendance] = []  # from each of the other processes
        self._loaded_at = now
        self._seen: list[float | None] = [None, None]
        self._published = [-math.inf, -math.inf]

    def mark_seen(self, sides: tuple[Color, ...], now: float, address: str) -> bool:
        """Return whether the other processes should be told."""
        known = len(self.addresses)
        if sides and known < _MAX_ADDRESSES:
            self.addresses.add(address_hash(address))
        is_overdue = any(now > self._published[side] + _REPUBLISH_AFTER for side in sides)
        must_publish = is_overdue or len(self.addresses) > known
        for side in sides:
            self._seen[side] = now
            if must_publish:
                self._published[side] = now
        return must_publish

    def attendance(self) -> Attendance:
        """Who is connected through this process."""
        present = (self._has_socket(BLACK), self._has_socket(WHITE))
        players = len([watcher for watcher in self.watchers if watcher.sides])
        spectators = len(self.watchers) - players
        return Attendance(present, tuple(self._seen), self._loaded_at, players, spectators)

    def has_player(self, side: Color) -> bool:
        """Whether that player has a socket open, to any process."""
        return self._has_socket(side) or any(other.present[side] for other in self.elsewhere)

    def was_seen(self, side: Color) -> bool:
        return bool(self._sightings(side))

    def last_seen(self, side: Color) -> float:
        """For a player who has not come, it is when the game was first loaded."""
        loaded = [self._loaded_at, *(other.since for other in self.elsewhere)]
        return max(self._sightings(side), default=min(loaded))

    def count_sockets(self) -> tuple[int, int]:
        """The number of players' sockets, and of spectators'."""
        players = spectators = 0
        for watcher in self.watchers:
            if watcher.sides:
                players += 1
            else:
                spectators += 1
        for other in self.elsewhere:
            players += other.players
            spectators += other.spectators
        return players, spectators

    def wake(self, only: Color | None = None) -> None:
        for watcher in self.watchers:
            if only is None or only in watcher.sides:
                watcher.wake_up.set()

    def _has_socket(self, side: Color) -> bool:
        for watcher in self.watchers:  # noqa: SIM110 (it runs several times for each move)
            if side in watcher.sides:
                return True
        return False

    def _sightings(self, side: Color) -> list[float]:
        moments = [self._seen[side], *(other.seen[side] for other in self.elsewhere)]
        return [moment for moment in moments if moment is not None]
