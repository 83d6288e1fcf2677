"""What belongs to no one game or person."""

from functools import partial
from random import Random

from fastapi import APIRouter
from sqlalchemy import Connection

from regence import __version__
from regence.collection.openings import opening_of
from regence.engine.levels import LEVELS
from regence.laws.game_kinds import NAMES, kind_named
from regence.laws.moving import read_move
from regence.notation.grammars.names import notation_named
from regence.notation.move_reader import in_san
from regence.pgn.bughouse.reader import read_either
from regence.server.access.enforcement import CurrentCaller
from regence.server.books.schemas import Record, Typed
from regence.server.errors import invalid
from regence.server.games import export, views
from regence.server.games.schemas import GameReplay
from regence.server.lobby.schemas import About, Health, Level, Lobby, Position, Variant
from regence.server.services import Server
from regence.server.storage import games, presence
from regence.study.score_text import ending_of

router = APIRouter(tags=["Lobby"])

_SHOWN = 12  # games in play


@router.get("/server")
async def about(server: Server) -> About:
    """`address` is where other devices reach it, or null if they cannot."""
    settings = server.settings
    return {"version": __version__, "address": settings.address, "mail": bool(settings.smtp)}


@router.get("/health")
async def health(server: Server) -> Health:
    """For a proxy or a monitor: 200 if this process can read its database, and else 503."""
    await server.store.read(partial(games.any_due_by, seconds=0))
    return {"status": "ok"}


@router.get("/lobby")
async def lobby(server: Server) -> Lobby:
    """Seeks, and the games that are listed. A live one shows while a player is there."""
    here = {room.listed for room in server.rooms}

    def read(connection: Connection) -> Lobby:
        attended = list(filter(None, here.union(presence.listed(connection, server.store.process))))
        return {
            "seeks": games.seeks(connection, attended),
            "playing": list(map(views.for_spectators, games.in_play(connection, attended, _SHOWN))),
        }

    return await server.store.read(read)


@router.post("/positions")
async def position(line: Typed) -> Position:
    """The position after some moves, and the legal moves there."""
    typed = line.moves.pop() if line.notation and line.moves else None
    board = views.board_after(line)
    if typed is not None and line.notation:
        board.push(read_move(board, in_san(board, typed, notation_named(line.notation))))
    opening, ending = opening_of(board), ending_of(board)
    return {
        "steps": views.steps_of(board.root(), board.move_stack),
        "fen": board.fen(),
        "legal": views.legal_moves(board),
        "check": board.is_check(),
        "ending": ending,
        "opening": str(opening) if opening else None,
        "opening_class": opening._classed if opening else None,
    }


@router.get("/levels")
async def levels() -> list[Level]:
    """The computer's levels, with their approximate ratings in chess."""
    return [{"level": number, "rating": level.rating} for number, level in LEVELS.items()]


@router.get("/variants")
async def variants() -> list[Variant]:
    """Every game that can be played, with its rules in a few sentences."""
    return [await variant(name) for name in NAMES]


@router.get("/variants/{name}")
async def variant(name: str) -> Variant:
    """By any of its usual names."""
    kind = kind_named(name)
    return {
        "name": kind.name,
        "title": kind.title,
        "summary": kind.rules[0],
        "rules": list(kind.rules[1:]),
        "fen": kind.start(Random()).fen(),
    }


@router.post("/replays")
async def replay(record: Record, server: Server, visitor: CurrentCaller) -> GameReplay:
    """The positions of a game in PGN or BPGN. Nothing is stored."""

    server.rate_limiter.spend("replays", visitor.address)

    def read() -> GameReplay:
        games = list(read_either(record.text.encode(errors="replace")))
        if len(games) < record.game:
            raise invalid(
                f"The last game in it is number {len(games)}."
                if games
                else "There is no game in it."
            )
        return export.build_replay(games[record.game - 1], len(games))

    return await server.pools.run(read)
