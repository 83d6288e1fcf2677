"""A member of a club, and how their club rating came about."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from regence.tournament.entrants import Entrant

BY_HAND = ""  # in place of an event's id
_ESTABLISHED = 30  # games, that a rating is taken to rest on if its list gives no number


@dataclass(frozen=True)
class RatingChange:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    event: str  # the id of a finished tournament, or `BY_HAND`
    gain: int
    games: int = 0
    is_in_order: bool = True  # version 1 did not keep the order of a member's events


@dataclass(eq=False)
class Member:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    id: int  # it never changes, and is never given to another member
    entrant: Entrant  # its rating is the one that they brought, such as FIDE's
    start: int
    history: list[RatingChange] = field(default_factory=list)  # the oldest first
    brought_by: str = ""  # the id of an event, while nothing else has named this member

    @property
    def code(self) -> str:
        """The id as people type it, which is not mistaken for a place in the list."""
        return f"M{self.id}"

    @property
    def rating(self) -> int:
        return self.start + sum(it.gain for it in self.history)

    @property
    def games(self) -> int:
        return sum(it.games for it in self.history)

    @property
    def all_games(self) -> int:
        """With those that the rating rested on when the member joined."""
        if self.entrant.games is not None:
            return self.entrant.games + self.games
        return self.games if self.entrant.rating is None else _ESTABLISHED + self.games

    @property
    def as_listed(self) -> Entrant:
        """With the club's own rating, and all the games that it rests on."""
        return replace(self.entrant, rating=self.rating, games=self.all_games)

    def rating_before(self, event: str) -> int | None:
        """For an event that has never been finished, that is the present rating."""
        if not self._is_in_order(event):
            return None
        return self.start + sum(it.gain for it in self.history[: self._place_of(event)])

    def set_rating(self, rating: int, before: str | None = None) -> None:
        """Now, or `before` an event. What that event and later ones gained still counts."""
        if before is not None and not self._is_in_order(before):
            others = (it.gain for it in self.history if it.event != before)
            if rating in accumulate(others, initial=self.start):
                return  # the member has had that rating, so only the entry was out of date
        place = len(self.history) if before is None else self._place_of(before)
        step = rating - self.start - sum(it.gain for it in self.history[:place])
        if place == 0:
            self.start += step
        elif step:
            self.history.insert(place, RatingChange(BY_HAND, step))

    def count(self, change: RatingChange) -> None:
        """An event that is rated again keeps its place in the history."""
        place = self._place_of(change.event)
        is_in_order = self._is_in_order(change.event)
        self.history[place : place + 1] = [replace(change, is_in_order=is_in_order)]

    def suspend(self, event: str) -> None:
        """A reopened event counts for nothing, but keeps its place until it is finished again."""
        if self._place_of(event) < len(self.history):
            self.count(RatingChange(event, 0))

    def forget(self, event: str) -> None:
        self.history = [it for it in self.history if it.event != event]

    def _is_in_order(self, event: str) -> bool:
        return all(it.is_in_order for it in self.history if it.event == event)

    def _place_of(self, event: str) -> int:
        places = (at for at, it in enumerate(self.history) if it.event == event)
        return next(places, len(self.history))
