"""The automatic steps of an online tournament: taking results, starting rounds and finishing.

They depend only on what is stored, so a server that was killed goes on where it stopped.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from regence.board.errors import ChessError
from regence.server.errors import ApiError, WriteConflict
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.storage import tournaments
from regence.server.tournaments import arbitration, games, round_timing
from regence.server.tournaments.manager import TournamentManager
from regence.support.messages import Message
from regence.tournament import round_actions
from regence.tournament.audit.game_events import note_on_game
from regence.tournament.audit.templates import note, note_on_failure

_POLL_SECONDS = 0.5
_RETRY_SECONDS = 30  # after an error

_log = logging.getLogger("regence")


async def run_scheduler(manager: TournamentManager, tasks: TaskSupervisor) -> None:
    busy: dict[str, asyncio.Task[None]] = {}
    while True:
        with suppress(ApiError):
            now = manager.clock.now()
            for id in await manager.store.read(partial(tournaments.ids_needing_work, seconds=now)):
                if id not in busy and manager.rooms.peers.is_responsible(id):
                    busy[id] = tasks.spawn(_advance(manager, id))
        await asyncio.sleep(_POLL_SECONDS)
        busy = {id: task for id, task in busy.items() if not task.done()}


async def _advance(manager: TournamentManager, id: str) -> None:
    try:
        await _take_results(manager, id)
        await _start_or_finish(manager, id)
    except WriteConflict:
        pass  # The next poll tries again.
    except Exception as error:
        _log.error("Tournament %s cannot go on: %s", id, error)
        await asyncio.sleep(getattr(error, "retry_after", None) or _RETRY_SECONDS)


async def _take_results(manager: TournamentManager, id: str) -> None:
    async with manager.updating(id, "") as update:
        tournament = update.tournament
        live = {
            pairing.game: (round, board)
            for round, board, pairing in tournament.pairings()
            if pairing.is_live
        }
        for game in await manager.store.read(partial(tournaments.ended_games, id=id)):
            if game["id"] in live:
                result = games.result_of(game["result"], game["ply"])
                notes = round_actions.set_result(tournament, *live[game["id"]], result)
                code, params = game.get("reason_code"), game.get("reason_params")
                update.log(*notes, note_on_game(code, params, game["reason"]))
            else:
                await arbitration.pass_on_result(manager, tournament, game["id"])
            update.steps.append(partial(tournaments.mark_scored, game=game["id"]))
        if update.messages and round_timing.round_to_start(tournament):
            last_round, _ = max(live.values())
            if all(pairing.result == "--" for pairing in tournament.round(last_round).pairings):
                tournament.hold(note("nobody_played"))
        if update.steps:
            await manager.save(update)


async def _start_or_finish(manager: TournamentManager, id: str) -> None:
    """If that is refused, the tournament waits for an official, and shows them why."""
    header = await manager.store.read(partial(tournaments.header_of, id=id))
    number = round_timing.round_to_start(await manager.snapshot(header))
    try:
        async with manager.updating(id, "", with_club=not number) as update:
            if update.header != header or header.due is None or header.due > manager.clock.now():
                return
            if number:
                await games.start_round(manager, update, number)
            else:
                update.log(*round_actions.finish(update.tournament))
                await manager.save(update)
    except ChessError as error:
        await _hold(manager, id, note_on_failure(error.cause, str(error)))
    except ApiError as error:
        if error.retry_after:
            raise
        await _hold(manager, id, note_on_failure(error.message, str(error)))


async def _hold(manager: TournamentManager, id: str, obstacle: Message) -> None:
    async with manager.updating(id, "") as update:
        update.tournament.hold(obstacle)
        update.log(obstacle)
        await manager.save(update)
