"""The computer in its seat. Time that it spends waiting for a thread is not on its clock."""

import asyncio
import logging
import time
from functools import partial
from typing import TYPE_CHECKING

from regence.board.board import Board
from regence.engine import PlayResult
from regence.laws import View
from regence.server.errors import Refusal
from regence.server.play import deadlines
from regence.server.play.draft import Draft
from regence.server.play.room import Room
from regence.server.play.workers import Workers

if TYPE_CHECKING:
    from regence.server.play.hall import Hall

_COURTESY = 0.45  # seconds; an instant reply is hard to follow
_AFTER_A_FAILURE = 2


async def attend(hall: "Hall", room: Room) -> None:
    """Until there is nothing left for it to do."""
    side = bool(room.computer)
    level = room.seats[side].level or 1
    while True:
        try:
            async with hall.changing(room) as draft:
                if not deadlines.computer_must_act(room):
                    room.thinking = None
                    return
                await hall.workers.judge(partial(_respond, hall.workers, draft, level))
                view = room.game.view(side)
            if view.turn == side and not (view.outcome or view.paused):
                thinking = hall.workers.think(partial(_think, hall.workers, level, view))
                (thought, seconds), _ = await asyncio.gather(thinking, asyncio.sleep(_COURTESY))
                async with hall.changing(room) as draft:
                    if _is_unchanged(room, view):
                        play = partial(_play, hall.workers, draft, level, thought, seconds)
                        await hall.workers.judge(play)
        except Refusal:
            await asyncio.sleep(_AFTER_A_FAILURE)
        except Exception:
            # Nothing else would ever wake this game.
            logging.getLogger("regence").exception("The computer failed in game %s", room.id)
            await asyncio.sleep(10 * _AFTER_A_FAILURE)


def _think(workers: Workers, level: int, view: View, longest: float) -> tuple[PlayResult, float]:
    started = time.monotonic()
    return workers.computer(level).think(view, longest), time.monotonic() - started


def _is_unchanged(room: Room, earlier: View) -> bool:
    view = room.game.view(earlier.seat)
    waits = view.outcome or view.paused or view.takeback_request is not None
    same: tuple[Board | None, object] = (view.board, view.allowed)
    return not waits and same == (earlier.board, earlier.allowed)


def _elapsed(draft: Draft) -> float:
    game, clock = draft.room.game, draft.room.game._state.clock
    own = clock and game.turn == draft.room.computer
    return max(0, clock.elapsed(round(1000 * draft.now)) / 1000) if clock and own else 0


def _respond(workers: Workers, draft: Draft, level: int) -> None:
    game = draft.room.game
    with game._forgiving(_elapsed(draft)):
        if (deadline := game.deadline()) is not None and draft.now >= deadline:
            game.check_flag(at=draft.now)
        else:
            workers.computer(level).respond(game, bool(draft.room.computer), draft.now)


def _play(workers: Workers, draft: Draft, level: int, thought: PlayResult, seconds: float) -> None:
    game = draft.room.game
    # On a crowded machine even its own search can overrun, through no fault of its own.
    charged = min(seconds, game.view().clocks.get(game.turn, 0) / 2)
    with game._forgiving(max(0, _elapsed(draft) - charged)):
        workers.computer(level).play(game, thought, draft.now)
