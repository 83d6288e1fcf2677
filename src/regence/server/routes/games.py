"""One game."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from regence.server.analysis import fair_play
from regence.server.errors import forbidden
from regence.server.play import score_sheets, seating, terms, views
from regence.server.replies import (
    Done,
    GameReply,
    Invitation,
    Replay,
    Seated,
    Secret,
    Step,
    Summary,
    Update,
)
from regence.server.requests import Acting, Joining, Moving, NewGame, Place, Recovering
from regence.server.services import AtRoom, InRoom, Server, Somebody, Token, Visitor
from regence.server.storage import games
from regence.server.storage.games import Claim
from regence.server.tokens import hash_of

router = APIRouter(prefix="/games", tags=["Games"])


@router.post("", status_code=HTTPStatus.CREATED)
async def create(wish: NewGame, server: Server, visitor: Visitor, token: Token) -> Seated:
    """Open a game. With a session, it also goes into that person's list."""
    await server.accounts.check_name(wish.name)
    if wish.fen and wish.opponent == "computer":
        await fair_play.check(server.hall, token, visitor.address, terms.agreed(wish)[0].board)
    return await server.desk.open_game(wish, visitor)


@router.get("/{game}")
async def show(room: InRoom, caller: AtRoom, server: Server) -> GameReply:
    """The game, as far as the caller may know it."""
    async with server.hall.reading(room):
        moves = views.moves_known(room, caller.sides)
        return {**views.state(room, caller.sides, server.hall.clock), "moves": moves}


@router.get("/{game}/events", response_model=Update)
async def events(
    room: InRoom, caller: AtRoom, server: Server, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """What a socket would send: the events after a number, and the state."""
    async with server.hall.reading(room):
        update = views.update(room, caller.sides, after, server.hall.clock)
    return Response(update, media_type="application/json")


@router.post("/{game}/join")
async def join(request: Joining, room: InRoom, caller: AtRoom, server: Server) -> Seated:
    """Take the empty seat. An invitation works once."""
    await server.accounts.check_name(request.name)
    async with server.hall.changing(room) as draft:
        board, side, token = seating.join(draft, request, caller.person)
    server.hall.see(board, (side,), caller.address)
    return {"id": board.id, "token": token, "color": views.named(side), "invite": None}


@router.post("/{game}/moves")
async def move(request: Moving, room: InRoom, caller: AtRoom, server: Server) -> Done:
    """Succeeds once the move is stored, and again if it is repeated."""
    return await server.desk.move(room, caller, request)


@router.post("/{game}/actions")
async def act(request: Acting, room: InRoom, caller: AtRoom, server: Server) -> Done:
    """Anything but a move. A spectator with a session may chat."""
    return await server.desk.act(room, caller, request)


@router.post("/{game}/hint")
async def hint(room: InRoom, caller: AtRoom, server: Server, token: Token) -> Step:
    """Against the computer, or on a shared screen."""
    if caller.sides and room.is_casual and not room.game.rules.kriegspiel:
        await fair_play.check(server.hall, token, caller.address, room.game.board)
    return await server.desk.hint(room, caller)


@router.post("/{game}/invitations", status_code=HTTPStatus.CREATED)
async def invite(
    room: InRoom, caller: AtRoom, server: Server, seat: Place = "opponent"
) -> Invitation:
    """Another invitation to an empty seat."""
    server.desk.admit(room, caller)
    async with server.hall.changing(room) as draft:
        board, token = seating.invite(draft, caller.sides[0], seat)
        return {"token": token, "game": board.id}


@router.post("/{game}/tokens", status_code=HTTPStatus.CREATED)
async def personal_link(room: InRoom, caller: AtRoom, server: Server) -> Secret:
    """Another token for the caller's seat."""
    server.desk.admit(room, caller)
    async with server.hall.changing(room) as draft:
        return {"token": seating.personal_token(draft, caller.sides)}


@router.post("/{game}/holders", status_code=HTTPStatus.NO_CONTENT)
async def recover(request: Recovering, room: InRoom, person: Somebody, server: Server) -> None:
    """Let the session's person hold the seat of a token too."""
    async with server.hall.changing(room) as draft:
        if not (sides := room.sides_of(hash_of(request.token))):
            raise forbidden("That is not a personal link to this game.")
        if room.sides_of(person.id) not in ((), sides):
            raise forbidden("You have the other seat in this game.")
        seating.admit(draft, *(Claim(person.id, side, "person") for side in sides))


@router.get("/{game}/boards")
async def boards(room: InRoom, caller: AtRoom, server: Server) -> list[Summary]:
    """All the games of its simul. `you` is set for the one who gives it."""
    simul, host = room.terms.simul, room.terms.host
    found = await server.store.read(partial(games.of_simul, simul=simul)) if simul else []
    return [game | {"you": views.named(host) if host in caller.sides else None} for game in found]


@router.get("/{game}/pgn", response_class=PlainTextResponse)
async def pgn(room: InRoom, server: Server) -> Response:
    """With the clocks. Bughouse comes as BPGN, and Kriegspiel only once it is over."""
    async with server.hall.reading(room):
        text = f"{score_sheets.record_of(room, server.settings.address)}\n\n"
    name = f"regence-{room.id}.{'bpgn' if room.other else 'pgn'}"
    attachment = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=attachment, media_type="application/x-chess-pgn; charset=utf-8")


@router.get("/{game}/replay")
async def replay(room: InRoom, server: Server) -> Replay:
    """Every position in the order of time. Kriegspiel has one only once it is over."""
    async with server.hall.reading(room):
        return score_sheets.replay_of(score_sheets.record_of(room, None))
