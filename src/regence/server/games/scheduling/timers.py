"""`GameTimers`: wakes a game in memory when a deadline passes, or when the computer must act."""

import asyncio
from functools import partial

from regence.server.errors import ApiError, WriteConflict
from regence.server.games.persistence.writer import GameWriter
from regence.server.games.room.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.scheduling import deadlines
from regence.server.games.scheduling.computer import ComputerOpponent
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.storage.games import GameNotFound

_RETRY_DELAY = 2  # seconds, after a deadline could not be enforced
_MARGIN = 0.002  # seconds, so that a timer never fires just before its deadline


class GameTimers:
    def __init__(
        self, rooms: RoomRegistry, writer: GameWriter, pools: ThreadPools, tasks: TaskSupervisor
    ) -> None:
        self._rooms = rooms
        self._clock = rooms.clock
        self._writer = writer
        self._pools = pools
        self._tasks = tasks
        self._computer = ComputerOpponent(writer, pools, rooms.peers)
        self._timers: dict[Room, asyncio.TimerHandle] = {}
        self._computer_tasks: dict[Room, asyncio.Task[None]] = {}
        self._retry_at: dict[Room, float] = {}  # by the event loop's time
        self._is_closed = False
        rooms.add_listener(self)

    def on_room_changed(self, room: Room) -> None:
        for board in room.boards:
            is_ours = self._rooms.peers.is_responsible(board.id, board.owner_process)
            due = deadlines.due(board) if is_ours else None
            if due is None:
                self._cancel_timer(board)
            elif due == deadlines.COMPUTER_TO_ACT:
                self._cancel_timer(board)
                self._start_computer(board)
            else:
                self._set_timer(board, self._clock.seconds_until(due))

    def on_room_dropped(self, room: Room) -> None:
        for board in room.boards:
            self._cancel_timer(board)
            self._retry_at.pop(board, None)
            self._computer_tasks.pop(board, None)

    def is_computer_busy(self, room: Room) -> bool:
        task = self._computer_tasks.get(room)
        return task is not None and not task.done()

    def close(self) -> None:
        self._is_closed = True
        for room in list(self._timers):
            self._cancel_timer(room)

    async def enforce_deadline(self, room: Room) -> None:
        try:
            async with self._writer.transaction(room) as transaction:
                if self._rooms.peers.is_responsible(room.id, room.owner_process):
                    await self._pools.run_ruling(partial(deadlines.enforce, transaction))
            async with self._rooms.locked(room):
                self.on_room_changed(room)
        except WriteConflict:
            self._set_timer(room, 0)
        except GameNotFound:
            pass
        except Exception as error:
            self._retry_at[room] = asyncio.get_running_loop().time() + _RETRY_DELAY
            self._set_timer(room, 0)
            if not isinstance(error, ApiError):
                raise

    def _start_computer(self, room: Room) -> None:
        if not self.is_computer_busy(room):
            self._computer_tasks[room] = self._tasks.spawn(self._computer.play(room))

    def _set_timer(self, room: Room, seconds: float) -> None:
        self._cancel_timer(room)
        if self._is_closed:
            return
        loop = asyncio.get_running_loop()
        delay = max(0, seconds, self._retry_at.get(room, 0) - loop.time())
        self._timers[room] = loop.call_later(delay + _MARGIN, self._on_timer, room)

    def _on_timer(self, room: Room) -> None:
        self._tasks.spawn(self.enforce_deadline(room))

    def _cancel_timer(self, room: Room) -> None:
        timer = self._timers.pop(room, None)
        if timer is not None:
            timer.cancel()
