"""Changes to who plays. Each function returns what it did, in words for the record.

One that refuses may have done a part, so the caller must then drop its copy of the event.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from regence.support.text import folded
from regence.tournament.club.entries import correct_member, entry_of
from regence.tournament.club.members import Member
from regence.tournament.club.roster import Club
from regence.tournament.entrants import (
    MAX_NAMESAKES,
    Entrant,
    changes_between,
    entrant_from,
    entrant_from_typed,
    remark_on_birth,
)
from regence.tournament.entries.private_details import require_public, require_public_changes
from regence.tournament.entries.reader import EntryList
from regence.tournament.errors import Faults, TournamentError, listed
from regence.tournament.model import MAX_PLAYERS, Player, Tournament
from regence.tournament.pairing.byes import settle_byes_of
from regence.tournament.pairing.round_robin import fill_the_rests, forfeit_for_the_withdrawn
from regence.tournament.pairing.seeding import merge, renumber, reseed, seed
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.results import BYE_NAMES, Absence, in_halves
from regence.tournament.standings.player_rounds import outings_of, points_of

_BY_RATINGS = ("ARO", "TPR", "PTP", "APRO", "APPO", "RTNG")  # tie-breaks


def enter(
    event: Tournament,
    entries: EntryList,
    club: Club | None,
    missed: Absence = "zero",
    team: str = "",
) -> str:
    """A late entry gets the bye `missed` for each round that is already paired.

    Among teams, one who has no team is in `team`, or else in that of the line above.
    """
    _require_room(event, len(entries.entrants), team)
    rules, faults, new = event.regulations, Faults(), list[Player]()
    admitted, field = club.admitted if club else 0, _Field(event.players, club)
    for line, entrant in entries.entrants:
        with faults.on(line):
            if not entrant.team and (team or rules.system == "teams"):
                entrant = entrant_from(
                    {"team": team or (new[-1].entrant.team if new else "")}, entrant
                )
            member = club.admit(entrant, event) if club else None
            field.add(entrant, member)
            new.append(_new_player(event, entrant, member))
    faults.check()
    remarks = club.remarks(entries, admitted, rules.ratings) if club and admitted else []
    return " ".join([_add(event, new, missed), *remarks, *entries.notes])


def enter_members(
    event: Tournament,
    ids: Sequence[int],
    club: Club | None,
    missed: Absence = "zero",
    team: str = "",
) -> str:
    """By their ids on the roster, which also tell namesakes apart."""
    if club is None:
        raise TournamentError("this tournament has no club")
    _require_room(event, len(ids), team)
    members, field, new = club.by_id(), _Field(event.players, club), []
    for id in ids:
        if id not in members:
            raise TournamentError("one of them is no longer on the roster")
        member = members[id]
        require_public("name", member.entrant.name)
        field.add(member.entrant, member)
        member.brought_by = ""
        listed_as = entrant_from({"team": team}, Entrant(member.entrant.name))
        new.append(_new_player(event, listed_as, member))
    return _add(event, new, missed)


def _require_room(event: Tournament, count: int, team: str) -> None:
    event.require_open()
    require_public("team", team)
    most = 2 if event.regulations.system == "match" else MAX_PLAYERS
    if len(event.players) + count > most:
        raise TournamentError(
            f"a {'match' if most == 2 else 'tournament'} has at most {most:,} players"
        )


class _Field:
    """Keeps anybody from being entered twice. Members are told apart by id, and others by name."""

    def __init__(self, players: Iterable[Player], club: Club | None) -> None:
        members = club.by_id() if club else {}
        self._members = set[Member]()
        self._by_name = defaultdict[str, list[tuple[Entrant, Member | None]]](list)
        for player in players:
            self._note(player.entrant, members.get(player.member or 0))

    def add(self, entrant: Entrant, member: Member | None) -> None:
        namesakes = self._by_name[entrant.key]
        doubtful = [other for other, its_member in namesakes if not (member and its_member)]
        if (
            member in self._members
            or len(namesakes) >= MAX_NAMESAKES
            or any(map(entrant.may_be, doubtful))
        ):
            raise TournamentError(
                f"{entrant.name} is entered twice: give namesakes a year of birth or a FIDE ID"
            )
        self._note(entrant, member)

    def _note(self, entrant: Entrant, member: Member | None) -> None:
        self._by_name[entrant.key].append((entrant, member))
        if member:
            self._members.add(member)


def _new_player(event: Tournament, entrant: Entrant, member: Member | None) -> Player:
    if member:
        entrant = entry_of(member, event, entrant)
    event.entered += 1
    return Player(
        event.entered,
        0,
        _in_team(event, entrant),
        joined=len(event.rounds) + 1,
        member=member.id if member else None,
    )


def _add(event: Tournament, new: list[Player], missed: Absence) -> str:
    system = event.regulations.system
    if not event.rounds:
        event.players += new
        seed(event)
    elif system == "round-robin":
        fill_the_rests(event, new)
        renumber(event)
    else:
        for player in new:
            if system == "swiss" and missed != "zero":
                player.byes = dict.fromkeys(range(1, len(event.rounds) + 1), missed)
        merge(event, new)
        renumber(event)
    late = ", late" * bool(event.rounds)
    count = f" {len(new)}" * (len(new) > 1)
    return f"Entered{count}{late}: {listed(it.name for it in new)}."


def _in_team(event: Tournament, entrant: Entrant) -> Entrant:
    if event.regulations.system != "teams":
        return entrant
    if not entrant.team:
        raise TournamentError(f"{entrant.name} has no team: name it in a column called Team")
    if team := next((it for it in event.teams if folded(it) == folded(entrant.team)), None):
        return replace(entrant, team=team)
    if event.rounds:
        raise TournamentError(
            f"play has begun without {entrant.team}: the teams are {listed(event.teams)}"
        )
    if len(event.teams) >= MAX_ROUNDS:
        raise TournamentError(f"there are at most {MAX_ROUNDS} teams")
    event.teams.append(entrant.team)
    return entrant


def edit(event: Tournament, player: Player, facts: Mapping[str, str], club: Club | None) -> str:
    before, after = player.entrant, entrant_from_typed(facts, player.entrant)
    require_public_changes(before, after)
    is_moved = event.regulations.system == "teams" and after.team != before.team
    if is_moved and player.id in event.paired_players():
        raise TournamentError(f"{player.name} has already been fielded by {before.team}")
    after, on_the_roster = _in_team(event, after), ""
    if club and player.member:
        after, on_the_roster = correct_member(event, player, after, facts, club)
    changed = changes_between(before, after)
    if changed.keys() & {"name", "born", "fide_id"}:
        others = _Field((it for it in event.players if it is not player), club)
        others.add(after, club.by_id().get(player.member or 0) if club else None)
    if "rating" in changed:
        event.require_places_kept(_BY_RATINGS)
    player.entrant = after
    reseed(event)
    if is_moved:
        renumber(event)
    words = [
        "the date of birth" if fact == "born" else f"the {fact.replace('_', ' ')} to {it or 'none'}"
        for fact, it in changed.items()
    ]
    said = f"{before.name}: changed {listed(words, len(words)) or 'nothing'}."
    return " ".join(filter(None, [said, on_the_roster, remark_on_birth(facts, after)]))


def substitute(
    event: Tournament, player: Player, other: Entrant | Member, club: Club | None
) -> str:
    """Puts somebody else in the place of a player who has played no game.

    They take over the pairings, and the byes and forfeits of the rounds that are paired.
    """
    event.require_open()
    if player.id in event.players_with_games():
        raise TournamentError(f"{player.name} has played a game, and so can only be withdrawn")
    member: Member | None
    if isinstance(other, Member):
        entrant, member = Entrant(other.entrant.name), other
    else:
        entrant, member = other, club.admit(other, event) if club else None
    require_public_changes(Entrant(""), entrant)
    _Field(event.players, club).add(member.entrant if member else entrant, member)
    if member:
        entrant = entry_of(member, event, entrant)
    if event.regulations.system == "teams":
        entrant = replace(entrant, team=player.entrant.team)
    absent = club.by_id().get(player.member or 0) if club else None
    for stays_on_the_roster in (absent, other):
        if isinstance(stays_on_the_roster, Member):
            stays_on_the_roster.brought_by = ""

    said = f"{entrant.name} takes the place of {player.name}."
    player.entrant, player.member = entrant, member.id if member else None
    player.byes = {n: bye for n, bye in player.byes.items() if n <= len(event.rounds)}
    player.left, player.dormant_byes = None, {}
    if event.regulations.is_all_paired_at_once:
        forfeit_for_the_withdrawn(event)
    reseed(event)
    decided = set(player.byes)
    for number, _, pairing in event.pairings():
        if player.id in pairing.players and pairing.has_begun:
            pairing.game = None  # the forfeited game has the other person's name and chat
            decided.add(number)
    if decided:
        said += f" The byes and forfeits so far stand, in round {listed(sorted(decided))}."
    return said


def remove(event: Tournament, player: Player) -> str:
    event.require_open()
    if player.id in event.paired_players():
        can = "" if player.id in event.players_with_games() else ", or be given a substitute"
        raise TournamentError(f"{player.name} has been paired, and so can only be withdrawn{can}")
    event.players.remove(player)
    renumber(event)
    return f"{player.name} is taken off the list."


def withdraw(event: Tournament, player: Player) -> str:
    """In a round robin or a match, the games that he has not begun are forfeited."""
    event.require_open()
    if player.left:
        raise TournamentError(f"{player.name} has already withdrawn")
    player.left = len(event.rounds) + 1
    if not event.regulations.is_all_paired_at_once:
        settle_byes_of(event, player)
        return f"{player.name} withdraws before round {player.left}."
    if not event.rounds:
        raise TournamentError(f"play has not begun: remove {player.name} from the list instead")
    forfeit_for_the_withdrawn(event)
    return f"{player.name} withdraws, and forfeits the games that are left."


def reinstate(event: Tournament, player: Player) -> str:
    event.require_open()
    if not player.left:
        raise TournamentError(f"{player.name} has not withdrawn")
    player.left = None
    if event.regulations.is_all_paired_at_once:
        forfeit_for_the_withdrawn(event)
    settle_byes_of(event, player)
    said = f"{player.name} is back in the tournament."
    for round, bye in sorted(player.dormant_byes.items()):
        if round <= len(event.rounds):
            said += f" Round {round} was paired meanwhile, so its {BYE_NAMES[bye]} is not given."
    return said


def give_bye(event: Tournament, player: Player, round: int, bye: Absence | None) -> str:
    """None takes one back."""
    event.require_open()
    rules = event.regulations
    if rules.is_all_paired_at_once:
        raise TournamentError(
            f"a {rules.title.lower()} has no byes: enter a forfeit, or play the game later"
        )
    if rules.system == "teams" and bye not in (None, "zero"):
        raise TournamentError("a player who misses a team match scores nothing: the bye is zero")
    if not 0 < round <= event.last_round:
        raise TournamentError(f"there is no round {round}")
    if round <= len(event.rounds) and any(
        player.id in it.players for it in event.round(round).pairings
    ):
        raise TournamentError(
            f"{player.name} is paired in round {round}: change that pairing, or enter a forfeit"
        )
    if bye and player.left and round >= player.left:
        raise TournamentError(f"{player.name} has withdrawn, and must be reinstated first")
    before = _points(event, player)
    player.dormant_byes.pop(round, None)
    if bye is None:
        player.byes.pop(round, None)
        said = f"{player.name} has no bye in round {round}."
    else:
        player.byes[round] = bye
        said = f"{player.name} has a {BYE_NAMES[bye]} in round {round}."
    if (after := _points(event, player)) != before:
        said += f" That round is already paired, so their points go from {before} to {after}."
    return said


def _points(event: Tournament, player: Player) -> str:
    return in_halves(points_of(outings_of(event)[player], event.regulations.scoring))
