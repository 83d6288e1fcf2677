"""`Room`: a game and all around it, as a fold over its log.

The kinds of entry are `law` (an event of `laws.Game`), `seat`, `rating`, `chat`, `plan`,
`listening` (to the spectators' chat), `pause` and `rematch` (offers of them, or refusals) and
`next`, which names the game that follows. A tournament adds `call` (for the arbiter), the arbiter's
`answer` or other `remark`, and `countdown`, which starts the time for a first move again. A
`correction` changes the result once the game is over, and an `arrival` shows who came to play.
"""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from regence.board.piece import COLORS, Color, side_name
from regence.collection.openings import Opening
from regence.laws import Bughouse, Event, Game, records
from regence.laws.appeals import Evaluate
from regence.laws.game_kinds import kind_of
from regence.server.games import conditional_moves
from regence.server.games.chat import Chat
from regence.server.games.corrections import Correction
from regence.server.games.feeds import EVERYONE, PLAYERS, Feeds
from regence.server.games.lag import LagQuota
from regence.server.games.presence import Audience
from regence.server.games.schemas import GameSummary
from regence.server.games.terms import Terms, conditions
from regence.server.storage.games import LogEntry, StoredGame
from regence.server.storage.presence import PublishedPresence


@dataclass(frozen=True)
class Seat:
    """It is stored, so its field names must stay."""

    name: str | None = None  # None while it is empty
    level: int | None = None  # the computer's
    account: str | None = None  # the id of the person who is rated for it
    rating: int | None = None
    score: float = 0  # in the earlier games of this pair
    since: float = 0  # when it was taken
    is_deleted: bool = False  # its player has been deleted, and their name with them


class Call(NamedTuple):
    side: Color
    text: str
    at: float


class Room:
    """Whoever reads or changes it holds `lock`, so that nobody sees what is not yet stored."""

    def __init__(self, id: str, stored: StoredGame, evaluate: Evaluate, now: float) -> None:
        self.id, self.evaluate = id, evaluate
        self.lock = asyncio.Lock()
        self.audience, self.last_used = Audience(now), now
        self.is_stale = False  # the database may have more
        self.is_dirty = False  # it has a change that the database may not have
        self.is_deleted = False
        self.other: Room | None = None  # the other board of bughouse, which shares the lock
        self.match: Bughouse | None = None
        self.restore(stored)
        self.lag = [LagQuota(control) for control in self.game.rules.controls]

    def restore(self, stored: StoredGame) -> None:
        self.terms = Terms(**stored.terms)
        start = Game.from_json(stored.start)
        self.game = Game.replay(start.start_board, start.rules, (), evaluate=self.evaluate)
        self.start_fen = start.start_board.root().fen()
        self.conditions = conditions(self.terms, start)
        self.time, self.speed = str(start.rules.time), start.rules.time.speed
        self.feeds = Feeds(start.start_board, start.rules)
        self.chat = Chat(self.feeds)
        self.variant = kind_of(start.start_board, start.rules).name
        self.seats, self.gains = [Seat(), Seat()], dict[Color, int]()
        self.plans: list[conditional_moves.Plan] = [[], []]
        self.requests: dict[str, str] = {}  # with the kind of each one's entry
        self.rematch: list[Color] = []  # who has asked
        self.pause: Color | None = None
        self.next: str | None = None
        self.call: Call | None = None  # that awaits the arbiter
        self.calls = [0, 0]
        self.correction: Correction | None = None
        self.countdown_from = 0.0
        self.arrived: set[Color] = set()
        self.summary: GameSummary | None = None  # kept by `views`, until the next entry
        self.opening: Opening | None = None  # likewise
        self.entries = self.laws = 0
        self.extend(stored)

    def extend(self, stored: StoredGame) -> None:
        """`stored` has only the entries that follow this room's."""
        for entry in stored.entries:
            event = records.event_from(entry.body) if entry.kind == "law" else None
            if event:
                self.game._replay(event)
            self.absorb(entry, event)
        self.claims = {(claim.holder, claim.side): claim for claim in stored.claims}
        self.updated, self.edition = stored.updated, stored.edition
        self.mark_stored(stored.revision, stored.keeper)

    def mark_stored(self, revision: int, keeper: str) -> None:
        self.revision, self.keeper = revision, keeper
        self.stored_counts = self.entries, self.laws

    def pair_with(self, other: "Room") -> None:
        """Again whenever either is restored."""
        self.other, other.other, other.lock = other, self, self.lock
        a, b = (self, other) if self.terms.letter == "A" else (other, self)
        self.match = other.match = Bughouse._of(a.game, b.game)

    def absorb(self, entry: LogEntry, event: Event | None = None) -> None:
        """The `event` of a `law` entry must already be in `game`."""
        side, body = bool(entry.side), entry.body
        self.entries, self.summary = self.entries + 1, None
        if self.other:
            self.other.summary = None  # its status depends on these seats
        if entry.request is not None:
            self.requests[entry.request] = event.kind if event else entry.kind
        if event:
            self.laws += 1
            self.feeds.law(event)
            self._advance_plans(event)
            if (
                event.kind == "pause"
                or (event.kind == "move" and event.by != self.pause)
                or event.ending
            ):
                self.pause = None
        elif entry.kind == "pause":
            self._note_pause(side, is_wanted=body)
        elif entry.kind == "seat":
            if self.seats[side].name is None:  # or else only the rating has changed
                self.feeds.tell(EVERYONE, "seat", side, f"{body['name']} has {side_name(side)}.")
            self.seats[side] = Seat(**body)
        elif entry.kind == "rating":
            self.gains[side] = body
        elif entry.kind == "chat":
            self.chat.add(entry.side, body)
        elif entry.kind == "listening":
            self.chat.set_listening(side, body)
        elif entry.kind == "plan":
            self.plans[side] = body
        elif entry.kind == "rematch":
            self.rematch = [*self.rematch, side] if body else []
            deed = "offers a rematch" if body else "calls off the rematch"
            self.feeds.tell(EVERYONE, "rematch", side, f"{side_name(side)} {deed}.")
        elif entry.kind == "next":
            self.next, self.rematch = body, []
        elif entry.kind == "call":
            self.call = Call(side, **body)
            self.calls[side] += 1
            self.feeds.tell(
                PLAYERS, "call", side, f"{side_name(side)} calls the arbiter: {body['text']}"
            )
        elif entry.kind == "correction":
            self.correction = Correction(**body) if body else None
            text = body["reason"] if body else "The arbiter restores the result of the game."
            self.feeds.tell(EVERYONE, "correction", None, text)
        elif entry.kind == "answer":
            self.call = None
            self.feeds.tell(PLAYERS, "answer", None, body)
        elif entry.kind == "remark":
            self.feeds.tell(PLAYERS, "remark", None, body)
        elif entry.kind == "arrival":
            self.arrived.add(side)
        elif entry.kind == "countdown":
            self.countdown_from = body

    def _advance_plans(self, event: Event) -> None:
        for side in COLORS:
            if event.plies and self.plans[side]:
                text = "Your conditional moves are cancelled, because moves were taken back."
                self.feeds.tell((side,), "plan", None, text)
        self.plans = conditional_moves.after(self.plans, event)

    def _note_pause(self, side: Color, *, is_wanted: bool) -> None:
        who = side_name(side)
        if is_wanted:
            self.feeds.tell(EVERYONE, "pause request", side, f"{who} asks for a pause.")
        else:
            deed = "no longer asks for a pause" if side == self.pause else "declines the pause"
            self.feeds.tell(EVERYONE, "pause refusal", side, f"{who} {deed}.")
        self.pause = side if is_wanted else None

    @property
    def result(self) -> str:
        """As it stands, which is not always as the game ended."""
        return self.correction.result if self.correction else self.game.result()

    @property
    def empty_seat(self) -> Color | None:
        return next((side for side in COLORS if self.seats[side].name is None), None)

    @property
    def boards(self) -> tuple["Room", ...]:
        """This room, and any that changes along with it."""
        return (self, self.other) if self.other else (self,)

    @property
    def is_waiting(self) -> bool:
        """For a player, at any of its boards."""
        return any(room.empty_seat is not None for room in self.boards)

    @property
    def computers(self) -> tuple[Color, ...]:
        return tuple(side for side in COLORS if self.seats[side].level)

    @property
    def is_casual(self) -> bool:
        """Nobody else could mind a hint or a second try."""
        return self.terms.opponent in ("computer", "shared")

    @property
    def deleted_side(self) -> Color | None:
        return next((side for side in COLORS if self.seats[side].is_deleted), None)

    @property
    def may_have_sequel(self) -> bool:
        """Whether a rematch or a second try can follow, once it is over."""
        is_short = any(board.deleted_side is not None for board in self.boards) or self.is_waiting
        return not (is_short or self.terms.simul or self.terms.tournament)

    def sides_of(self, holder: str | None) -> tuple[Color, ...]:
        """For a token's hash, or a person's id."""
        held = (self.claims.get((holder or "", side)) for side in COLORS)
        return tuple(claim.side for claim in held if claim and claim.kind != "invitation")

    def is_present(self, side: Color) -> bool:
        return side in self.computers or self.audience.has(side)

    @property
    def listed(self) -> str | None:
        """What the lobby may list, while a player is here. Bughouse goes by its board A."""
        terms = self.terms
        may_be = terms.listed or terms.opponent == "anyone" or terms.tournament
        if not (may_be and any(watcher.sides for watcher in self.audience.watchers)):
            return None
        return min(self.boards, key=lambda board: board.terms.letter).id

    def presence(self) -> PublishedPresence | None:
        audience = self.audience
        if self.is_deleted or not (audience.watchers or audience.addresses):
            return None
        return PublishedPresence(audience.here(), self.listed, sorted(audience.addresses))


def build_rooms(boards: dict[str, StoredGame], evaluate: Evaluate, now: float) -> list[Room]:
    """One room, or the two of bughouse."""
    rooms = [Room(id, stored, evaluate, now) for id, stored in boards.items()]
    for other in rooms[1:]:
        rooms[0].pair_with(other)
    return rooms
