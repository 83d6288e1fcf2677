"""Who is at a room, and what he may do there."""

import asyncio
from dataclasses import dataclass, field

from regence.board.piece import Color
from regence.server.storage.people import Person


@dataclass(frozen=True)
class Caller:
    sides: tuple[Color, ...] = ()
    person: Person | None = None
    address: str = ""


@dataclass(eq=False)
class Watcher:
    """It has no queue: when `news` is set, its socket sends whatever it has not yet sent."""

    sides: tuple[Color, ...]
    person: str | None  # whose sides these are
    told: int  # the number of its last event
    news: asyncio.Event = field(default_factory=asyncio.Event)
