"""What belongs to no one game or person."""

from fastapi import APIRouter
from sqlalchemy import Connection

from regence import STARTING_FEN, Board, __version__
from regence.laws.moving import read_move
from regence.server.play import views
from regence.server.replies import About, Lobby, Position, Summary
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

    def read(connection: Connection) -> list[list[Summary]]:
        return [games.with_status(connection, status) for status in ("seeking", "playing")]

    def is_attended(game: Summary) -> bool:
        room = server.hall.rooms.get(game["id"])
        rooms = [room] if room and not room.terms.simul else server.hall.rooms.values()
        return room is not None and any(
            other.terms.simul == room.terms.simul and any(w.sides for w in other.watchers)
            for other in rooms
        )

    seeks, playing = await server.store.read(read)
    against_people = [g for g in playing if not (g["white"]["level"] or g["black"]["level"])]
    return {
        "seeks": [game for game in seeks if game["speed"] == "correspondence" or is_attended(game)],
        "playing": list(filter(is_attended, against_people))[:_SHOWN],
    }


@router.post("/positions")
async def position(line: Line) -> Position:
    """The position after some moves, and the legal moves there."""
    board = Board(line.fen or STARTING_FEN, variant=line.variant)
    steps = [views.step(board, read_move(board, text)) for text in line.moves]
    return {"steps": steps, "fen": board.fen(), "legal": views.legal_moves(board)}
