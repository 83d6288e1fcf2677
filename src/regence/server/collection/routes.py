"""The opening explorer, and searches, over the server's collection of games."""

import re
from dataclasses import replace
from http import HTTPStatus

from fastapi import APIRouter, Request

from regence import Board
from regence.pgn.issues import EncodingNotice
from regence.pgn.start_position import board_of
from regence.server.access import rules
from regence.server.access.enforcement import NEEDS_TOKEN, CurrentCaller
from regence.server.access.rules import Resource
from regence.server.analysis import trees
from regence.server.analysis.schemas import Explored, Holding, Imported, Page, Search, Tree
from regence.server.errors import ApiError
from regence.server.services import Server
from regence.server.text_files.routes import checked
from regence.study import Collection, Filter, Reading

_PAGE = 20  # games
_TAGS = ("White", "Black", "WhiteElo", "BlackElo", "Result", "Date", "Event", "ECO")
_NO_SUCH_GAME = "There is no such game in the collection."

router = APIRouter(prefix="/collection", tags=["Collection"])


@router.get("")
async def about(server: Server, visitor: CurrentCaller) -> Holding:
    """It has no games for a caller who may not search it."""
    offers = server.settings.offers_collection
    searching = rules.as_configured(Resource.OFFERED_COLLECTION, offers_collection=offers)
    is_there = server.library.exists and rules.permits(visitor, searching)
    return {
        "games": await server.library.use(len) if is_there else 0,
        "may_import": rules.permits(visitor, Resource.COLLECTION),
    }


@router.post("/moves")
async def explore(search: Search, server: Server, visitor: CurrentCaller) -> list[Explored]:
    """The moves that were played from `fen`, the commonest first."""
    server.rate_limiter.spend("searches", visitor.address)
    board, wanted = _position(search), replace(_filter(search), position=None)
    return [
        {
            "uci": row.move.uci() if row.move else None,
            "san": row.san,
            "games": row.games,
            "white": row.white,
            "draws": row.draws,
            "black": row.black,
            "rating": row.rating,
        }
        for row in await server.library.use(lambda games: games.explore(board, wanted))
    ]


@router.post("/games")
async def find(search: Search, server: Server, visitor: CurrentCaller) -> Page:
    server.rate_limiter.spend("searches", visitor.address)
    wanted = _filter(search)
    found = await server.library.use(
        lambda games: games.find(wanted, limit=_PAGE + 1, offset=search.offset, order=search.order)
    )
    return {
        "games": [
            {"id": id, "ply": ply, "headers": {tag: game.headers.get(tag, "") for tag in _TAGS}}
            for id, game, ply in found[:_PAGE]
        ],
        "more": len(found) > _PAGE,
    }


@router.get("/games/{id}")
async def show(id: int, server: Server, visitor: CurrentCaller) -> Tree:
    server.rate_limiter.spend("searches", visitor.address)

    def tree(games: Collection) -> Tree:
        try:
            game = games[id]
        except KeyError:
            raise ApiError(HTTPStatus.NOT_FOUND, _NO_SUCH_GAME) from None
        return trees.tree_of(game)

    return await server.library.use(tree)


@router.delete("/games/{id}", status_code=HTTPStatus.NO_CONTENT, dependencies=NEEDS_TOKEN)
async def remove(id: int, server: Server) -> None:
    """The other games keep their ids."""
    try:
        await server.library.use(lambda games: games.remove(id))
    except KeyError:
        raise ApiError(HTTPStatus.NOT_FOUND, _NO_SUCH_GAME) from None


@router.post("/imports", dependencies=NEEDS_TOKEN)
async def import_games(request: Request, server: Server, encoding: str | None = None) -> Imported:
    """The body is a file, as `regence games import` takes. Only the owner may."""
    body = await request.body()
    reading = Reading(encoding=checked(encoding))
    tally = await server.library.use(
        lambda it: it.import_games(body, reading=reading, workers=1), create=True
    )
    guess = next((it.guess for it in tally.issues if isinstance(it, EncodingNotice)), None)
    errors = [issue for issue in tally.issues if issue.severity == "error"]
    return {
        "added": tally.written,
        "duplicates": tally.duplicates,
        "damaged": tally.damaged,
        "corrected": tally.corrected,
        "read_as": {"encoding": guess.encoding, "example": guess.example} if guess else None,
        "issues": [f"Line {issue.line or 1}: {issue.message}" for issue in errors[:5]],
    }


def _position(search: Search) -> Board:
    return board_of({"FEN": search.fen or "", "Variant": search.variant})


def _filter(search: Search) -> Filter:
    given = {name: text.strip() for name, text in search if isinstance(text, str) and text.strip()}
    opening = given.get("opening")
    is_code = re.fullmatch(r"(?i)[A-E]\d[-–, A-E\d]*", opening or "")
    return Filter(
        player=[given[name] for name in ("player", "opponent") if name in given],
        min_rating=search.min_rating,
        since=given.get("since"),
        until=given.get("until"),
        result=given.get("result"),
        event=given.get("event"),
        eco=opening if is_code else None,
        opening=None if is_code else opening,
        position=_position(search) if search.fen else None,
        material=given.get("material", ()),
    )
