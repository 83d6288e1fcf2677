"""The parts of a running server, and how a route gets at them."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from fastapi import Depends
from starlette.requests import HTTPConnection

from regence.server.accounts import Accounts
from regence.server.analysis.books import OpenBooks
from regence.server.analysis.laboratory import Laboratory
from regence.server.analysis.library import Library
from regence.server.analysis.solvers import Solvers
from regence.server.play.desk import Desk
from regence.server.play.hall import Hall
from regence.server.rates import Rates
from regence.server.settings import Settings
from regence.server.storage.store import Store
from regence.server.tournaments.director import Director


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
