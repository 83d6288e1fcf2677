"""A club's roster, with ratings of its own: FIDE's sums, but with no floor."""

import re
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace

from regence.board.errors import quote
from regence.laws import records
from regence.support.caching import cached_property
from regence.tournament import ratings
from regence.tournament.entrants import MAX_NAMESAKES, Entrant
from regence.tournament.entry_lists import EntryList
from regence.tournament.errors import Faults, TournamentError, listed
from regence.tournament.model import Player, Tournament
from regence.tournament.outings import outings_of
from regence.tournament.regulations import Ratings

FIRST_RATING = 1000  # of a newcomer who brings none
MAX_MEMBERS = 20_000
_ONLY_ENTERED = (0, 0)  # the share of an open event, while nothing else has named him


@dataclass
class Member:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    id: int
    entrant: Entrant  # its rating is the one that he brought, such as FIDE's
    start: int
    # The gain and the games of each event, so that rating one again replaces its share.
    events: dict[str, tuple[int, int]] = field(default_factory=dict)

    @property
    def rating(self) -> int:
        return self.start + sum(gain for gain, _ in self.events.values())

    @property
    def games(self) -> int:
        return sum(games for _, games in self.events.values())


@dataclass
class Club:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    members: list[Member] = field(default_factory=list)
    admitted: int = 0  # the last id that was given out

    @cached_property
    def _by_name(self) -> dict[str, list[Member]]:
        found = defaultdict(list)
        for member in self.members:
            found[member.entrant.key].append(member)
        return found

    def member(self, id: int) -> Member:
        if member := next((it for it in self.members if it.id == id), None):
            return member
        raise TournamentError("that player is not on the roster")

    def member_called(self, name: str) -> Member:
        if re.fullmatch("[1-9][0-9]{0,5}", name) and int(name) <= len(self.members):
            return self.ranking()[int(name) - 1]
        if len(found := self._by_name[Entrant(name).key]) != 1:
            raise TournamentError(f"{len(found) or 'no'} members are called {quote(name)}")
        return found[0]

    def ranking(self) -> list[Member]:
        return sorted(self.members, key=lambda it: (-it.rating, it.entrant.key))

    def admit(self, entrant: Entrant, event: Tournament) -> tuple[int, Entrant]:
        """His id, and the entrant with all that the roster knows. A newcomer is added to it."""
        member = self._enrolled(entrant, event)
        known = replace(member.entrant, name=entrant.name, team=entrant.team or member.entrant.team)
        if event.regulations.ratings == "club":
            brought = 30 * (known.rating is not None) if known.games is None else known.games
            known = replace(known, rating=member.rating, games=brought + member.games, k=entrant.k)
        return member.id, known

    def _enrolled(self, entrant: Entrant, event: Tournament | None = None) -> Member:
        namesakes = [it for it in self._by_name[entrant.key] if entrant.may_be(it.entrant)]
        if len(namesakes) > 1:
            namesakes = [it for it in namesakes if entrant.is_surely(it.entrant)] or namesakes
        if len(namesakes) > 1:
            raise TournamentError(
                f"two members are called {entrant.name}: give a year of birth or FIDE ID"
            )
        if namesakes:
            (member,) = namesakes
            news = {
                fact: value for fact, value in asdict(entrant).items() if value and fact != "name"
            }
            if entrant.rating == member.rating:  # the list is the roster's own
                news.pop("rating", None)
            member.entrant = replace(member.entrant, **news)
            member.events = {id: it for id, it in member.events.items() if it != _ONLY_ENTERED}
            if entrant.rating is not None and not member.events:
                member.start = entrant.rating
            return member
        if len(self._by_name[entrant.key]) >= MAX_NAMESAKES:
            raise TournamentError(f"{MAX_NAMESAKES} members are already called {entrant.name}")
        if len(self.members) >= MAX_MEMBERS:
            raise TournamentError(f"a roster has at most {MAX_MEMBERS:,} members")
        self.admitted += 1
        start = FIRST_RATING if entrant.rating is None else entrant.rating
        member = Member(self.admitted, entrant, start, {event.id: _ONLY_ENTERED} if event else {})
        self.members.append(member)
        self._by_name[entrant.key].append(member)
        return member

    def enrol(self, entries: EntryList) -> str:
        faults, known = Faults(), self.admitted
        for line, entrant in entries.entrants:
            with faults.on(line):
                self._enrolled(entrant)
        faults.check()
        return " ".join([*self.remarks(entries, known, "club"), *entries.notes]) or "Nobody is new."

    def remarks(self, entries: EntryList, known: int, kind: Ratings) -> list[str]:
        """On a list that came after the member with the id `known`. A mistyped name shows here."""
        new = listed(it.entrant.name for it in self.members if it.id > known)
        kept = listed(
            f"{it.entrant.name} {it.rating}"
            for _, entrant in entries.entrants
            for it in self._by_name[entrant.key]
            if kind == "club"
            and entrant.may_be(it.entrant)
            and entrant.rating not in (None, it.rating)
        )
        return [f"New to the club: {new}."] * bool(new) + [
            f"The club's own ratings stand: {kept}."
        ] * bool(kept)

    def follow(self, event: Tournament) -> None:
        """An event counts while it is finished, with its results as they then stand.

        One whom only an entry has brought leaves with it, as a mistyped name should.
        """
        entered = {player.member for player in event.players}
        for member in self.members.copy():
            is_only_entered = member.events.get(event.id) == _ONLY_ENTERED
            if is_only_entered and member.id not in entered:
                self.remove(member)
            elif event.finished or not is_only_entered:
                member.events.pop(event.id, None)
        members, year = {it.id: it for it in self.members}, event.year
        if not event.finished or event.regulations.ratings != "club":
            return
        for player, outings in outings_of(event).items():
            who, games = player.entrant, ratings.rated_games(outings)
            if player.member in members and who.rating is not None and games:
                gain = ratings.change(who.rating, ratings.k_factor(who, year), games).gain
                members[player.member].events[event.id] = ratings.rounded(gain), len(games)

    def correct(self, event: Tournament, player: Player, before: Entrant) -> None:
        """Follow a correction of an entry. Another name may mean another person."""
        after, kind = player.entrant, event.regulations.ratings
        member = next((it for it in self.members if it.id == player.member), None)
        if member is None:
            return
        changed = {fact: it for fact, it in asdict(after).items() if it != getattr(before, fact)}
        has_history = bool(member.events.keys() - {event.id})
        if after.key != before.key and (has_history or self._by_name[after.key]):
            if member.events.keys() == {event.id}:
                self.remove(member)
            player.member, player.entrant = self.admit(
                replace(Entrant("", team=after.team), **changed), event
            )
            return
        if kind == "club":
            changed.pop("games", None)
            if changed.pop("rating", None) is not None:
                member.start += (after.rating or 0) - (before.rating or 0)
        member.entrant = replace(member.entrant, **changed)
        vars(self).pop("_by_name", None)

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        vars(self).pop("_by_name", None)

    def to_json(self) -> str:
        return records.dump("club", Club(self.members, self.admitted))

    @classmethod
    def from_json(cls, text: str) -> "Club":
        return records.load("club", cls, text)
