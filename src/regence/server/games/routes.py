"""One game."""

from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from regence.server.access.enforcement import BearerToken, CurrentCaller, CurrentPerson, CurrentRoom
from regence.server.analysis import fair_play
from regence.server.deletion.games import delete_chat_line
from regence.server.deletion.tournaments import delete_game
from regence.server.games import export, terms, views
from regence.server.games.schemas import (
    ActionRequest,
    ActionResult,
    ClaimSeatRequest,
    GameReplay,
    GameSummary,
    GameUpdate,
    GameWithMoves,
    Invitation,
    JoinRequest,
    MoveRequest,
    NewGame,
    RelativeSeat,
    SeatReply,
)
from regence.server.lobby.schemas import Step
from regence.server.schemas import TokenReply
from regence.server.services import Server
from regence.server.storage import games

router = APIRouter(prefix="/games", tags=["Games"])


@router.post("", status_code=HTTPStatus.CREATED)
async def create(
    wish: NewGame, server: Server, visitor: CurrentCaller, token: BearerToken
) -> SeatReply:
    """Open a game. With a session, it also goes into that person's list."""
    await server.accounts.check_name(wish.name)
    if wish.fen and wish.opponent == "computer":
        await fair_play.check(server.rooms, token, visitor.address, terms.build_game(wish)[0].board)
    return await server.games.open_game(wish, visitor)


@router.get("/{game}")
async def show(room: CurrentRoom, caller: CurrentCaller, server: Server) -> GameWithMoves:
    """The game, as far as the caller may know it."""
    async with server.rooms.locked(room):
        moves = views.moves_known(room, caller.sides)
        return {**views.game_state(room, caller.sides, server.clock), "moves": moves}


@router.get("/{game}/events", response_model=GameUpdate)
async def events(
    room: CurrentRoom, caller: CurrentCaller, server: Server, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """What a socket would send: the events after a number, and the state."""
    async with server.rooms.locked(room):
        update = views.update(room, caller.sides, after, server.clock)
    return Response(update, media_type="application/json")


@router.post("/{game}/join")
async def join(
    request: JoinRequest, room: CurrentRoom, caller: CurrentCaller, server: Server
) -> SeatReply:
    """Take the empty seat. An invitation works once."""
    await server.accounts.check_name(request.name)
    return await server.games.join(room, caller, request)


@router.post("/{game}/moves")
async def move(
    request: MoveRequest, room: CurrentRoom, caller: CurrentCaller, server: Server
) -> ActionResult:
    """Succeeds once the move is stored, and again if it is repeated."""
    return await server.games.move(room, caller, request)


@router.post("/{game}/actions")
async def act(
    request: ActionRequest, room: CurrentRoom, caller: CurrentCaller, server: Server
) -> ActionResult:
    """Anything but a move. A spectator with a session may chat."""
    return await server.games.act(room, caller, request)


@router.post("/{game}/hint")
async def hint(
    room: CurrentRoom, caller: CurrentCaller, server: Server, token: BearerToken
) -> Step:
    """Against the computer, or on a shared screen."""
    if caller.sides and room.is_casual and not room.game.rules.kriegspiel:
        await fair_play.check(server.rooms, token, caller.address, room.game.board)
    return await server.games.hint(room, caller)


@router.post("/{game}/invitations", status_code=HTTPStatus.CREATED)
async def invite(
    room: CurrentRoom, caller: CurrentCaller, server: Server, seat: RelativeSeat = "opponent"
) -> Invitation:
    """Another invitation to an empty seat."""
    return await server.games.invite(room, caller, seat)


@router.post("/{game}/tokens", status_code=HTTPStatus.CREATED)
async def personal_link(room: CurrentRoom, caller: CurrentCaller, server: Server) -> TokenReply:
    """A personal link: another token for the caller's seat, which outlives their session."""
    return {"token": await server.games.create_personal_link(room, caller)}


@router.post("/{game}/holders", status_code=HTTPStatus.NO_CONTENT)
async def recover(
    request: ClaimSeatRequest,
    room: CurrentRoom,
    caller: CurrentCaller,
    person: CurrentPerson,
    server: Server,
) -> None:
    """Let the session's person hold the seat of a token too, for as long as that is valid."""
    await server.games.claim_seat(room, caller, request.token, person)


@router.get("/{game}/boards")
async def boards(room: CurrentRoom, caller: CurrentCaller, server: Server) -> list[GameSummary]:
    """The games of its simul. Unless it is listed, only the one who gives it gets the others."""
    terms, is_host = room.terms, room.terms.host in caller.sides
    if not terms.simul:
        return []
    found = await server.store.read(partial(games.of_simul, simul=terms.simul))
    you = views.color_name(terms.host) if is_host else None
    return [it | {"you": you} for it in found if is_host or terms.listed or it["id"] == room.id]


@router.delete("/{game}", status_code=HTTPStatus.NO_CONTENT)
async def remove(game: str, server: Server, caller: CurrentCaller) -> None:
    """For the owner, or for a player whose game nobody else plays in. Ratings stay as they are."""
    server.rate_limiter.spend("deletions", caller.address)
    await server.store.erase(partial(delete_game, id=game))


@router.delete("/{game}/chat/{line}", status_code=HTTPStatus.NO_CONTENT)
async def remove_line(game: str, line: str, server: Server, caller: CurrentCaller) -> None:
    """For its author, or the owner. `line` is in the line's event."""
    server.rate_limiter.spend("deletions", caller.address)
    await server.store.erase(partial(delete_chat_line, game=game, line=line))


@router.get("/{game}/pgn", response_class=PlainTextResponse)
async def pgn(room: CurrentRoom, server: Server) -> Response:
    """With the clocks. Bughouse comes as BPGN, and Kriegspiel only once it is over."""
    async with server.rooms.locked(room):
        text = f"{export.pgn_game(room, server.settings.address)}\n\n"
    name = f"regence-{room.id}.{'bpgn' if room.other else 'pgn'}"
    attachment = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=attachment, media_type="application/x-chess-pgn; charset=utf-8")


@router.get("/{game}/replay")
async def replay(room: CurrentRoom, server: Server) -> GameReplay:
    """Every position in the order of time. Kriegspiel has one only once it is over."""
    async with server.rooms.locked(room):
        return export.build_replay(export.pgn_game(room, None))
