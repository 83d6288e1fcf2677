"""Keeps a request from an outdated page from undoing what another official has done."""

from dataclasses import fields, is_dataclass, replace
from http import HTTPStatus
from typing import Any, TypeVar

from regence.server.errors import ApiError, conflict
from regence.server.games.room import Room
from regence.server.tournaments import schemas as asked
from regence.server.tournaments.service import Amendment
from regence.tournament.entrants import Entrant, entrant_from_typed, is_respelling
from regence.tournament.errors import listed
from regence.tournament.model import Tournament
from regence.tournament.pairing.teams import fixtures_of
from regence.tournament.regulations import Regulations, checked
from regence.tournament.results import BYE_NAMES, shown

Form = TypeVar("Form")

_FACT_NAMES = {"born": "date of birth", "fide_id": "FIDE ID", "k": "K factor"}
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
    elif isinstance(wish, asked.Edit):
        require_same_facts(event.player(wish.player).entrant, wish)
    elif isinstance(wish, asked.Substitute):
        if wish.before not in (None, name := event.player(wish.player).name):
            raise _now_somebody_else(name)
    elif isinstance(wish, asked.GiveBye):
        bye = event.player(wish.player).byes.get(wish.round)
        if wish.before not in (None, bye or "none") and wish.bye != bye:
            now = f"a {BYE_NAMES[bye]}" if bye else "no bye"
            raise conflict(
                f"That player now has {now} in round {wish.round}, so nothing was done."
                " Look at it again."
            )
    elif isinstance(wish, asked.SetDate):
        date = event.date_of(wish.round)
        if wish.before not in (None, date) and wish.date != date:
            raise _changed_meanwhile(f"the date of round {wish.round} to {date or 'none'}")
    elif isinstance(wish, asked.AtRevision) and wish.revision not in (None, head.revision):
        raise conflict("The tournament has just changed, so nothing was done. Look at it again.")


def require_same_facts(current: Entrant, wish: asked.Correction) -> None:
    """Of an entry or a member. Two officials may change different facts at once."""
    old_name = wish.before.get("name", current.name)
    if "name" not in wish.facts and not is_respelling(old_name, current.name):
        raise _now_somebody_else(current.name)
    changes = []
    for fact, wished in wish.facts.items():
        value = getattr(current, fact)
        now = "" if value is None else str(value)
        if now not in (wish.before.get(fact, now), wished):
            changes.append(f"the {_FACT_NAMES.get(fact, fact)} to {now or 'none'}")
    if changes:
        raise _changed_meanwhile(listed(changes, len(changes)))
    if wish.only_spelling:
        new = entrant_from_typed({str(fact): it for fact, it in wish.facts.items()}, current)
        if not is_respelling(current.name, new.name):
            doubt = f"{new.name} may be somebody other than {current.name}, so nothing was saved."
            raise ApiError(HTTPStatus.CONFLICT, doubt, field="only_spelling")


def _now_somebody_else(name: str) -> ApiError:
    return conflict(f"This player is now {name}, so nothing was done. Look at it again.")


def _changed_meanwhile(what: str) -> ApiError:
    return conflict(
        f"Someone else has changed {what} meanwhile, so nothing was saved."
        " Save again to replace their change with yours."
    )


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
        raise _changed_meanwhile(f"the {name}")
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
