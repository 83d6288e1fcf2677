"""The parts of a running server, and how a route gets at them."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from fastapi import Depends
from starlette.requests import HTTPConnection

from regence.server.accounts.service import Accounts
from regence.server.analysis.engine_pool import Laboratory
from regence.server.books.open_books import OpenBooks
from regence.server.collection.service import Library
from regence.server.games.room_registry import Hall
from regence.server.games.service import Desk
from regence.server.http.rate_limits import Rates
from regence.server.problems.solver_pool import Solvers
from regence.server.settings import Settings
from regence.server.storage.store import Store
from regence.server.tournaments.service import Director


@dataclass
class Services:
    settings: Settings
    rates: Rates
    store: Store
    hall: Hall
    desk: Desk
    accounts: Accounts
    laboratory: Laboratory
    library: Library
    solvers: Solvers
    director: Director
    books: OpenBooks = field(default_factory=OpenBooks)
    sockets: int = 0  # that are open


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server: TypeAlias = Annotated[Services, Depends(_services)]
