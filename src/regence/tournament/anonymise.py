"""Takes a person's name and facts out of a tournament, and leaves its results as they are."""

import re
from collections.abc import Callable
from dataclasses import replace

from regence import pgn
from regence.tournament import player_actions
from regence.tournament.entrants import Entrant
from regence.tournament.model import Player, Tournament
from regence.tournament.ratings.fide import k_factor

_EDIT = re.compile(r"(?P<name>.+?): changed (?P<changes>.+)")  # as `entering.edit` words it
_AFTER_IT = r"(\.$|\. The |[,;] | and )"  # what may follow one of the changes


def is_anonymous(player: Player) -> bool:
    return player.is_anonymous


def anonymise(event: Tournament, player: Player) -> None:
    """The rating stays, since the opponents' changes and performances rest on it.

    A club's event also keeps the K factor, so that its table still agrees with the roster.
    """
    before, name = player.entrant, player.stand_in
    team = before.team if event.regulations.system == "teams" else ""
    k = k_factor(before, event.year) if event.regulations.ratings == "club" else None
    player.entrant = Entrant(name, before.rating, team=team, k=k)
    renamed = _renaming(event, before.name, name)
    _rename_player_in_record(event, before.name, name)
    event.obstacle = renamed(event.obstacle)
    for _, _, pairing in event.pairings():
        if pairing.pgn and player.id in pairing.players:
            color = "White" if pairing.white == player.id else "Black"
            pairing.pgn = _without_player(renamed(pairing.pgn), color, name)
    event.record("", f"The name of {name} is removed.")
    if event.finished or player.left:
        return
    leave = player_actions.withdraw if event.rounds else player_actions.remove
    event.record("", leave(event, player))


def anonymise_arbiter(event: Tournament, name: str) -> None:
    stand_in = "A deleted arbiter"
    event.minutes = [replace(it, by=stand_in) if it.by == name else it for it in event.minutes]
    if all(player.name != name for player in event.players):
        _rewrite_record(event, _renaming(event, name, stand_in))


def _renaming(event: Tournament, old: str, new: str) -> Callable[[str], str]:
    """Another player's name may begin with this one, as "Ann Lee" does with "Ann"."""
    longer = [it.name for it in event.players if old in it.name and it.name != old]
    names = "|".join(map(re.escape, [*sorted(longer, key=len, reverse=True), old]))
    pattern = re.compile(rf"(?<!\w)(?:{names})(?!\w)")
    return lambda text: pattern.sub(lambda found: new if found[0] == old else found[0], text)


def _rename_player_in_record(event: Tournament, old: str, new: str) -> None:
    """From the latest line back, so as to follow the player through corrections of the name."""
    renamed, former = _renaming(event, old, new), {old}
    for at, minute in reversed(list(enumerate(event.minutes))):
        text = renamed(minute.text)
        if edit := _EDIT.fullmatch(minute.text):
            is_renaming = re.search(f"the name to {re.escape(old)}{_AFTER_IT}", edit["changes"])
            if is_renaming or edit["name"] == old:
                old, text = edit["name"], f"{new}: changed their details."
                renamed = _renaming(event, old, new)
                former.add(old)
        event.minutes[at] = replace(minute, text=text)
    # A game keeps the name that it began with, so later rulings may have a former one.
    for name in former - {player.name for player in event.players}:
        _rewrite_record(event, _renaming(event, name, new))
    call = re.compile(rf"({re.escape(new)} called the arbiter): .*", re.S)
    _rewrite_record(event, lambda text: call.sub(r"\1.", text))


def _rewrite_record(event: Tournament, rewritten: Callable[[str], str]) -> None:
    event.minutes = [replace(it, text=rewritten(it.text)) for it in event.minutes]


def _without_player(text: str, color: str, name: str) -> str:
    game = next(pgn.read_text(text))
    for tag in [tag for tag in game.headers if tag.startswith(color)]:
        del game.headers[tag]
    game.headers[color] = name
    return str(game)
