"""What belongs to no one game or person."""

from fastapi import APIRouter
from sqlalchemy import Connection

from regence import STARTING_FEN, Board, __version__
from regence.laws.moving import read_move
from regence.server.play import views
from regence.server.replies import About, Lobby, Position
from regence.server.requests import Line
from regence.server.services import Server
from regence.server.storage import games

router = APIRouter(tags=["Lobby"])

_SHOWN = 12  # games in play


@router.get("/server")
async def about(server: Server) -> About:
    """`address` is where other devices reach it, or null if they cannot."""
    settings = server.settings
    return {"version": __version__, "address": settings.address, "mail": bool(settings.smtp)}


@router.get("/lobby")
async def lobby(server: Server) -> Lobby:
    """Seeks, and games between people. A live one is listed while a player is there."""
    rooms = [room for room in server.hall.rooms.values() if room.watchers and not room.is_casual]
    attended = [room for room in rooms if any(watcher.sides for watcher in room.watchers)]
    waiting = [room.id for room in attended if room.empty_seat is not None]
    full = [room.id for room in attended if room.empty_seat is None and not room.game.outcome()]
    simuls = list({room.terms.simul for room in attended if room.terms.simul})

    def read(connection: Connection) -> Lobby:
        return {
            "seeks": games.seeks(connection, waiting, simuls),
            "playing": games.in_play(connection, full[-_SHOWN:], _SHOWN),
        }

    return await server.store.read(read)


@router.post("/positions")
async def position(line: Line) -> Position:
    """The position after some moves, and the legal moves there."""
    board = Board(line.fen or STARTING_FEN, variant=line.variant)
    steps = [views.step(board, read_move(board, text)) for text in line.moves]
    return {"steps": steps, "fen": board.fen(), "legal": views.legal_moves(board)}
