"""A tournament as it is stored. The field names here, and in the classes used, are the format."""

import time
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from regence.laws import records
from regence.tournament.entrants import Entrant
from regence.tournament.errors import TournamentError
from regence.tournament.migrations import tournament_from_version_1
from regence.tournament.regulations import MAX_ROUNDS, Regulations, checked
from regence.tournament.results import Bye, Result, is_forfeit

MAX_PLAYERS = 5000
MAX_MINUTES = 200_000


@dataclass(eq=False)
class Player:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    id: int  # for good
    number: int  # his start number, which a late entry may change
    entrant: Entrant
    byes: dict[int, Bye] = field(default_factory=dict)  # by round, past or to come
    joined: int = 1  # the first round that he could be paired in
    left: int | None = None  # the round from which he is withdrawn
    bonus: dict[int, float] = field(default_factory=dict)  # by round, in accelerated pairings
    member: int | None = None  # on the club's roster
    # Requested byes that do not count, since the player has withdrawn or the round is not held.
    dormant_byes: dict[int, Bye] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def stand_in(self) -> str:
        """In place of the name, once that is deleted."""
        return f"Deleted player {self.id}"

    @property
    def is_anonymous(self) -> bool:
        return self.name == self.stand_in

    def is_free_in(self, round: int) -> bool:
        return round not in self.byes and (self.left is None or round < self.left)


@dataclass(eq=False)
class Pairing:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    white: int | None  # None where a team has nobody
    black: int | None
    result: Result | None = None
    automatic: bool = False  # a forfeit that a withdrawal or an empty board has brought
    rated: bool = True
    game: str | None = None  # on the server
    pgn: str = ""  # of a game over the board
    # What each player scores for the pairing while the game has no result. TRF marks it with ?.
    adjourned: float | None = None

    @property
    def players(self) -> list[int]:
        return [id for id in (self.white, self.black) if id is not None]

    @property
    def has_begun(self) -> bool:
        return bool(self.game or (self.result and not self.automatic))

    @property
    def is_live(self) -> bool:
        return bool(self.game) and not self.result

    @property
    def is_played(self) -> bool:
        """Wholly or in part. A forfeit is not, even if the game was opened on the server."""
        if self.result:
            return not is_forfeit(self.result)
        return bool(self.game or self.pgn) or self.adjourned is not None

    def require_unplayed(self, place: str) -> None:
        if self.game or (self.result and not is_forfeit(self.result)):
            raise TournamentError(f"the game on {place} has begun, or has a result")


@dataclass
class Round:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    pairings: list[Pairing]  # by board; among teams, match after match
    matches: list[tuple[str, str]] = field(default_factory=list)  # the home team first


@dataclass(frozen=True)
class Separation:
    """Players who are not to meet."""

    players: tuple[int, ...]
    first: int
    last: int


@dataclass(frozen=True)
class Minute:
    at: float  # Unix time
    by: str
    text: str


@dataclass
class Tournament:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    id: str
    regulations: Regulations
    players: list[Player] = field(default_factory=list)  # in the order of rank
    teams: list[str] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    dates: dict[int, str] = field(default_factory=dict)  # by round, also of those to come
    paired_on: str = ""  # the day on which round 1 was paired
    separations: list[Separation] = field(default_factory=list)
    other_system: str = ""  # that an imported event was paired by, and that we cannot go on with
    finished: bool = False
    held: bool = False  # online, the next round waits for the staff
    obstacle: str = ""  # that kept it from starting by itself
    entered: int = 0  # the last id that was given out
    roster: str = ""  # on the command line, the club's file, from the folder of this one
    minutes: list[Minute] = field(default_factory=list)

    def __post_init__(self) -> None:
        """A file may have been edited by hand."""
        self.regulations, ids = checked(self.regulations), self.by_id()
        if len(ids) < len(self.players) or max(ids, default=0) > self.entered:
            raise TournamentError("the players' ids are not those that were given out")
        for number, round in enumerate(self.rounds, 1):
            seated = Counter(id for pairing in round.pairings for id in pairing.players)
            if any(id not in ids or count > 1 for id, count in seated.items()):
                raise TournamentError(f"round {number} has an unknown player, or one twice")
            if (
                round.matches
                and len(round.pairings) != len(round.matches) * self.regulations.boards
            ):
                raise TournamentError(f"round {number} does not have the boards of its matches")

    def by_id(self) -> dict[int, Player]:
        return {player.id: player for player in self.players}

    def player(self, id: int) -> Player:
        if player := next((it for it in self.players if it.id == id), None):
            return player
        raise TournamentError("that player is not in this tournament")

    def round(self, number: int) -> Round:
        if not 0 < number <= len(self.rounds):
            raise TournamentError(f"round {number} has not been paired")
        return self.rounds[number - 1]

    def pairing(self, round: int, board: int) -> Pairing:
        pairings = self.round(round).pairings
        if not 0 < board <= len(pairings):
            raise TournamentError(f"round {round} has no board {board}: it has {len(pairings)}")
        return pairings[board - 1]

    def pairings(self) -> Iterator[tuple[int, int, Pairing]]:
        """Each with its round and its board."""
        for number, round in enumerate(self.rounds, 1):
            for board, pairing in enumerate(round.pairings, 1):
                yield number, board, pairing

    def paired_players(self) -> set[int]:
        """The ids of those who have had an opponent or the pairing's bye."""
        seated = {id for _, _, pairing in self.pairings() for id in pairing.players}
        return seated | {it.id for it in self.players if "pairing" in it.byes.values()}

    def players_with_games(self) -> set[int]:
        """The ids of those who have played a game, or are playing one."""
        return {id for _, _, it in self.pairings() if it.is_played for id in it.players}

    @property
    def planned(self) -> int | None:
        """The number of rounds, if it is known."""
        rules = self.regulations
        if rules.system in ("swiss", "match"):
            return rules.rounds
        count = len(self.teams if rules.system == "teams" else self.players)
        return rules.cycles * (count - 1 + count % 2) if count > 1 else None

    @property
    def last_round(self) -> int:
        """No later round will be played."""
        return len(self.rounds) if self.finished else self.planned or MAX_ROUNDS

    @property
    def current(self) -> int:
        """The round that is being played, or was last; 0 before the first is paired."""
        if not self.regulations.is_all_paired_at_once:
            return len(self.rounds)
        return next((n for n, _, it in self.pairings() if not it.result), len(self.rounds))

    @property
    def date(self) -> str:
        """Of the start, if it is known."""
        return self.regulations.date or min(self.dates.values(), default="")

    def date_of(self, round: int) -> str:
        """As 2026-03-01, or empty if nobody has given it. Round 1 is on the day of the start."""
        return self.dates.get(round) or (self.regulations.date if round == 1 else "")

    @property
    def year(self) -> int:
        """It decides who is a junior, so it must not change once play has begun."""
        return int((self.date or self.paired_on or time.strftime("%Y"))[:4])

    def record(self, by: str, text: str) -> None:
        if len(self.minutes) >= MAX_MINUTES:
            raise TournamentError(f"its record is full, with {MAX_MINUTES:,} changes")
        self.minutes.append(Minute(round(time.time(), 1), by, text))

    def require_open(self) -> None:
        if self.finished:
            raise TournamentError("the tournament is finished: reopen it first")

    def require_places_kept(self, tiebreaks: Collection[str]) -> None:
        """For a correction on which these tie-breaks depend."""
        used = [code for code in self.regulations.breaks if code.split("/")[0] in tiebreaks]
        if self.finished and used:
            raise TournamentError(
                f"the tournament is finished, and this could change its places by {used[0]}:"
                " reopen it first"
            )

    def to_json(self) -> str:
        return records.dump("tournament", self)

    @classmethod
    def from_json(cls, text: str) -> "Tournament":
        return records.load("tournament", cls, text, tournament_from_version_1)
