"""The hall's rounds: take notices, fetch games that are due, drop idle ones, store the time."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from regence.server.clock import NEAR
from regence.server.errors import Refusal
from regence.server.games import deadlines
from regence.server.games.room import Room
from regence.server.storage import games, notices
from regence.server.storage.store import Change

if TYPE_CHECKING:
    from regence.server.games.room_registry import Hall

ROUND = 1  # seconds between looks at the games that are stored
_IDLE, _LONGEST_IDLE = 120, 3600  # before a room that nobody uses is dropped
_SLOW_BEAT = 60


async def patrol(hall: "Hall") -> None:
    store, beaten = hall.store, hall.clock.now()
    while True:
        now = hall.clock.now()
        with suppress(Refusal):
            if not hall.peers.are_possible and (ids := await store.read(notices.waiting)):
                hall.hear_of(ids)  # before the command that waits for this is let go
                hall.hear_of(await store.write(notices.take))
            for id, keeper in await store.read(partial(games.due_by, seconds=now + 2 * ROUND)):
                if hall.peers.has_duty(id, keeper):
                    await _fetch(hall, id)
            if not hall.peers.are_possible and (
                now >= beaten + _SLOW_BEAT
                or await store.read(partial(games.any_due_by, seconds=now + NEAR))
            ):
                await store.commit(Change())
                beaten = now
        for room in [room for room in hall.rooms.values() if now > room.used + _IDLE]:
            if room.id in hall.rooms and all(_is_idle(board, now) for board in room.boards):
                hall.drop(room)
        await asyncio.sleep(ROUND)


async def _fetch(hall: "Hall", id: str) -> None:
    try:
        await hall.room(id)
    except (ValueError, TypeError, KeyError) as error:
        # One damaged game must not stop the flags of all the others.
        logging.getLogger("regence").error("Game %s cannot be read: %s", id, error)
        await hall.store.write(partial(games.never_due, game=id))


def _is_idle(room: Room, now: float) -> bool:
    is_busy = room.audience.watchers or room.lock.locked() or room.thinking
    # When a player was last seen goes with the room, so it stays for as long as that matters.
    wait = max(deadlines.patience(room), min(room.terms.default_time or 0, _LONGEST_IDLE))
    return now > room.used + _IDLE + wait * (not room.game.outcome()) and not is_busy
