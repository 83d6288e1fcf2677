"""One game."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from regence.server.access.enforcement import InRoom, Somebody, Token, Visitor
from regence.server.analysis import fair_play
from regence.server.deletion.games import delete_chat_line
from regence.server.deletion.tournaments import delete_game
from regence.server.games import export, seating, terms, views
from regence.server.games.schemas import (
    Acting,
    Done,
    GameReply,
    Invitation,
    Joining,
    Moving,
    NewGame,
    Place,
    Recovering,
    Replay,
    Seated,
    Summary,
    Update,
)
from regence.server.lobby.schemas import Step
from regence.server.schemas import Secret
from regence.server.services import Server
from regence.server.storage import games

router = APIRouter(prefix="/games", tags=["Games"])


@router.post("", status_code=HTTPStatus.CREATED)
async def create(wish: NewGame, server: Server, visitor: Visitor, token: Token) -> Seated:
    """Open a game. With a session, it also goes into that person's list."""
    await server.accounts.check_name(wish.name)
    if wish.fen and wish.opponent == "computer":
        await fair_play.check(server.hall, token, visitor.address, terms.agreed(wish)[0].board)
    return await server.desk.open_game(wish, visitor)


@router.get("/{game}")
async def show(room: InRoom, caller: Visitor, server: Server) -> GameReply:
    """The game, as far as the caller may know it."""
    async with server.hall.reading(room):
        moves = views.moves_known(room, caller.sides)
        return {**views.state(room, caller.sides, server.hall.clock), "moves": moves}


@router.get("/{game}/events", response_model=Update)
async def events(
    room: InRoom, caller: Visitor, server: Server, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """What a socket would send: the events after a number, and the state."""
    async with server.hall.reading(room):
        update = views.update(room, caller.sides, after, server.hall.clock)
    return Response(update, media_type="application/json")


@router.post("/{game}/join")
async def join(request: Joining, room: InRoom, caller: Visitor, server: Server) -> Seated:
    """Take the empty seat. An invitation works once."""
    await server.accounts.check_name(request.name)
    async with server.desk.changing(room, caller) as draft:
        board, side, token = seating.join(draft, request, caller)
    server.hall.see(board, (side,), caller.address)
    return {"id": board.id, "token": token, "color": views.named(side), "invite": None}


@router.post("/{game}/moves")
async def move(request: Moving, room: InRoom, caller: Visitor, server: Server) -> Done:
    """Succeeds once the move is stored, and again if it is repeated."""
    return await server.desk.move(room, caller, request)


@router.post("/{game}/actions")
async def act(request: Acting, room: InRoom, caller: Visitor, server: Server) -> Done:
    """Anything but a move. A spectator with a session may chat."""
    return await server.desk.act(room, caller, request)


@router.post("/{game}/hint")
async def hint(room: InRoom, caller: Visitor, server: Server, token: Token) -> Step:
    """Against the computer, or on a shared screen."""
    if caller.sides and room.is_casual and not room.game.rules.kriegspiel:
        await fair_play.check(server.hall, token, caller.address, room.game.board)
    return await server.desk.hint(room, caller)


@router.post("/{game}/invitations", status_code=HTTPStatus.CREATED)
async def invite(
    room: InRoom, caller: Visitor, server: Server, seat: Place = "opponent"
) -> Invitation:
    """Another invitation to an empty seat."""
    server.desk.admit(room, caller)
    async with server.desk.changing(room, caller) as draft:
        board, token = seating.invite(draft, caller.sides[0], caller.holder or "", seat)
        return {"token": token, "game": board.id}


@router.post("/{game}/tokens", status_code=HTTPStatus.CREATED)
async def personal_link(room: InRoom, caller: Visitor, server: Server) -> Secret:
    """A personal link: another token for the caller's seat, which outlives their session."""
    server.desk.admit(room, caller)
    async with server.desk.changing(room, caller) as draft:
        return {"token": seating.personal_link(draft, caller)}


@router.post("/{game}/holders", status_code=HTTPStatus.NO_CONTENT)
async def recover(
    request: Recovering, room: InRoom, caller: Visitor, person: Somebody, server: Server
) -> None:
    """Let the session's person hold the seat of a token too, for as long as that is valid."""
    async with server.desk.changing(room, caller) as draft:
        seating.claim_by_link(draft, request.token, person)


@router.get("/{game}/boards")
async def boards(room: InRoom, caller: Visitor, server: Server) -> list[Summary]:
    """The games of its simul. Unless it is listed, only the one who gives it gets the others."""
    terms, is_host = room.terms, room.terms.host in caller.sides
    if not terms.simul:
        return []
    found = await server.store.read(partial(games.of_simul, simul=terms.simul))
    you = views.named(terms.host) if is_host else None
    return [it | {"you": you} for it in found if is_host or terms.listed or it["id"] == room.id]


@router.delete("/{game}", status_code=HTTPStatus.NO_CONTENT)
async def remove(game: str, server: Server, caller: Visitor) -> None:
    """For the owner, or for a player whose game nobody else plays in. Ratings stay as they are."""
    server.rates.spend("deletions", caller.address)
    await server.hall.erase(partial(delete_game, id=game))


@router.delete("/{game}/chat/{line}", status_code=HTTPStatus.NO_CONTENT)
async def remove_line(game: str, line: str, server: Server, caller: Visitor) -> None:
    """For its author, or the owner. `line` is in the line's event."""
    server.rates.spend("deletions", caller.address)
    await server.hall.erase(partial(delete_chat_line, game=game, line=line))


@router.get("/{game}/pgn", response_class=PlainTextResponse)
async def pgn(room: InRoom, server: Server) -> Response:
    """With the clocks. Bughouse comes as BPGN, and Kriegspiel only once it is over."""
    async with server.hall.reading(room):
        text = f"{export.record_of(room, server.settings.address)}\n\n"
    name = f"regence-{room.id}.{'bpgn' if room.other else 'pgn'}"
    attachment = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=attachment, media_type="application/x-chess-pgn; charset=utf-8")


@router.get("/{game}/replay")
async def replay(room: InRoom, server: Server) -> Replay:
    """Every position in the order of time. Kriegspiel has one only once it is over."""
    async with server.hall.reading(room):
        return export.replay_of(export.record_of(room, None))
