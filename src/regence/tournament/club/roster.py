"""A club's roster, with ratings of its own: FIDE's sums, but with no floor."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from regence.board.errors import quote
from regence.laws import records
from regence.support.caching import cached_property
from regence.tournament.club.members import Member, RatingChange
from regence.tournament.entrants import (
    MAX_NAMESAKES,
    Entrant,
    changes_between,
    entrant_from_typed,
    remark_on_birth,
)
from regence.tournament.entries.private_details import require_public_changes
from regence.tournament.entries.reader import EntryList
from regence.tournament.errors import Faults, TournamentError, listed
from regence.tournament.migrations import club_from_version_1
from regence.tournament.model import Player, Tournament
from regence.tournament.ratings import fide
from regence.tournament.regulations import Ratings
from regence.tournament.standings.player_rounds import outings_of

FIRST_RATING = 1000  # of a newcomer who brings none
MAX_MEMBERS = 20_000


@dataclass
class Club:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    members: list[Member] = field(default_factory=list)
    admitted: int = 0  # the last id that was given out

    def __post_init__(self) -> None:
        """A file may have been edited by hand."""
        ids = self.by_id()
        if len(ids) < len(self.members) or max(ids, default=0) > self.admitted:
            raise TournamentError("the members' ids are not those that were given out")

    def by_id(self) -> dict[int, Member]:
        return {member.id: member for member in self.members}

    @cached_property
    def _by_name(self) -> dict[str, list[Member]]:
        found = defaultdict(list)
        for member in self.members:
            found[member.entrant.key].append(member)
        return found

    def member(self, id: int) -> Member:
        if member := self.by_id().get(id):
            return member
        raise TournamentError("that player is not on the roster")

    def namesakes_of(self, entrant: Entrant) -> list[Member]:
        return self._by_name[entrant.key]

    def member_called(self, text: str) -> Member:
        """By a name, a code such as M7, or a place in the ranking."""
        text = text.strip()
        if re.fullmatch("[1-9][0-9]{0,5}", text) and int(text) <= len(self.members):
            return self.ranking()[int(text) - 1]
        found = [it for it in self.members if it.code == text.upper()]
        found = found or self.namesakes_of(Entrant(text))
        if not found:
            raise TournamentError(f"no member is called {quote(text)}")
        if len(found) > 1:
            codes = listed(it.code for it in found)
            raise TournamentError(f"{codes} are all called {quote(text)}: give one of these codes")
        return found[0]

    def ranking(self) -> list[Member]:
        return sorted(self.members, key=lambda it: (-it.rating, it.entrant.key))

    def find(self, entrant: Entrant) -> Member | None:
        """The member whom a line of a list describes."""
        found = [it for it in self.namesakes_of(entrant) if entrant.may_be(it.entrant)]
        if len(found) > 1:
            found = [it for it in found if entrant.is_surely(it.entrant)] or found
        if len(found) > 1:
            raise TournamentError(
                f"{len(found)} members are called {entrant.name}: choose one from the roster,"
                " or give a year of birth or a FIDE ID"
            )
        return found[0] if found else None

    def admit(self, entrant: Entrant, event: Tournament | None = None) -> Member:
        """A member takes the list's facts, and a newcomer is added to the roster."""
        member = self.find(entrant)
        if member is None:
            return self._add(entrant, event.id if event else "")
        news = {fact: it for fact, it in asdict(entrant).items() if it and fact != "name"}
        is_outranked = member.games and event and event.regulations.ratings == "club"
        if is_outranked or entrant.rating == member.rating:  # the list may be the roster's own
            news.pop("rating", None)
        member.entrant = replace(member.entrant, **news)
        member.brought_by = ""
        if entrant.rating is not None and not member.games:
            member.set_rating(entrant.rating)
        return member

    def _add(self, entrant: Entrant, brought_by: str) -> Member:
        self._require_room_for(entrant)
        if len(self.members) >= MAX_MEMBERS:
            raise TournamentError(f"a roster has at most {MAX_MEMBERS:,} members")
        self.admitted += 1
        start = FIRST_RATING if entrant.rating is None else entrant.rating
        member = Member(self.admitted, entrant, start, brought_by=brought_by)
        self._by_name[entrant.key].append(member)
        self.members.append(member)
        return member

    def _require_room_for(self, entrant: Entrant) -> None:
        if len(self.namesakes_of(entrant)) >= MAX_NAMESAKES:
            raise TournamentError(f"{MAX_NAMESAKES} members are already called {entrant.name}")

    def enrol(self, entries: EntryList) -> str:
        faults, known = Faults(), self.admitted
        for line, entrant in entries.entrants:
            with faults.on(line):
                self.admit(entrant)
        faults.check()
        return " ".join([*self.remarks(entries, known, "club"), *entries.notes]) or "Nobody is new."

    def remarks(self, entries: EntryList, known: int, kind: Ratings) -> list[str]:
        """On a list that came after the member with the id `known`. A mistyped name shows here."""
        new = listed(it.entrant.name for it in self.members if it.id > known)
        # Names are spelt as in the list, so that deleting a player's name finds them in the record.
        kept = listed(
            f"{entrant.name} {it.rating}"
            for _, entrant in entries.entrants
            for it in self.namesakes_of(entrant)
            if kind == "club"
            and entrant.may_be(it.entrant)
            and entrant.rating not in (None, it.rating)
        )
        return [f"New to the club: {new}."] * bool(new) + [
            f"The club's own ratings stand: {kept}."
        ] * bool(kept)

    def edit(self, member: Member, facts: Mapping[str, str]) -> str:
        """The rating among the facts is the club's own."""
        before = member.as_listed
        after = entrant_from_typed(facts, before)
        require_public_changes(before, after)
        changed = changes_between(before, after)
        self.correct(member, changed)
        member.brought_by = ""
        words = listed(fact.replace("_", " ") for fact in changed)
        said = f"{after.name}: changed {words or 'nothing'}."
        return f"{said} {remark_on_birth(facts, after)}".strip()

    def correct(
        self, member: Member, changed: Mapping[str, Any], before: Tournament | None = None
    ) -> None:
        """The rating and the games are the club's own: now, or `before` an event."""
        facts = dict(changed)
        if "rating" in facts:
            rating = facts.pop("rating")
            if not isinstance(rating, int):
                raise TournamentError("a member of the club always has a rating")
            member.set_rating(rating, before.id if before else None)
        if isinstance(games := facts.get("games"), int):
            if before and before.rounds:
                del facts["games"]  # the roster has counted on since
            else:
                facts["games"] = max(0, games - member.games)
        self.describe(member, facts)

    def describe(self, member: Member, facts: Mapping[str, Any]) -> None:
        """Changes facts about the person, and leaves the club's rating as it is."""
        after = replace(member.entrant, **facts)
        if after.key != member.entrant.key:
            self._require_room_for(after)
        member.entrant = after
        vars(self).pop("_by_name", None)

    def follow(self, event: Tournament) -> None:
        """An event counts while it is finished, with its results as they then stand.

        One whom only an entry has brought leaves with it, as a mistyped name should.
        """
        entered, changes = {player.member for player in event.players}, _changes_in(event)
        for member in self.members.copy():
            if member.brought_by == event.id and member.id not in entered:
                self.remove(member)
            elif member.id in changes:
                member.count(changes[member.id])
            elif member.id in entered and event.rounds and not event.finished:
                member.suspend(event.id)
            else:
                member.forget(event.id)

    def changes_elsewhere(self, event: Tournament) -> dict[Player, int]:
        """How far each rating has moved outside the event, from its pairing to its finish."""
        members = self.by_id() if event.regulations.ratings == "club" else {}
        changes = {}
        for player in event.players:
            if player.member in members and player.entrant.rating is not None:
                before = members[player.member].rating_before(event.id)
                changes[player] = 0 if before is None else before - player.entrant.rating
        return changes

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        vars(self).pop("_by_name", None)

    def to_json(self) -> str:
        return records.dump("club", Club(self.members, self.admitted))

    @classmethod
    def from_json(cls, text: str) -> "Club":
        return records.load("club", cls, text, club_from_version_1)


def _changes_in(event: Tournament) -> dict[int, RatingChange]:
    """By member. One who played no game has a change of 0, which dates the event in the history."""
    if not event.finished or event.regulations.ratings != "club":
        return {}
    gains, counts = Counter[int](), Counter[int]()
    for player, outings in outings_of(event).items():
        who, games = player.entrant, fide.rated_games(outings)
        if player.member and who.rating is not None:
            gain = fide.change(who.rating, fide.k_factor(who, event.year), games).gain
            gains[player.member] += fide.rounded(gain)
            counts[player.member] += len(games)
    return {id: RatingChange(event.id, gain, counts[id]) for id, gain in gains.items()}
