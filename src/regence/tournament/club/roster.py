"""A club's roster. Its ratings follow FIDE's formula, but have no floor."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from regence.laws import records
from regence.support.caching import cached_property
from regence.support.messages import Message
from regence.tournament.audit.templates import field_label, note
from regence.tournament.club.members import Member, RatingChange
from regence.tournament.entrants import (
    MAX_NAMESAKES,
    Entrant,
    changes_between,
    entrant_from_typed,
    notes_on_typed_birth,
)
from regence.tournament.entries.private_details import require_public_changes
from regence.tournament.entries.reader import EntryList
from regence.tournament.errors import LineFaults, TournamentError
from regence.tournament.messages import Quoted, series
from regence.tournament.migrations import club_from_version_1
from regence.tournament.model import Player, Tournament
from regence.tournament.ratings import fide
from regence.tournament.regulations import Ratings
from regence.tournament.standings.player_rounds import pairing_cards

FIRST_RATING = 1000  # for a newcomer who has no rating
MAX_MEMBERS = 20_000


@dataclass
class Club:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    members: list[Member] = field(default_factory=list)
    admitted: int = 0  # the last id that was given out

    def __post_init__(self) -> None:
        """Check what a hand-edited file may have broken."""
        ids = self.members_by_id()
        if len(ids) < len(self.members) or max(ids, default=0) > self.admitted:
            raise TournamentError(
                Message("bad_member_ids", "the members' ids are not those that were given out")
            )

    def members_by_id(self) -> dict[int, Member]:
        return {member.id: member for member in self.members}

    @cached_property
    def _by_name(self) -> dict[str, list[Member]]:
        found = defaultdict(list)
        for member in self.members:
            found[member.entrant.key].append(member)
        return found

    def member(self, id: int) -> Member:
        if member := self.members_by_id().get(id):
            return member
        raise TournamentError(Message("no_such_member", "that player is not on the roster"))

    def namesakes_of(self, entrant: Entrant) -> list[Member]:
        return self._by_name[entrant.key]

    def member_called(self, text: str) -> Member:
        """Find a member by name, by a code such as M7, or by their place in the ranking."""
        text = text.strip()
        if re.fullmatch("[1-9][0-9]{0,5}", text) and int(text) <= len(self.members):
            return self.ranking()[int(text) - 1]
        found = [member for member in self.members if member.code == text.upper()]
        found = found or self.namesakes_of(Entrant(text))
        if not found:
            raise TournamentError(
                Message("no_member_called", "no member is called {text}", text=Quoted(text))
            )
        if len(found) > 1:
            codes = series(member.code for member in found)
            raise TournamentError(
                Message(
                    "ambiguous_member_name",
                    "{codes} are all called {text}: give one of these codes",
                    codes=codes,
                    text=Quoted(text),
                )
            )
        return found[0]

    def ranking(self) -> list[Member]:
        return sorted(self.members, key=lambda member: (-member.rating, member.entrant.key))

    def find(self, entrant: Entrant) -> Member | None:
        """The member whom a line of a list describes."""
        found = [member for member in self.namesakes_of(entrant) if entrant.may_be(member.entrant)]
        if len(found) > 1:
            found = [member for member in found if entrant.is_surely(member.entrant)] or found
        if len(found) > 1:
            raise TournamentError(
                Message(
                    "ambiguous_member",
                    "{count} members are called {name}: choose one from the roster, or give a "
                    "year of birth or a FIDE ID",
                    count=len(found),
                    name=entrant.name,
                )
            )
        return found[0] if found else None

    def admit(self, entrant: Entrant, tournament: Tournament | None = None) -> Member:
        """Update a known member with the list's facts, or add a newcomer to the roster."""
        member = self.find(entrant)
        if member is None:
            return self._add(entrant, tournament.id if tournament else "")
        facts = {fact: value for fact, value in asdict(entrant).items() if value and fact != "name"}
        has_club_rating = member.games and tournament and tournament.regulations.ratings == "club"
        if has_club_rating or entrant.rating == member.rating:  # The list may be the roster's own.
            facts.pop("rating", None)
        member.entrant = replace(member.entrant, **facts)
        member.brought_by = ""
        if entrant.rating is not None and not member.games:
            member.set_rating(entrant.rating)
        return member

    def _add(self, entrant: Entrant, brought_by: str) -> Member:
        self._require_room_for(entrant)
        if len(self.members) >= MAX_MEMBERS:
            raise TournamentError(
                Message("roster_full", "a roster has at most {limit:,} members", limit=MAX_MEMBERS)
            )
        self.admitted += 1
        start = FIRST_RATING if entrant.rating is None else entrant.rating
        member = Member(self.admitted, entrant, start, brought_by=brought_by)
        self._by_name[entrant.key].append(member)
        self.members.append(member)
        return member

    def _require_room_for(self, entrant: Entrant) -> None:
        if len(self.namesakes_of(entrant)) >= MAX_NAMESAKES:
            raise TournamentError(
                Message(
                    "too_many_namesakes",
                    "{limit} members are already called {name}",
                    limit=MAX_NAMESAKES,
                    name=entrant.name,
                )
            )

    def enrol(self, entries: EntryList) -> list[Message]:
        """Admit everybody on a list."""
        last_member_id = self.admitted
        faults = LineFaults()
        for line, entrant in entries.entrants:
            with faults.catch(line):
                self.admit(entrant)
        faults.raise_if_any()
        notes = self.notes_on_list(entries, last_member_id, "club") + entries.notes
        return notes or [note("no_members_added")]

    def notes_on_list(
        self, entries: EntryList, last_member_id: int, ratings: Ratings
    ) -> list[Message]:
        """Name the members added after `last_member_id`, so that a mistyped name stands out."""
        notes = []
        new_names = [member.entrant.name for member in self.members if member.id > last_member_id]
        if new_names:
            notes.append(note("members_added", names=series(new_names)))
        # Names are spelt as in the list, so that anonymising a player finds them in the log.
        kept = [
            note("name_and_rating", name=entrant.name, rating=member.rating)
            for _, entrant in entries.entrants
            for member in self.namesakes_of(entrant)
            if entrant.may_be(member.entrant) and entrant.rating not in (None, member.rating)
        ]
        if kept and ratings == "club":
            notes.append(note("club_ratings_kept", ratings=series(kept)))
        return notes

    def edit(self, member: Member, facts: Mapping[str, str]) -> list[Message]:
        """Correct a member with typed facts. A rating among them is the club's own."""
        before = member.as_listed
        after = entrant_from_typed(facts, before)
        require_public_changes(before, after)
        changed = changes_between(before, after)
        self.correct(member, changed)
        member.brought_by = ""
        fields = series(map(field_label, changed)) or note("nothing")
        edited = note("member_edited", name=after.name, fields=fields)
        return [edited, *notes_on_typed_birth(facts, after)]

    def correct(
        self, member: Member, changed: Mapping[str, Any], before: Tournament | None = None
    ) -> None:
        """Change facts, including the club's rating and games, as of now or `before` an event."""
        facts = dict(changed)
        if "rating" in facts:
            rating = facts.pop("rating")
            if not isinstance(rating, int):
                raise TournamentError(
                    Message("member_needs_rating", "a member of the club always has a rating")
                )
            member.set_rating(rating, before.id if before else None)
        games = facts.get("games")
        if isinstance(games, int):
            if before and before.rounds:
                del facts["games"]  # The roster has counted more games since then.
            else:
                facts["games"] = max(0, games - member.games)
        self.describe(member, facts)

    def describe(self, member: Member, facts: Mapping[str, Any]) -> None:
        """Change facts about the person, and leave the club's rating as it is."""
        after = replace(member.entrant, **facts)
        if after.key != member.entrant.key:
            self._require_room_for(after)
        member.entrant = after
        vars(self).pop("_by_name", None)

    def follow(self, tournament: Tournament) -> None:
        """Bring the ratings up to date with a tournament, which counts only while finished.

        A member whom only one of its entries had added, as by a mistyped name, is removed with that
        entry.
        """
        entered = {player.member for player in tournament.players}
        changes = _rating_changes(tournament)
        for member in self.members.copy():
            if member.brought_by == tournament.id and member.id not in entered:
                self.remove(member)
            elif member.id in changes:
                member.apply_change(changes[member.id])
            elif member.id in entered and tournament.rounds and not tournament.finished:
                member.suspend(tournament.id)
            else:
                member.forget(tournament.id)

    def changes_elsewhere(self, tournament: Tournament) -> dict[Player, int]:
        """How far other events have moved each rating between this one's start and finish."""
        members = self.members_by_id() if tournament.regulations.ratings == "club" else {}
        changes = {}
        for player in tournament.players:
            if player.member in members and player.entrant.rating is not None:
                before = members[player.member].rating_before(tournament.id)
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


def _rating_changes(tournament: Tournament) -> dict[int, RatingChange]:
    """The change for each member's id. With no games it is 0, which still dates the event."""
    if not tournament.finished or tournament.regulations.ratings != "club":
        return {}
    gains, counts = Counter[int](), Counter[int]()
    for player, card in pairing_cards(tournament).items():
        entrant, games = player.entrant, fide.rated_games(card)
        if player.member and entrant.rating is not None:
            gain = fide.rating_change(
                entrant.rating, fide.k_factor(entrant, tournament.year), games
            ).gain
            gains[player.member] += fide.round_half_away(gain)
            counts[player.member] += len(games)
    return {id: RatingChange(tournament.id, gain, counts[id]) for id, gain in gains.items()}
