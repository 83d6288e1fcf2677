"""Tells players of the games that wait for them, whichever page they are on."""

import time
from functools import partial

from regence.server.storage import tournaments
from regence.server.tournaments import games
from regence.server.tournaments.schemas import OwnEntry, OwnGame
from regence.server.tournaments.service import Director

_DORMANT = 86_400  # seconds with no change


async def entries_of(director: Director, person: str) -> list[OwnEntry]:
    found: list[OwnEntry] = []
    heads = await director.store.read(partial(tournaments.being_played_by, person=person))
    for head, player, updated in heads:
        event = await director.event(head)
        if player not in event.by_id():
            continue
        game = None
        if live := games.live_pairing(event, player):
            game = await _own_game(director, live.game or "", is_white=live.white == player)
        found.append(
            {
                "id": head.id,
                "name": event.regulations.name,
                "game": game,
                "is_dormant": updated < time.time() - _DORMANT,
            }
        )
    return found


async def _own_game(director: Director, id: str, *, is_white: bool) -> OwnGame | None:
    """It is read from the lists, since asking for the game would count as coming to the board."""
    summary = await director.store.read(partial(tournaments.summary_of, game=id))
    if summary is None or summary["status"] == "over":
        return None
    has_moved = summary["ply"] >= (1 if is_white else 2)
    return {"id": id, "speed": summary["speed"], "has_moved": has_moved}
