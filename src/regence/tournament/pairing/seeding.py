"""The order of the players, and their start numbers."""

import secrets

from regence.support.text import folded
from regence.tournament.entrants import TITLES
from regence.tournament.model import Player, Tournament


def _rank(player: Player) -> tuple[int, int, str]:
    """FIDE's order: by rating, title and name."""
    who = player.entrant
    return -(who.rating or 0), (*TITLES[:8], who.title).index(who.title), folded(who.name)


def seed(event: Tournament) -> None:
    """Give out the start numbers, before the first round."""
    order = event.regulations.seeding
    if order == "lots":
        secrets.SystemRandom().shuffle(event.players)
    else:
        event.players.sort(key=_rank if order == "rating" else lambda player: (player.id, 0, ""))
    renumber(event)


def reseed(event: Tournament) -> None:
    """After a change to the entries. Lots that were drawn stand, as does all once play begins."""
    if not event.rounds and event.regulations.seeding != "lots":
        seed(event)


def renumber(event: Tournament) -> None:
    if event.regulations.system == "teams":
        if not event.rounds:
            present = {player.entrant.team for player in event.players}
            event.teams = [team for team in event.teams if team in present]
        event.players.sort(key=lambda player: event.teams.index(player.entrant.team))
    for number, player in enumerate(event.players, 1):
        player.number = number


def merge(event: Tournament, new: list[Player]) -> None:
    """The others keep their order, though a rating may have been corrected since."""
    waiting = sorted(new, key=_rank, reverse=True) if event.regulations.seeding == "rating" else []
    merged, rest = [], new * (not waiting)
    for player in event.players:
        while waiting and _rank(waiting[-1]) < _rank(player):
            merged.append(waiting.pop())
        merged.append(player)
    event.players = merged + waiting[::-1] + rest
