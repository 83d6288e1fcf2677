"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from regence import Board, ChessError, __version__
from regence.server import pages
from regence.server.access.enforcement import enforce, routes_of
from regence.server.accounts import Accounts
from regence.server.analysis.laboratory import Laboratory
from regence.server.analysis.library import Library
from regence.server.analysis.solvers import Solvers
from regence.server.errors import Refusal, refusal_of
from regence.server.guard import Guard, answer
from regence.server.mail.delivery import deliver
from regence.server.play.desk import Desk
from regence.server.play.hall import Hall
from regence.server.rates import Rates
from regence.server.replies import Problem
from regence.server.retrying import for_ever
from regence.server.routes import (
    analysis,
    clubs,
    collection,
    entry_lists,
    games,
    learning,
    lobby,
    mail,
    notation,
    owner,
    people,
    problems,
    sockets,
    studies,
    texts,
    tournaments,
)
from regence.server.services import Services
from regence.server.settings import Settings
from regence.server.storage.database import Database
from regence.server.storage.store import Store
from regence.server.tournaments import automation
from regence.server.tournaments.director import Director
from regence.server.validation import refusal_of_request
from regence.study.analysis.analyst import EngineChoice
from regence.study.openings import opening_of

API = "/api/v1"
_MODULES = (
    games, sockets, people, mail, owner, lobby, notation, analysis, studies, collection, learning,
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
        hall.spawn(for_ever(partial(automation.patrol, director)))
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
