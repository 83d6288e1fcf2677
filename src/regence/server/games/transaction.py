"""`GameTransaction`: one change to a room, while it is being made."""

from functools import partial

from regence.board.piece import Color
from regence.laws import records
from regence.server.games.room import Room
from regence.server.storage import claims
from regence.server.storage.claims import Claim
from regence.server.storage.database import LogRow
from regence.server.storage.games import LogEntry
from regence.server.storage.store import WriteSet


class GameTransaction:
    """Whatever refuses must do so before it changes the room."""

    def __init__(
        self,
        room: Room,
        now: float,
        change: WriteSet | None = None,
        other: "GameTransaction | None" = None,
    ) -> None:
        # Another process's clock may be a little ahead.
        self.now = max(now, *(board.game._state.now / 1000 for board in room.boards))
        self.room, self.change = room, change or WriteSet()
        self.request: str | None = None  # to be stored with the next entry
        self.new_games: list[GameTransaction] = []  # new games, which are stored along with this
        self.begun_at, self.laws_before = room.entries, room.laws
        self.before = (room.empty_seat, room.game.turn, room.game.outcome())
        self._granted = False
        self.other: GameTransaction | None = other or (
            GameTransaction(room.other, now, self.change, self) if room.other else None
        )

    @property
    def boards(self) -> list["GameTransaction"]:
        return [self, self.other] if self.other else [self]

    @property
    def has_changed(self) -> bool:
        return any(transaction._has_changed() for transaction in self.boards)

    def _has_changed(self) -> bool:
        room = self.room
        return self._granted or room.entries > self.begun_at or len(room.game._events) > room.laws

    def note(self, kind: str, side: Color | None, body: object) -> None:
        self.log_events()
        self.room.absorb(self._logged(LogEntry(kind, side, body)))

    def log_events(self) -> None:
        """Log what has happened in the game."""
        for event in self.room.game._events[self.room.laws :]:
            self.room.absorb(
                self._logged(LogEntry("law", event.by, records.fields_of(event))), event
            )

    def grant(self, claim: Claim) -> None:
        self.room.claims[claim.holder, claim.side] = claim
        self.change.steps.append(partial(claims.grant, game=self.room.id, claim=claim))
        self._granted = True

    def _logged(self, entry: LogEntry) -> LogEntry:
        if self.request:
            entry, self.request = entry._replace(request=self.request), None
        place = (self.room.id, self.room.entries + 1)
        self.change.log_rows.append(
            LogRow(*place, entry.kind, entry.side, entry.request, entry.body)
        )
        return entry
