"""The analysis board: its socket to the engine, and games in and out. See docs/api.md."""

from contextlib import suppress
from http import HTTPStatus
from itertools import islice

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from regence.collection.tag_values import title_of
from regence.pgn import Game, Issue
from regence.server.access.enforcement import CurrentCaller, CurrentRoom
from regence.server.analysis import trees
from regence.server.analysis.schemas import Draft, Export, Pasted, Titles, Tree
from regence.server.analysis.session import Consultation
from regence.server.books.routes import PAGE
from regence.server.errors import as_sentence, invalid
from regence.server.games import export as score_sheets
from regence.server.games.socket import MAX_SOCKETS
from regence.server.services import Server
from regence.study.pasted_input import games_in

router = APIRouter(tags=["Analysis"])


@router.post("/trees")
async def read(pasted: Pasted, server: Server, visitor: CurrentCaller) -> Tree | Titles:
    """A game or a position with its variations; or the titles, if there is a choice."""
    server.rate_limiter.spend("trees", visitor.address, 1 + 10 * (len(pasted.text) // PAGE))

    def read() -> Tree | Titles:
        issues: list[Issue] = []
        text = pasted.text.encode(errors="replace")
        games = list(islice(games_in(text, issues.append, pasted.variant), pasted.game))
        if not games:
            why = f" {as_sentence(issues[0].message)}" if issues else ""
            raise invalid(f"There is no game or position in it.{why}")
        if len(games) < (pasted.game or 1):
            raise invalid(f"The last game in it is number {len(games)}.")
        if len(games) > 1 and not pasted.game:
            return {"titles": list(map(title_of, games))}
        return trees.tree_of(games[-1])

    return await server.pools.run(read)


@router.get("/games/{game}/tree")
async def tree(room: CurrentRoom, server: Server) -> Tree:
    """Kriegspiel has one only once it is over, and bughouse has none."""
    async with server.rooms.locked(room):
        game = score_sheets.pgn_game(room, server.settings.address)
    if not isinstance(game, Game):
        raise invalid("Bughouse cannot be analysed on one board, but it can be replayed.")
    return trees.tree_of(game)


@router.post("/trees/pgn")
async def export(draft: Draft, server: Server, visitor: CurrentCaller) -> Export:
    server.rate_limiter.spend("trees", visitor.address, 1 + len(draft.nodes) // 100)
    return {"pgn": await server.pools.run(lambda: f"{trees.game_from(draft)}\n")}


@router.websocket("/analysis")
async def consult(socket: WebSocket, server: Server) -> None:
    server.open_sockets += 1
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.accept()
            if server.open_sockets > MAX_SOCKETS:
                await socket.close(4000 + HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                await Consultation(socket, server).run()
    finally:
        server.open_sockets -= 1
