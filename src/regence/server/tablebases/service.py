"""`TablebaseService`: answers questions about positions, and plans and runs the owner's builds."""

from functools import partial

from regence.server.analysis import fair_play
from regence.server.games.room_registry import RoomRegistry
from regence.server.http.rate_limits import RateLimiter
from regence.server.positions import board_after
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.schemas import MoveSequence
from regence.server.tablebases import needs, views
from regence.server.tablebases.builder import TableBuilder
from regence.server.tablebases.prober import TableProber
from regence.server.tablebases.schemas import TableAnswer, TableBuild, TablePlan
from regence.support.platform.native import physical_memory
from regence.tablebase import default_tablebase
from regence.tablebase.endings import parse_ending

_MOVES_PER_PROBE = 100  # A long line counts as several probes, since it must be played through.


class TablebaseService:
    def __init__(
        self,
        rooms: RoomRegistry,
        prober: TableProber,
        pools: ThreadPools,
        tasks: TaskSupervisor,
        rate_limiter: RateLimiter,
    ) -> None:
        self._rooms = rooms
        self._prober = prober
        self._pools = pools
        self._rate_limiter = rate_limiter
        self._tables = default_tablebase()
        self.builder = TableBuilder(self._tables.folder, tasks)

    def close(self) -> None:
        self._prober.close()

    async def probe(self, line: MoveSequence, token: str | None, address: str) -> TableAnswer:
        self._rate_limiter.spend("probes", address, 1 + len(line.moves) // _MOVES_PER_PROBE)
        board = board_after(line)
        await fair_play.check_position(self._rooms, token, address, board)
        await self._prober.prepare(board)
        answer = await self._pools.run(partial(views.table_answer, board, self._prober.probe))
        if answer["missing"]:
            answer["is_building"] = await self.is_building(answer["missing"])
        return answer

    async def is_building(self, ending: str) -> bool:
        """Whether the running build will make all that this ending lacks."""
        missing = await self._pools.run(partial(needs.missing_tables, self._tables, ending))
        return needs.is_building(await self.builder.status(), missing)

    async def plan(self, name: str) -> TablePlan:
        ending = parse_ending(name).name
        plan = await self._pools.run(partial(self._tables.plan, ending))
        return {
            "ending": ending,
            "tables": list(plan.endings),
            "seconds": round(plan.seconds, 1),
            "memory": plan.memory,
            "disk": plan.disk,
            "machine_memory": physical_memory(),
            "free_disk": self._tables.store.free_space(),
        }

    async def start_build(self, name: str) -> TableBuild:
        return await self.builder.start(parse_ending(name).name)
