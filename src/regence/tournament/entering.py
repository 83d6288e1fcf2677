"""Changes to who plays. Each function returns what it did, in words for the record.

One that refuses may have done a part, so the caller must then drop its copy of the event.
"""

import secrets
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from regence.support.text import folded
from regence.tournament.all_play_all import fill_the_rests, forfeit_for_the_withdrawn
from regence.tournament.byes import settle_byes_of
from regence.tournament.club import Club
from regence.tournament.entrants import MAX_NAMESAKES, TITLES, Entrant, entrant_from
from regence.tournament.entry_lists import EntryList
from regence.tournament.errors import Faults, TournamentError, listed
from regence.tournament.model import MAX_PLAYERS, Player, Tournament
from regence.tournament.outings import outings_of, points_of
from regence.tournament.private_details import is_private, require_public
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.results import BYE_NAMES, Absence, in_halves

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
    event.require_open()
    require_public("team", team)
    rules, faults, new = event.regulations, Faults(), list[Player]()
    members = club.admitted if club else 0
    most = 2 if rules.system == "match" else MAX_PLAYERS
    if len(event.players) + len(entries.entrants) > most:
        raise TournamentError(
            f"a {'match' if most == 2 else 'tournament'} has at most {most:,} players"
        )
    known = defaultdict[str, list[Entrant]](list)
    for player in event.players:
        known[player.entrant.key].append(player.entrant)
    for line, entrant in entries.entrants:
        with faults.on(line):
            if not entrant.team and (team or rules.system == "teams"):
                entrant = entrant_from(
                    {"team": team or (new[-1].entrant.team if new else "")}, entrant
                )
            _require_new(entrant, known[entrant.key])
            known[entrant.key].append(entrant)
            event.entered += 1
            player = Player(event.entered, 0, entrant, joined=len(event.rounds) + 1)
            if club:
                player.member, player.entrant = club.admit(entrant, event)
                if is_private(player.entrant.team):  # an old roster may have a date there
                    player.entrant = replace(player.entrant, team="")
            player.entrant = _in_team(event, player.entrant)
            new.append(player)
    faults.check()
    if not event.rounds:
        event.players += new
        seed(event)
    elif rules.system == "round-robin":
        fill_the_rests(event, new)
        _number(event)
    else:
        for player in new:
            if rules.system == "swiss" and missed != "zero":
                player.byes = dict.fromkeys(range(1, len(event.rounds) + 1), missed)
        _merge(event, new)
        _number(event)
    late = ", late" * bool(event.rounds)
    remarks = club.remarks(entries, members, rules.ratings) if club and members else []
    count = f" {len(new)}" * (len(new) > 1)
    return " ".join(
        [f"Entered{count}{late}: {listed(it.name for it in new)}.", *remarks, *entries.notes]
    )


def _require_new(entrant: Entrant, namesakes: list[Entrant]) -> None:
    if len(namesakes) >= MAX_NAMESAKES or any(map(entrant.may_be, namesakes)):
        raise TournamentError(
            f"{entrant.name} is entered twice: give namesakes a year of birth or a FIDE ID"
        )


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


def _rank(player: Player) -> tuple[int, int, str]:
    """FIDE's order: by rating, title and name."""
    who = player.entrant
    return -(who.rating or 0), (*TITLES[:8], who.title).index(who.title), folded(who.name)


def seed(event: Tournament) -> None:
    """Give out the start numbers, before the first round."""
    order = event.regulations.seeding
    if order == "lots":
        secrets.SystemRandom().shuffle(event.players)
    else:
        event.players.sort(key=_rank if order == "rating" else lambda player: (player.id, 0, ""))
    _number(event)


def _number(event: Tournament) -> None:
    if event.regulations.system == "teams":
        if not event.rounds:
            present = {player.entrant.team for player in event.players}
            event.teams = [team for team in event.teams if team in present]
        event.players.sort(key=lambda player: event.teams.index(player.entrant.team))
    for number, player in enumerate(event.players, 1):
        player.number = number


def _merge(event: Tournament, new: list[Player]) -> None:
    """The others keep their order, though a rating may have been corrected since."""
    waiting = sorted(new, key=_rank, reverse=True) if event.regulations.seeding == "rating" else []
    merged, rest = [], new * (not waiting)
    for player in event.players:
        while waiting and _rank(waiting[-1]) < _rank(player):
            merged.append(waiting.pop())
        merged.append(player)
    event.players = merged + waiting[::-1] + rest


def edit(event: Tournament, player: Player, facts: Mapping[str, str], club: Club | None) -> str:
    before, after = player.entrant, entrant_from(facts, player.entrant)
    if after.name != before.name:
        require_public("name", after.name)
    if after.rating != before.rating:
        event.require_places_kept(_BY_RATINGS)
    if after.team != before.team:
        require_public("team", after.team)
    _require_new(
        after, [it.entrant for it in event.players if it.entrant.key == after.key and it != player]
    )
    if (
        event.regulations.system == "teams"
        and after.team != before.team
        and _has_been_paired(event, player)
    ):
        raise TournamentError(f"{player.name} has already been fielded by {before.team}")
    player.entrant = after = _in_team(event, after)
    if club and player.member:
        club.correct(event, player, before)
    if not event.rounds and event.regulations.seeding != "lots":
        seed(event)
    elif after.team != before.team and event.regulations.system == "teams":
        _number(event)
    changed = [
        "the date of birth"
        if fact == "born"
        else f"the {fact.replace('_', ' ')} to {getattr(after, fact) or 'none'}"
        for fact in facts
        if getattr(after, fact) != getattr(before, fact)
    ]
    return f"{before.name}: changed {listed(changed) or 'nothing'}."


def _has_been_paired(event: Tournament, player: Player) -> bool:
    return "pairing" in player.byes.values() or any(
        player.id in it.players for _, _, it in event.pairings()
    )


def remove(event: Tournament, player: Player) -> str:
    event.require_open()
    if _has_been_paired(event, player):
        raise TournamentError(f"{player.name} has been paired, and so can only be withdrawn")
    event.players.remove(player)
    _number(event)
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
