"""`EndgameService`: deals the positions of the drills, and answers the pupil's moves."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial

from regence.board.board import Board
from regence.server.analysis import fair_play
from regence.server.endgames import views
from regence.server.endgames.schemas import SEEDS, DrillAttempt, DrillMoves
from regence.server.errors import conflict, invalid, not_found
from regence.server.games.room_registry import RoomRegistry
from regence.server.http.rate_limits import RateLimiter
from regence.server.positions import board_after_typed_move
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.schemas import MoveSequence
from regence.server.tablebases.prober import TableProber
from regence.study.endgames.attempt import Attempt, judge_attempt
from regence.study.endgames.drills import Drill, drills
from regence.study.endgames.positions import fresh_position
from regence.tablebase import TablebaseError, default_tablebase

_MOVES_PER_SEARCH = 100  # A long line counts as several, since it must be played through.
_PLIES_PER_CHECK = 3  # The rule of fair play covers a live position and the two plies after it.


def find_drill(id: str) -> Drill:
    if id not in drills():
        raise not_found("drill_not_found", "There is no such drill.")
    return drills()[id]


class EndgameService:
    def __init__(
        self,
        rooms: RoomRegistry,
        prober: TableProber,
        pools: ThreadPools,
        rate_limiter: RateLimiter,
    ) -> None:
        self._rooms = rooms
        self._prober = prober
        self._pools = pools
        self._rate_limiter = rate_limiter
        self._tables = default_tablebase()

    async def deal(
        self, drill: Drill, seed: int | None, token: str | None, address: str
    ) -> DrillAttempt:
        self._rate_limiter.spend("searches", address)
        chosen = secrets.randbelow(SEEDS) if seed is None else seed

        def begin() -> Attempt:
            start = fresh_position(drill, chosen, self._tables)
            return judge_attempt(drill, start, [], self._tables)

        return await self._answer(drill, begin, token, address)

    async def play(
        self, drill: Drill, request: DrillMoves, token: str | None, address: str
    ) -> DrillAttempt:
        self._rate_limiter.spend("searches", address, 1 + len(request.moves) // _MOVES_PER_SEARCH)
        line = MoveSequence(fen=request.fen, variant="standard", moves=request.moves)
        board = board_after_typed_move(line, request.notation)
        if not all(board.move_stack):
            raise invalid("cannot_pass", "You cannot pass in chess.")
        # Even the refusal of a starting position would tell its result.
        await self._check_fair_play(board.root(), token, address)
        judge = partial(judge_attempt, drill, board.root(), board.move_stack, self._tables)
        return await self._answer(drill, judge, token, address)

    async def _answer(
        self, drill: Drill, judge: Callable[[], Attempt], token: str | None, address: str
    ) -> DrillAttempt:
        await self._prober.prepare(Board(drill.fen))
        try:
            attempt = await self._pools.run(judge)
        except TablebaseError as error:  # Its text may be a path, which is not for visitors.
            text = "This drill needs the table {ending}, which has not been built."
            raise conflict("table_missing", text, ending=drill.ending) from error
        shown = attempt.board.copy()
        for move in attempt.mistake.refutation if attempt.mistake else ():
            shown.push(move)
        await self._check_fair_play(shown, token, address)
        return views.drill_attempt(attempt)

    async def _check_fair_play(self, line: Board, token: str | None, address: str) -> None:
        """An answer passes judgement on every position of its line, and not only on the last."""
        await fair_play.check_position(self._rooms, token, address, line)
        if not await fair_play.is_playing_ending(self._rooms, token, address):
            return
        line = line.copy()
        plies = len(line.move_stack)
        self._rate_limiter.spend("probes", address, 1 + plies // _PLIES_PER_CHECK)
        for ply in range(plies + 1):
            if ply % _PLIES_PER_CHECK == 0:
                await fair_play.check_position(self._rooms, token, address, line.copy(stack=False))
                await asyncio.sleep(0)  # A long line must not hold up other people's games.
            if line.move_stack:
                line.pop()
