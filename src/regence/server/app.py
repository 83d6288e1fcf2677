"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from regence import Board, ChessError, __version__
from regence.collection.openings import opening_of
from regence.engine.uci.client.client import EngineChoice
from regence.server import pages
from regence.server.access.enforcement import enforce, routes_of
from regence.server.accounts import routes as people
from regence.server.accounts.service import Accounts
from regence.server.analysis import routes as analysis
from regence.server.analysis.engine_pool import Laboratory
from regence.server.books import routes as notation
from regence.server.clubs import routes as clubs
from regence.server.collection import routes as collection
from regence.server.collection.service import Library
from regence.server.entry_lists import routes as entry_lists
from regence.server.errors import Refusal, refusal_of
from regence.server.games import routes as games
from regence.server.games import socket
from regence.server.games.room_registry import Hall
from regence.server.games.service import Desk
from regence.server.http.rate_limits import Rates
from regence.server.http.security_middleware import Guard, answer
from regence.server.http.validation import refusal_of_request
from regence.server.lessons import routes as learning
from regence.server.lobby import routes as lobby
from regence.server.mail import routes as mail
from regence.server.mail.delivery import deliver
from regence.server.owner import routes as owner
from regence.server.problems import routes as problems
from regence.server.problems.solver_pool import Solvers
from regence.server.runtime.retry import for_ever
from regence.server.schemas import Problem
from regence.server.services import Services
from regence.server.settings import Settings
from regence.server.storage.database import Database
from regence.server.storage.store import Store
from regence.server.studies import routes as studies
from regence.server.text_files import routes as texts
from regence.server.tournaments import routes as tournaments
from regence.server.tournaments import scheduler
from regence.server.tournaments.service import Director

API = "/api/v1"
_MODULES = (
    games, socket, people, mail, owner, lobby, notation, analysis, studies, collection, learning,
    problems, tournaments, clubs, entry_lists, texts,
)  # fmt: skip
ROUTERS: list[APIRouter] = [module.router for module in _MODULES]


def create_app(settings: Settings, database: Database) -> FastAPI:
    rates = Rates(settings.rates)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store = Store(database)
        hall = Hall(store, settings)
        accounts = Accounts(hall, rates, sends_mail=settings.smtp is not None)
        laboratory = Laboratory(settings.analyst or EngineChoice(), settings.engines)
        library, solvers = Library(settings.collection), Solvers()
        desk, director = Desk(hall, rates), Director(hall)
        app.state.services = Services(
            settings, rates, store, hall, desk, accounts, laboratory, library, solvers, director
        )
        await hall.open()
        hall.spawn(for_ever(partial(scheduler.patrol, director)))
        hall.spawn(_learn_the_openings())
        if settings.smtp:
            site = settings.address or settings.own_address
            hall.spawn(for_ever(partial(deliver, store, hall.peers, settings.smtp, site)))
        yield
        director.close()
        await hall.close()
        laboratory.close()
        library.close()
        solvers.close()
        accounts.close()
        await store.close()

    # FastAPI's own pages of documentation would load their scripts from the internet.
    app = FastAPI(
        title="Regence",
        version=__version__,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    refused = {"model": Problem, "description": "`detail` says why, in a sentence."}
    api = APIRouter(
        prefix=API, responses={"4XX": refused, "5XX": refused}, dependencies=[Depends(enforce)]
    )
    for router in ROUTERS:
        api.include_router(router)
    app.state.routes = routes_of(ROUTERS)
    app.include_router(api)
    app.include_router(pages.router)
    for kind in (Refusal, ChessError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, settings=settings, rates=rates)
    return app


async def _learn_the_openings() -> None:
    await asyncio.to_thread(opening_of, Board())


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = refusal_of_request(request, error)
    elif isinstance(error, ChessError):
        error = refusal_of(error)
    assert isinstance(error, Refusal)
    return answer(error)
