"""The computer in its seat. Time that it spends waiting for a thread is not on its clock."""

import asyncio
import logging
import time
from functools import partial

from regence.board.move import Move
from regence.engine.computer.bughouse import must_hold, pace
from regence.laws import View
from regence.server.errors import ApiError, WriteConflict
from regence.server.games import deadlines
from regence.server.games.room import Room
from regence.server.games.transaction import GameTransaction
from regence.server.games.writer import GameWriter
from regence.server.runtime.peers import Peers
from regence.server.runtime.thread_pools import ThreadPools

_COURTESY = 0.45  # seconds; an instant reply is hard to follow
_AFTER_A_FAILURE = 2
_GLANCE = 0.25  # seconds between looks at a partner's signal


class ComputerOpponent:
    def __init__(self, writer: GameWriter, pools: ThreadPools, peers: Peers) -> None:
        self._writer = writer
        self._pools = pools
        self._peers = peers

    async def play(self, room: Room) -> None:
        """Until there is nothing left for it to do."""
        while not room.is_deleted:
            try:
                async with self._writer.transaction(room) as transaction:
                    if not (
                        deadlines.computer_must_act(room)
                        and self._peers.is_responsible(room.id, room.keeper)
                    ):
                        return
                    await self._pools.run_ruling(partial(_respond, self._pools, transaction))
                    view, wait = room.game.view(room.game.turn), _wait(transaction)
                if wait:
                    await asyncio.sleep(min(wait, _GLANCE))
                elif view.turn in room.computers and not (view.outcome or view.paused):
                    level = room.seats[view.turn].level or 1
                    thinking = self._pools.run_search(partial(_think, self._pools, level, view))
                    is_retry = view.events and view.events[-1].kind == "try"
                    pause = asyncio.sleep(
                        0 if is_retry or (room.other and view.clocks) else _COURTESY
                    )
                    (move, seconds), _ = await asyncio.gather(thinking, pause)
                    async with self._writer.transaction(room) as transaction:
                        if _is_unchanged(room, view):
                            play = partial(_play, self._pools, transaction, level, move, seconds)
                            await self._pools.run_ruling(play)
            except WriteConflict:
                continue
            except ApiError:
                await asyncio.sleep(_AFTER_A_FAILURE)
            except Exception:
                # Nothing else would ever wake this game.
                logging.getLogger("regence").exception("The computer failed in game %s", room.id)
                await asyncio.sleep(10 * _AFTER_A_FAILURE)


def _think(workers: ThreadPools, level: int, view: View, longest: float) -> tuple[Move, float]:
    started = time.monotonic()
    return workers.computer(level).think(view, longest), time.monotonic() - started


def _wait(transaction: GameTransaction) -> float:
    """Seconds before it should start to think. Only in bughouse are there any."""
    room, game = transaction.room, transaction.room.game
    if not room.other or game.outcome() or game.turn not in room.computers:
        return 0
    alone = len(room.computers) == 2
    if must_hold(game, transaction.now, alone=alone):
        return _GLANCE
    view = game.view(game.turn, at=transaction.now)
    return max(0, pace(view, alone=alone) - _elapsed(transaction)) if view.running else 0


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


def _elapsed(transaction: GameTransaction) -> float:
    game, clock = transaction.room.game, transaction.room.game._state.clock
    own = clock and game.turn in transaction.room.computers
    return max(0, clock.elapsed(round(1000 * transaction.now)) / 1000) if clock and own else 0


def _respond(workers: ThreadPools, transaction: GameTransaction) -> None:
    room, game = transaction.room, transaction.room.game
    # In bughouse time is a weapon, and so the computer pays for all of its own.
    with game._forgiving(0 if room.other else _elapsed(transaction)):
        if game.check_flag(at=transaction.now):
            return
        for side in room.computers:
            workers.computer(room.seats[side].level or 1).respond(game, side, transaction.now)


def _play(
    workers: ThreadPools, transaction: GameTransaction, level: int, move: Move, seconds: float
) -> None:
    room, game = transaction.room, transaction.room.game
    if room.other and game.check_flag(at=transaction.now):
        return
    # On a crowded machine even its own search can overrun, through no fault of its own.
    charged = min(seconds, game.view().clocks.get(game.turn, 0) / 2)
    with game._forgiving(0 if room.other else max(0, _elapsed(transaction) - charged)):
        workers.computer(level).play(game, move, transaction.now)
