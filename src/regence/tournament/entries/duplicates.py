"""Keeps anybody from being entered twice."""

from collections import defaultdict
from collections.abc import Iterable

from regence.support.messages import Message
from regence.tournament.club.members import Member
from regence.tournament.club.roster import Club
from regence.tournament.entrants import MAX_NAMESAKES, Entrant
from regence.tournament.errors import TournamentError
from regence.tournament.model import Player


class DuplicateCheck:
    """Members of the club are told apart by their ids, and all others by their names."""

    def __init__(self, players: Iterable[Player], club: Club | None) -> None:
        members = club.members_by_id() if club else {}
        self._members = set[Member]()
        self._by_name = defaultdict[str, list[tuple[Entrant, Member | None]]](list)
        for player in players:
            self._remember(player.entrant, members.get(player.member or 0))

    def add(self, entrant: Entrant, member: Member | None) -> None:
        """Refuse the entrant if they may already be there."""
        namesakes = self._by_name[entrant.key]
        doubtful = [other for other, other_member in namesakes if not (member and other_member)]
        if (
            member in self._members
            or len(namesakes) >= MAX_NAMESAKES
            or any(map(entrant.may_be, doubtful))
        ):
            raise TournamentError(
                Message(
                    "entered_twice",
                    "{name} is entered twice: give namesakes a year of birth or a FIDE ID",
                    name=entrant.name,
                )
            )
        self._remember(entrant, member)

    def _remember(self, entrant: Entrant, member: Member | None) -> None:
        self._by_name[entrant.key].append((entrant, member))
        if member:
            self._members.add(member)
