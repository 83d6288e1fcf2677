"""Takes a person's name and facts out of a tournament, and leaves its results as they are."""

import re
from dataclasses import replace

from regence import pgn
from regence.tournament import entering
from regence.tournament.entrants import Entrant
from regence.tournament.model import Player, Tournament


def anonymise(event: Tournament, player: Player) -> None:
    """The rating stays, since the opponents' changes and performances rest on it."""
    before, name = player.entrant, f"Deleted player {player.id}"
    team = before.team if event.regulations.system == "teams" else ""
    player.entrant = Entrant(name, before.rating, team=team)
    _rename_in_record(event, before.name, name)
    for _, _, pairing in event.pairings():
        if pairing.pgn and player.id in pairing.players:
            color = "White" if pairing.white == player.id else "Black"
            pairing.pgn = _without_player(pairing.pgn, color, before.name, name)
    event.record("", f"{name} has left this server, and their name is removed.")
    if event.finished or player.left:
        return
    leave = entering.withdraw if event.rounds else entering.remove
    event.record("", leave(event, player))


def anonymise_arbiter(event: Tournament, name: str) -> None:
    stand_in = "A deleted arbiter"
    event.minutes = [replace(it, by=stand_in) if it.by == name else it for it in event.minutes]
    if all(player.name != name for player in event.players):
        _rename_in_record(event, name, stand_in)


def _renamed(text: str, old: str, new: str) -> str:
    return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", new, text)


def _rename_in_record(event: Tournament, old: str, new: str) -> None:
    """Another player's name may begin with this one, as "Ann Lee" does with "Ann"."""
    longer = [it.name for it in event.players if old in it.name and it.name != old]
    names = "|".join(map(re.escape, [*sorted(longer, key=len, reverse=True), old]))
    pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)")

    def rename(text: str) -> str:
        return pattern.sub(lambda found: new if found[0] == old else found[0], text)

    event.minutes = [replace(it, text=rename(it.text)) for it in event.minutes]
    event.obstacle = rename(event.obstacle)


def _without_player(text: str, color: str, old: str, new: str) -> str:
    game = next(pgn.read_text(_renamed(text, old, new)))
    for tag in [tag for tag in game.headers if tag.startswith(color)]:
        del game.headers[tag]
    game.headers[color] = new
    return str(game)
