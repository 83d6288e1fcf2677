"""A member of a club, and the history of their club rating."""

from dataclasses import dataclass, field, replace
from itertools import accumulate

from regence.tournament.entrants import Entrant

BY_HAND = ""  # in place of a tournament's id
_ASSUMED_GAMES = 30  # behind a rating, if its list gives no number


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

    id: int  # It never changes, and is never given to another member.
    entrant: Entrant  # Its rating is the one that the member brought, such as FIDE's.
    start: int  # the first club rating
    history: list[RatingChange] = field(default_factory=list)  # the oldest first
    brought_by: str = ""  # a tournament's id, while its entry is all that names this member

    @property
    def code(self) -> str:
        """The id as people type it, such as M7, so that it cannot be mistaken for a place."""
        return f"M{self.id}"

    @property
    def rating(self) -> int:
        return self.start + sum(change.gain for change in self.history)

    @property
    def games(self) -> int:
        return sum(change.games for change in self.history)

    @property
    def all_games(self) -> int:
        """The club's games, and those behind the rating that the member brought."""
        if self.entrant.games is not None:
            return self.entrant.games + self.games
        return self.games if self.entrant.rating is None else _ASSUMED_GAMES + self.games

    @property
    def as_listed(self) -> Entrant:
        """The member's facts, with the club's own rating and all the games behind it."""
        return replace(self.entrant, rating=self.rating, games=self.all_games)

    def rating_before(self, tournament_id: str) -> int | None:
        """The rating before a tournament, or None if the order of the history is unknown.

        For a tournament that has never been finished, it is the present rating.
        """
        if not self._is_in_order(tournament_id):
            return None
        return self.start + sum(
            change.gain for change in self.history[: self._index_of(tournament_id)]
        )

    def set_rating(self, rating: int, before: str | None = None) -> None:
        """Set the present rating, or the one `before` a tournament. Later changes still count."""
        if before is not None and not self._is_in_order(before):
            others = (change.gain for change in self.history if change.event != before)
            if rating in accumulate(others, initial=self.start):
                return  # The member has had that rating, so only the entry was out of date.
        index = len(self.history) if before is None else self._index_of(before)
        step = rating - self.start - sum(change.gain for change in self.history[:index])
        if index == 0:
            self.start += step
        elif step:
            self.history.insert(index, RatingChange(BY_HAND, step))

    def apply_change(self, change: RatingChange) -> None:
        """Add a change to the history. A tournament that is rated again keeps its place."""
        index = self._index_of(change.event)
        is_in_order = self._is_in_order(change.event)
        self.history[index : index + 1] = [replace(change, is_in_order=is_in_order)]

    def suspend(self, tournament_id: str) -> None:
        """Cancel a reopened tournament's change, but keep its place for when it is finished."""
        if self._index_of(tournament_id) < len(self.history):
            self.apply_change(RatingChange(tournament_id, 0))

    def forget(self, tournament_id: str) -> None:
        self.history = [change for change in self.history if change.event != tournament_id]

    def _is_in_order(self, tournament_id: str) -> bool:
        return all(change.is_in_order for change in self.history if change.event == tournament_id)

    def _index_of(self, tournament_id: str) -> int:
        places = (
            index for index, change in enumerate(self.history) if change.event == tournament_id
        )
        return next(places, len(self.history))
