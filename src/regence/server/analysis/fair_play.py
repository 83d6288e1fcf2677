"""Keeps the engine from the players of a game between people, unless they agreed to it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from regence.board.board import Board
from regence.laws.game_kinds import kind_named
from regence.server.errors import forbidden
from regence.server.games import views
from regence.server.games.presence import address_hash
from regence.server.games.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.schemas import GameSummary
from regence.server.storage import games, presence
from regence.server.tokens import hash_token

_OWN_PATH = 10  # half-moves, after which a game is no longer just any opening
_USUAL = Board().board_fen()


async def check(rooms: RoomRegistry, token: str | None, address: str, board: Board) -> set[int]:
    """Refuses the line that `board` holds, or returns the half-moves of it that must not be judged.

    A player is known by his token. Others may share his address, so that counts only once the
    game has a path of its own.
    """
    held = (
        await rooms.store.read(partial(games.played_by, hashed=hash_token(token))) if token else []
    )
    stakes = [game for terms, game in held if _is_at_stake(terms)]
    for room in await _played_from(rooms, address):
        if _is_at_stake(vars(room.terms)) and not room.game.rules.kriegspiel:
            game = await _as_it_stands(rooms, room)
            stakes += [game] * (game["status"] == "playing" and game["ply"] >= _OWN_PATH)
    line, withheld = _placements(board) if stakes else [], set[int]()
    for game in stakes:
        if game["variant"].startswith("kriegspiel"):
            # An answer that depended on the hidden position would give it away.
            is_refused = game["ply"] > 0 and game["speed"] not in ("untimed", "correspondence")
        else:
            fen = game["fen"] or (await _as_it_stands(rooms, await rooms.get(game["id"])))["fen"]
            live = Board(fen or "", variant=kind_named(game["variant"]).variant)
            if game["ply"] == 0 and live.board_fen() == Board(variant=live.variant).board_fen():
                continue  # it is every game's start, and nothing of its own is at stake yet
            plies = {ply for ply, men in enumerate(line) if men == live.board_fen()}
            withheld |= plies
            is_near = any(_follows(it, board, 2) for it in (live, live.mirror()))
            is_refused = is_near and line[-1] != _USUAL
            is_refused |= game["ply"] >= _OWN_PATH and (bool(plies) or _follows(board, live, 1))
        if is_refused:
            # It names nobody, since a stranger may share a player's address.
            raise forbidden(
                "This game is still being played, so the engine cannot help with it."
                " In advanced chess it may."
            )
    return withheld


async def _played_from(rooms: RoomRegistry, address: str) -> list[Room]:
    mark = address_hash(address)
    ids = {room.id for room in rooms if mark in room.audience.addresses}
    if rooms.peers.is_shared:
        ids.update(await rooms.store.read(partial(presence.played_from, address=mark)))
    found = []
    for id in ids:
        with suppress(games.GameNotFound):
            room = rooms.cached(id)
            found.append(room if room and not room.is_stale else await rooms.get(id))
    return found


def _is_at_stake(terms: dict[str, Any]) -> bool:
    return terms["opponent"] in ("friend", "anyone", "paired") and not terms.get("advanced")


async def _as_it_stands(rooms: RoomRegistry, room: Room) -> GameSummary:
    """With the position, though a player is blindfold: the moves of such a game are public."""
    async with rooms.locked(room):
        game = views.game_summary(room)
        return game if game["fen"] else {**game, "fen": room.game.board.fen()}


def _placements(board: Board) -> list[str]:
    board, line = board.copy(), [board.board_fen()]
    for _ in board.move_stack:
        board.pop()
        line.append(board.board_fen())
    return line[::-1]


def _follows(earlier: Board, later: Board, plies: int) -> bool:
    """Whether the men can come to stand so. One man more or less is no disguise."""
    changed = len({square for square, _ in earlier.piece_map().items() ^ later.piece_map().items()})
    return changed <= 1 or (
        changed <= 4 * plies and later.board_fen() in _reachable(earlier.copy(stack=False), plies)
    )


def _reachable(board: Board, plies: int) -> Iterator[str]:
    for move in board.legal_moves if plies else ():
        board.push(move)
        yield board.board_fen()
        yield from _reachable(board, plies - 1)
        board.pop()
