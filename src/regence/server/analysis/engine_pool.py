"""`Laboratory`: shares a few engines among all who analyse, at a priority below the games'."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from http import HTTPStatus
from typing import TypeVar

from regence.board.board import Board
from regence.engine.uci.client.client import Analyst, Effort, EngineChoice
from regence.engine.uci.client.info_parser import Findings
from regence.engine.uci.client.pool import Team
from regence.engine.uci.client.process import EngineError
from regence.server.errors import ApiError
from regence.study.review.segments import Searched, Stretch, search

Result = TypeVar("Result")
OnRestart = Callable[[EngineError], object]

_NICENESS = 15
MAX_SEARCHES = 200  # under way or waiting
_LONGEST_THOUGHT = 60  # seconds on one position
_TURN = 0.5  # that a search may go on for while others wait
_REMEMBERED = 2000  # stretches, since both players of a game will want its review


class Laboratory:
    """Work stops as soon as the task that waits for it is cancelled. Callbacks run on the loop."""

    def __init__(self, choice: EngineChoice, size: int) -> None:
        self._team, self._searches = Team(choice._replace(niceness=_NICENESS), size), 0
        self._known: OrderedDict[Stretch, Searched] = OrderedDict()

    def close(self) -> None:
        self._team.close()

    def check_room(self) -> None:
        if self._searches >= MAX_SEARCHES:
            message = "The engine has too many positions. Try again in a minute."
            raise ApiError(HTTPStatus.SERVICE_UNAVAILABLE, message, retry_after=60)

    async def _run(self, work: Callable[[Analyst, Callable[[], bool]], Result]) -> Result:
        stopped = threading.Event()
        self._searches += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._team.executor,
                lambda: work(self._team.analyst(), lambda: not stopped.is_set()),
            )
        finally:
            stopped.set()
            self._searches -= 1

    async def think(
        self,
        board: Board,
        width: int,
        on_findings: Callable[[Findings], object],
        on_restart: OnRestart,
    ) -> None:
        """It gives way to others and queues again, and tells only of findings that go deeper."""
        left, deepest = float(_LONGEST_THOUGHT), 0
        tell, restarted = _on_the_loop(on_findings), _on_the_loop(on_restart)

        def hear(findings: Findings) -> None:
            nonlocal deepest
            if findings.lines and findings.lines[0].depth >= deepest:
                deepest = findings.lines[0].depth
                tell(findings)

        def turn(analyst: Analyst, is_wanted: Callable[[], bool]) -> float:
            """Return the seconds that are left."""
            started, gave_way = time.monotonic(), False

            def may_go_on() -> bool:
                nonlocal gave_way
                gave_way |= self._searches > self._team.size and time.monotonic() > started + _TURN
                return is_wanted() and not (gave_way and deepest)

            found = analyst.analyse(
                board,
                Effort(seconds=left),
                width=width,
                is_wanted=may_go_on,
                on_findings=hear,
                on_restart=restarted,
            )
            hear(found)
            return left - (time.monotonic() - started) if gave_way else 0

        while left > _TURN:
            left = await self._run(turn)

    async def search(
        self, stretches: list[Stretch], on_progress: Callable[[int], object], on_restart: OnRestart
    ) -> list[Searched]:
        """`on_progress` hears how many are done."""
        found: dict[int, Searched] = {}
        waiting, restarted = enumerate(stretches), _on_the_loop(on_restart)

        # No more are queued than there are engines, so that reviews take turns.
        async def work() -> None:
            for place, stretch in waiting:
                found[place] = await self._search(stretch, restarted)
                on_progress(len(found))

        tasks = [asyncio.create_task(work()) for _ in range(self._team.size)]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
        return [found[place] for place in range(len(stretches))]

    async def _search(self, stretch: Stretch, on_restart: OnRestart) -> Searched:
        found = self._known.get(stretch) or await self._run(
            lambda analyst, is_wanted: search(analyst, stretch, on_restart, is_wanted)
        )
        assert found is not None
        self._known[stretch] = found
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return found


def _on_the_loop(callback: Callable[[Result], object]) -> Callable[[Result], object]:
    loop = asyncio.get_running_loop()
    return lambda value: loop.call_soon_threadsafe(callback, value)
