"""Keeps a request from an outdated page from undoing what another official has done."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from regence.server.errors import conflict
from regence.server.play.room import Room
from regence.server.tournaments import messages as asked
from regence.server.tournaments.director import Amendment
from regence.tournament.model import Tournament
from regence.tournament.regulations import Regulations, checked
from regence.tournament.results import shown
from regence.tournament.teams import fixtures_of

Form = TypeVar("Form")

_FOR_THE_ARBITER = (
    "pause", "resume", "appeal", "increment request", "postponement", "rejection", "increment",
    "wind back", "offence", "clock",
)  # fmt: skip


def require_current(amendment: Amendment, wish: asked.Wish) -> None:
    """A request may say what its sender saw. It is refused if that is no longer so."""
    event, head = amendment.event, amendment.head
    if isinstance(wish, asked.OnBoard):
        _require_same_board(event, wish)
    elif isinstance(wish, asked.LineUp):
        if wish.before not in (None, _line_up(event, wish.round, wish.team)):
            raise conflict(f"Someone has changed the line-up of {wish.team}. Look at it again.")
    elif isinstance(wish, asked.AtRevision) and wish.revision not in (None, head.revision):
        raise conflict("The tournament has just changed, so nothing was done. Look at it again.")


def _require_same_board(event: Tournament, wish: asked.OnBoard) -> None:
    pairing = event.pairing(wish.round, wish.board)
    if wish.players not in (None, pairing.players):
        raise conflict("The pairings have changed. Look at that board again.")
    if wish.game not in (None, pairing.game or ""):
        raise conflict("The game on that board has changed. Look at it again.")
    is_repeated = isinstance(wish, asked.Score) and wish.result == pairing.result
    if wish.before not in (None, pairing.result or "*") and not is_repeated:
        now = f"the result {shown(pairing.result)}" if pairing.result else "no result"
        raise conflict(f"Board {wish.board} now has {now}, so nothing was done. Look at it again.")


def _line_up(event: Tournament, round: int, team: str) -> list[int | None]:
    return [
        pairing.white if color == (team == fixture.teams[0]) else pairing.black
        for fixture in fixtures_of(event, round)
        if team in fixture.teams
        for pairing, color in fixture.boards
    ]


def regulations_after(event: Tournament, wish: asked.Regulate) -> Regulations:
    """Only what the sender has changed is changed, if the request says what they began with."""
    if wish.before is None:
        return wish.regulations
    return _merged(checked(wish.before), checked(wish.regulations), event.regulations, "")


def _merged(before: Form, wished: Form, current: Form, name: str) -> Form:
    if wished == before:
        return current
    if current in (before, wished):
        return wished
    if not is_dataclass(current) or isinstance(current, type):
        raise conflict(
            f"Someone else has changed the {name} meanwhile, so nothing was saved."
            " Save again to replace their change with yours."
        )
    parts: dict[str, Any] = {}
    for field in fields(current):
        old, new, stored = (getattr(form, field.name) for form in (before, wished, current))
        parts[field.name] = _merged(old, new, stored, name or field.name.replace("_", " "))
    return replace(current, **parts)


def incidents(room: Room) -> int:
    """How many calls, appeals and rulings a game has had."""
    return sum(room.calls) + sum(event.kind in _FOR_THE_ARBITER for event in room.game._events)


def require_same_game(room: Room, ruling: asked.Ruling) -> None:
    """Two arbiters who both attend to one call must not both penalise it."""
    if ruling.incidents not in (None, incidents(room)):
        raise conflict(
            "There has been another call or ruling on this board, so nothing was done."
            " Look at it again."
        )
    if ruling.ply not in (None, len(room.game.board.move_stack)):
        raise conflict("The position has changed, so nothing was done. Look at it again.")
