"""What an online tournament does by itself: it takes results, starts rounds, and finishes.

It works from what is stored, so a server that was killed goes on where it stopped.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from regence.board.errors import ChessError
from regence.server.errors import ApiError, WriteConflict, as_sentence
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.storage import tournaments
from regence.server.tournaments import arbitration, games, schedule
from regence.server.tournaments.service import Director
from regence.tournament import round_actions

_ROUND = 0.5  # seconds between looks
_AFTER_A_FAULT = 30

_log = logging.getLogger("regence")


async def run_scheduler(director: Director, tasks: TaskSupervisor) -> None:
    busy: dict[str, asyncio.Task[None]] = {}
    while True:
        with suppress(ApiError):
            now = director.clock.now()
            for id in await director.store.read(partial(tournaments.needing_care, seconds=now)):
                if id not in busy and director.rooms.peers.is_responsible(id):
                    busy[id] = tasks.spawn(_attend(director, id))
        await asyncio.sleep(_ROUND)
        busy = {id: task for id, task in busy.items() if not task.done()}


async def _attend(director: Director, id: str) -> None:
    try:
        await _score(director, id)
        await _go_on(director, id)
    except WriteConflict:
        pass  # until the next look
    except Exception as error:
        _log.error("Tournament %s cannot go on: %s", id, error)
        await asyncio.sleep(getattr(error, "retry_after", None) or _AFTER_A_FAULT)


async def _score(director: Director, id: str) -> None:
    async with director.amending(id, "") as amendment:
        event = amendment.event
        places = {it.game: (n, board) for n, board, it in event.pairings() if it.is_live}
        for game in await director.store.read(partial(tournaments.ended_games, id=id)):
            if game["id"] in places:
                result = games.result_of(game["result"], game["ply"])
                said = round_actions.set_result(event, *places[game["id"]], result)
                amendment.record(f"{said} {game['reason']}")
            else:
                await arbitration.pass_on_result(director, event, game["id"])
            amendment.steps.append(partial(tournaments.scored, game=game["id"]))
        last = (
            [it.result for it in event.round(max(places.values())[0]).pairings]
            if amendment.said
            else []
        )
        if set(last) == {"--"} and schedule.to_start(event):
            event.held, event.obstacle = True, "Nobody came to play the last round."
        if amendment.steps:
            await director.save(amendment)


async def _go_on(director: Director, id: str) -> None:
    head = await director.store.read(partial(tournaments.head_of, id=id))
    number = schedule.to_start(await director.event(head))
    try:
        async with director.amending(id, "", with_club=not number) as amendment:
            if amendment.head != head or head.due is None or head.due > director.clock.now():
                return
            if number:
                await games.start(director, amendment, number)
            else:
                amendment.record(round_actions.finish(amendment.event))
                await director.save(amendment)
    except (ChessError, ApiError) as error:
        if isinstance(error, ApiError) and error.retry_after:
            raise
        async with director.amending(id, "") as amendment:
            amendment.event.held, amendment.event.obstacle = True, as_sentence(str(error))
            amendment.record(amendment.event.obstacle)
            await director.save(amendment)
