"""The computer in its seat. Time that it spends waiting for a thread is not on its clock."""

import asyncio
import logging
import time
from functools import partial
from typing import TYPE_CHECKING

from regence.board.move import Move
from regence.engine.computer.bughouse import must_hold, pace
from regence.laws import View
from regence.server.errors import Outdated, Refusal
from regence.server.games import deadlines
from regence.server.games.room import Room
from regence.server.games.thread_pools import Workers
from regence.server.games.transaction import Draft

if TYPE_CHECKING:
    from regence.server.games.room_registry import Hall

_COURTESY = 0.45  # seconds; an instant reply is hard to follow
_AFTER_A_FAILURE = 2
_GLANCE = 0.25  # seconds between looks at a partner's signal


async def attend(hall: "Hall", room: Room) -> None:
    """Until there is nothing left for it to do."""
    while not room.is_deleted:
        try:
            async with hall.changing(room) as draft:
                if not (
                    deadlines.computer_must_act(room) and hall.peers.has_duty(room.id, room.keeper)
                ):
                    room.thinking = None
                    return
                await hall.workers.judge(partial(_respond, hall.workers, draft))
                view, wait = room.game.view(room.game.turn), _wait(draft)
            if wait:
                await asyncio.sleep(min(wait, _GLANCE))
            elif view.turn in room.computers and not (view.outcome or view.paused):
                level = room.seats[view.turn].level or 1
                thinking = hall.workers.think(partial(_think, hall.workers, level, view))
                is_retry = view.events and view.events[-1].kind == "try"
                pause = asyncio.sleep(0 if is_retry or (room.other and view.clocks) else _COURTESY)
                (move, seconds), _ = await asyncio.gather(thinking, pause)
                async with hall.changing(room) as draft:
                    if _is_unchanged(room, view):
                        play = partial(_play, hall.workers, draft, level, move, seconds)
                        await hall.workers.judge(play)
        except Outdated:
            continue
        except Refusal:
            await asyncio.sleep(_AFTER_A_FAILURE)
        except Exception:
            # Nothing else would ever wake this game.
            logging.getLogger("regence").exception("The computer failed in game %s", room.id)
            await asyncio.sleep(10 * _AFTER_A_FAILURE)


def _think(workers: Workers, level: int, view: View, longest: float) -> tuple[Move, float]:
    started = time.monotonic()
    return workers.computer(level).think(view, longest), time.monotonic() - started


def _wait(draft: Draft) -> float:
    """Seconds before it should start to think. Only in bughouse are there any."""
    room, game = draft.room, draft.room.game
    if not room.other or game.outcome() or game.turn not in room.computers:
        return 0
    alone = len(room.computers) == 2
    if must_hold(game, draft.now, alone=alone):
        return _GLANCE
    view = game.view(game.turn, at=draft.now)
    return max(0, pace(view, alone=alone) - _elapsed(draft)) if view.running else 0


def _is_unchanged(room: Room, earlier: View) -> bool:
    view = room.game.view(earlier.seat)
    waits = view.outcome or view.paused or view.takeback_request is not None
    if room.other:  # a pocket may have grown, which spoils no move
        return (
            not waits
            and view.plies == earlier.plies
            and (view.partners_signal != "wait" or earlier.partners_signal == "wait")
        )
    return not waits and (view.board, view.own, view.allowed) == (
        earlier.board,
        earlier.own,
        earlier.allowed,
    )


def _elapsed(draft: Draft) -> float:
    game, clock = draft.room.game, draft.room.game._state.clock
    own = clock and game.turn in draft.room.computers
    return max(0, clock.elapsed(round(1000 * draft.now)) / 1000) if clock and own else 0


def _respond(workers: Workers, draft: Draft) -> None:
    room, game = draft.room, draft.room.game
    # In bughouse time is a weapon, and so the computer pays for all of its own.
    with game._forgiving(0 if room.other else _elapsed(draft)):
        if game.check_flag(at=draft.now):
            return
        for side in room.computers:
            workers.computer(room.seats[side].level or 1).respond(game, side, draft.now)


def _play(workers: Workers, draft: Draft, level: int, move: Move, seconds: float) -> None:
    room, game = draft.room, draft.room.game
    if room.other and game.check_flag(at=draft.now):
        return
    # On a crowded machine even its own search can overrun, through no fault of its own.
    charged = min(seconds, game.view().clocks.get(game.turn, 0) / 2)
    with game._forgiving(0 if room.other else max(0, _elapsed(draft) - charged)):
        workers.computer(level).play(game, move, draft.now)
