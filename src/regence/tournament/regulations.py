"""What the organiser decides about an event."""

import datetime
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeAlias

from regence.board.errors import quote
from regence.laws import Rules, TimeControl
from regence.laws.game_kinds import kind_named
from regence.support.blanks import looks_blank
from regence.support.text import one_line
from regence.tournament.errors import TournamentError
from regence.tournament.results import Scoring
from regence.tournament.standings.tiebreaks import USUAL, tiebreaks_named

MAX_ROUNDS = 120
MAX_BOARDS = 200
LONGEST_TEXT = 200
_LONGEST_WAIT = 60 * 86_400

System: TypeAlias = Literal["swiss", "round-robin", "match", "teams"]
Order: TypeAlias = Literal["rating", "listed", "lots"]
Ratings: TypeAlias = Literal["fide", "club"]

SYSTEM_NAMES = {
    "swiss": "Swiss", "round-robin": "Round robin", "match": "Match", "teams": "Team match",
}  # fmt: skip
# Once a round is paired, these would change what has already happened.
FIXED = ("system", "cycles", "boards", "variant", "order", "first_color", "online", "ratings")


@dataclass(frozen=True, kw_only=True)
class Regulations:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    name: str
    system: System = "swiss"
    rounds: int | None = None  # of a Swiss or a match; None goes on until it is finished
    cycles: int = 1  # how often all meet all, in a round robin or among teams
    boards: int = 4  # of a team
    variant: str = "standard"
    time: str = ""
    order: Order | None = None  # of the start numbers; None is the usual one for the system
    first_color: Literal["white", "black"] = "white"  # of number 1, in round 1
    scoring: Scoring = field(default_factory=Scoring)
    tiebreaks: tuple[str, ...] | None = None  # likewise
    ratings: Ratings = "fide"
    mixed_federations: bool = True  # False exempts norms from the rules on federations
    place: str = ""
    federation: str = ""
    date: str = ""  # of the start: 2026-03-01
    chief_arbiter: str = ""

    online: bool = False
    interval: int | None = 60  # seconds between rounds; None waits for the organiser
    default_time: int = 300  # seconds for a first move

    @property
    def seeding(self) -> Order:
        return self.order or ("listed" if self.system in ("match", "teams") else "rating")

    @property
    def breaks(self) -> tuple[str, ...]:
        return USUAL.get(self.system, ()) if self.tiebreaks is None else self.tiebreaks

    @property
    def is_all_paired_at_once(self) -> bool:
        return self.system in ("round-robin", "match")

    @property
    def title(self) -> str:
        is_double = self.system == "round-robin" and self.cycles == 2
        return "Double round robin" if is_double else SYSTEM_NAMES[self.system]


def date_from(text: str) -> str:
    """As it is stored. An empty text is no date."""
    try:
        return text and datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        raise TournamentError(f"{quote(text)} is no date: write it as 2026-03-01") from None


def checked(wish: Regulations) -> Regulations:
    """With each thing spelt as it is stored."""
    texts: dict[str, Any] = {
        it.name: one_line(value)
        for it in fields(wish)
        if isinstance(value := getattr(wish, it.name), str)
    }
    wish = replace(wish, **texts)
    kind = kind_named(wish.variant)
    for is_wrong, reason in (
        (looks_blank(wish.name), "a tournament needs a name"),
        *(
            (
                len(text) > LONGEST_TEXT,
                f"the {name.replace('_', ' ')} has at most {LONGEST_TEXT} characters",
            )
            for name, text in texts.items()
        ),
        (kind.name == "bughouse", "bughouse has four players, and a tournament pairs two"),
        (
            wish.rounds is not None and not 0 < wish.rounds <= MAX_ROUNDS,
            f"there are from 1 to {MAX_ROUNDS} rounds",
        ),
        (wish.system == "match" and not wish.rounds, "say how many rounds the match has"),
        (not 0 < wish.cycles <= 20, "all may meet all from 1 to 20 times"),
        (not 0 < wish.boards <= MAX_BOARDS, f"a team has from 1 to {MAX_BOARDS} boards"),
        (not 0 <= (wish.interval or 0) <= _LONGEST_WAIT, "rounds are at most 60 days apart"),
        (
            not 0 < wish.default_time <= _LONGEST_WAIT,
            "the time for a first move is from 1 second to 60 days",
        ),
        (len(wish.federation) not in (0, 3), "write the federation as FIDE does, such as ENG"),
    ):
        if is_wrong:
            raise TournamentError(reason)
    if wish.online:
        Rules(time=TimeControl.parse(wish.time or "-"))  # elsewhere it is only printed
    return replace(
        wish,
        variant=kind.name,
        date=date_from(wish.date),
        federation=wish.federation.upper(),
        rounds=wish.rounds if wish.system in ("swiss", "match") else None,
        tiebreaks=wish.tiebreaks and tiebreaks_named(wish.tiebreaks),
    )
