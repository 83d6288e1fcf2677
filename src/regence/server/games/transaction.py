"""`Draft`: one change to a room, while it is being made."""

from functools import partial

from regence.board.piece import Color
from regence.laws import records
from regence.server.games.room import Room
from regence.server.storage import claims
from regence.server.storage.claims import Claim
from regence.server.storage.database import Logged
from regence.server.storage.games import Entry
from regence.server.storage.store import Change


class Draft:
    """Whatever refuses must do so before it changes the room."""

    def __init__(
        self, room: Room, now: float, change: Change | None = None, other: "Draft | None" = None
    ) -> None:
        # Another process's clock may be a little ahead.
        self.now = max(now, *(board.game._state.now / 1000 for board in room.boards))
        self.room, self.change = room, change or Change()
        self.request: str | None = None  # to be stored with the next entry
        self.offspring: list[Draft] = []  # new games, which are stored along with this
        self.begun_at, self.laws_before = room.entries, room.laws
        self.before = (room.empty_seat, room.game.turn, room.game.outcome())
        self._granted = False
        self.other: Draft | None = other or (
            Draft(room.other, now, self.change, self) if room.other else None
        )

    @property
    def boards(self) -> list["Draft"]:
        return [self, self.other] if self.other else [self]

    @property
    def has_changed(self) -> bool:
        return any(draft._has_changed() for draft in self.boards)

    def _has_changed(self) -> bool:
        room = self.room
        return self._granted or room.entries > self.begun_at or len(room.game._events) > room.laws

    def note(self, kind: str, side: Color | None, body: object) -> None:
        self.catch_up()
        self.room.absorb(self._logged(Entry(kind, side, body)))

    def catch_up(self) -> None:
        """Log what has happened in the game."""
        for event in self.room.game._events[self.room.laws :]:
            self.room.absorb(self._logged(Entry("law", event.by, records.fields_of(event))), event)

    def grant(self, claim: Claim) -> None:
        self.room.claims[claim.holder, claim.side] = claim
        self.change.steps.append(partial(claims.grant, game=self.room.id, claim=claim))
        self._granted = True

    def _logged(self, entry: Entry) -> Entry:
        if self.request:
            entry, self.request = entry._replace(request=self.request), None
        place = (self.room.id, self.room.entries + 1)
        self.change.entries.append(
            Logged(*place, entry.kind, entry.side, entry.request, entry.body)
        )
        return entry
