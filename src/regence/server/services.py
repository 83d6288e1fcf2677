"""The parts of a running server, and how a route gets at them."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from fastapi import Depends
from starlette.requests import HTTPConnection

from regence.server.accounts.service import Accounts
from regence.server.analysis.engine_pool import Laboratory
from regence.server.books.open_books import OpenBooks
from regence.server.clock import ServerClock
from regence.server.collection.service import Library
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.scheduler import GameScheduler
from regence.server.games.service import GameService
from regence.server.games.timers import GameTimers
from regence.server.http.rate_limits import RateLimiter
from regence.server.problems.solver_pool import Solvers
from regence.server.runtime.tasks import TaskSupervisor
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.settings import Settings
from regence.server.storage.store import Store
from regence.server.tournaments.service import Director


@dataclass
class Services:
    settings: Settings
    rate_limiter: RateLimiter
    store: Store
    clock: ServerClock
    tasks: TaskSupervisor
    pools: ThreadPools
    rooms: RoomRegistry
    timers: GameTimers
    scheduler: GameScheduler
    games: GameService
    accounts: Accounts
    laboratory: Laboratory
    library: Library
    solvers: Solvers
    director: Director
    books: OpenBooks = field(default_factory=OpenBooks)
    open_sockets: int = 0


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server: TypeAlias = Annotated[Services, Depends(_services)]
