"""Puts the server together."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from regence import ChessError, __version__
from regence.server import pages
from regence.server.access.enforcement import enforce, routes_of
from regence.server.accounts import routes as people
from regence.server.analysis import routes as analysis
from regence.server.books import routes as notation
from regence.server.clock import TimeSource
from regence.server.clubs import routes as clubs
from regence.server.collection import routes as collection
from regence.server.entry_lists import routes as entry_lists
from regence.server.errors import ApiError, LibraryError, WriteConflict
from regence.server.games import routes as games
from regence.server.games import socket
from regence.server.http.rate_limits import RateLimiter
from regence.server.http.security_middleware import SecurityMiddleware, error_response
from regence.server.http.validation import validation_error
from regence.server.lessons import routes as learning
from regence.server.lifespan import running_services
from regence.server.lobby import routes as lobby
from regence.server.mail import routes as mail
from regence.server.openapi import build_document
from regence.server.owner import routes as owner
from regence.server.problems import routes as problems
from regence.server.runtime.retry import too_many_conflicts
from regence.server.schemas import ErrorReply
from regence.server.settings import Settings
from regence.server.storage.database import Database
from regence.server.storage.store import Store
from regence.server.studies import routes as studies
from regence.server.text_files import routes as texts
from regence.server.tournaments import routes as tournaments

API = "/api/v1"
_MODULES = (
    games, socket, people, mail, owner, lobby, notation, analysis, studies, collection, learning,
    problems, tournaments, clubs, entry_lists, texts,
)  # fmt: skip
_SOCKETS = {f"{API}/games/{{game}}/socket": socket.MESSAGES}
ROUTERS: list[APIRouter] = [module.router for module in _MODULES]


def create_app(
    settings: Settings, database: Database, time_source: TimeSource = time.monotonic
) -> FastAPI:
    rates = RateLimiter(settings.rates)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running_services(settings, Store(database, time_source), rates) as services:
            app.state.services = services
            yield

    # FastAPI's own pages of documentation would load their scripts from the internet.
    app = FastAPI(
        title="Regence",
        version=__version__,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    refused = {"model": ErrorReply, "description": "`detail` says why, in a sentence."}
    api = APIRouter(
        prefix=API, responses={"4XX": refused, "5XX": refused}, dependencies=[Depends(enforce)]
    )
    for router in ROUTERS:
        api.include_router(router)
    app.state.routes = routes_of(ROUTERS)
    app.include_router(api)
    app.include_router(pages.router)
    for kind in (ApiError, ChessError, RequestValidationError, WriteConflict):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(SecurityMiddleware, settings=settings, rates=rates)
    app.openapi = cache(partial(build_document, app, _SOCKETS))  # type: ignore[method-assign]
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = validation_error(request, error)
    elif isinstance(error, ChessError):
        error = LibraryError(error)
    elif isinstance(error, WriteConflict):
        error = too_many_conflicts()
    assert isinstance(error, ApiError)
    return error_response(error)
