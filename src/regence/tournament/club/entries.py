"""How a tournament's entries and the members of its club follow each other."""

from collections.abc import Collection
from dataclasses import replace
from difflib import SequenceMatcher

from regence.tournament.club.members import Member
from regence.tournament.club.roster import Club
from regence.tournament.entrants import ALIKE, Entrant, changes_between
from regence.tournament.entries.private_details import is_private
from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Player, Tournament
from regence.tournament.pairing.seeding import reseed


def entry_of(member: Member, event: Tournament, listed_as: Entrant) -> Entrant:
    """All that the roster knows, with the name, team and K factor that the event was given."""
    team = "" if is_private(member.entrant.team) else member.entrant.team  # an old date of birth
    entry = replace(member.entrant, name=listed_as.name, team=listed_as.team or team)
    if event.regulations.ratings == "club":
        return replace(entry, rating=member.rating, games=member.all_games, k=listed_as.k)
    return entry


def take_from_roster(event: Tournament, club: Club) -> bool:
    """Until round 1 is paired, entries follow the roster. True if any has changed."""
    if event.rounds:
        return False
    members, changed, rated = club.by_id(), False, list[Player]()
    for player in event.players:
        if player.member not in members or player.is_anonymous:
            continue
        before = player.entrant
        player.entrant = _up_to_date(before, members[player.member], event)
        changed |= player.entrant != before
        if player.name != before.name:
            # In the words of an edit, by which deleting a name finds the player's former ones.
            event.record("", f"{before.name}: changed the name to {player.name}.")
        if player.entrant.rating != before.rating:
            rated.append(player)
    if rated:
        ratings = listed(f"{it.name} {it.entrant.rating}" for it in rated)
        event.record("", f"New ratings are taken from the roster: {ratings}.")
    if changed:
        reseed(event)
    return changed


def _up_to_date(entry: Entrant, member: Member, event: Tournament) -> Entrant:
    name = entry.name if entry.key == member.entrant.key else member.entrant.name
    new = replace(entry_of(member, event, entry), name=name, team=entry.team)
    if event.regulations.ratings == "club":
        return new
    # Another event's list may have given the roster a rating of another kind, such as blitz.
    return replace(new, rating=entry.rating, games=entry.games, k=entry.k)


def correct_member(
    event: Tournament, player: Player, after: Entrant, typed: Collection[str], club: Club
) -> tuple[Entrant, str]:
    """Takes the correction of an entry to the roster. Returns the entry, and what to say of it.

    A new name is a new spelling, unless the roster has another member of that name.
    """
    before, member, said = player.entrant, club.by_id().get(player.member or 0), []
    changed = changes_between(before, after)
    if "rating" in typed:  # even if it is unchanged here, the roster may have another
        changed["rating"] = after.rating
    if other := _other_member(event, player, after, club):
        other.brought_by, player.member, member = "", other.id, other
        changed.pop("name")
        after = Entrant(**vars(entry_of(other, event, after)) | changed)
        said.append("The entry now belongs to the member of that name.")
    if member is None:
        return after, ""
    if player.is_anonymous:
        changed.pop("name", None)
    name, rating = member.entrant.name, member.rating
    if event.regulations.ratings == "club":
        club.correct(member, changed, event)
    else:
        club.describe(member, changed)
    if member.entrant.name != name:
        said.append("The member is renamed on the roster too.")
    if member.rating != rating:
        said.append(f"The rating on the roster goes from {rating} to {member.rating}.")
    return after, " ".join(said)


def _other_member(event: Tournament, player: Player, after: Entrant, club: Club) -> Member | None:
    if after.key == player.entrant.key:
        return None
    if any(it.id == player.member for it in club.namesakes_of(after)):
        return None
    if SequenceMatcher(None, player.entrant.key, after.key).ratio() < ALIKE:
        # The entry was for the wrong person, so its birth and FIDE ID say nothing of the right one.
        after = Entrant(**changes_between(player.entrant, after))
    other = club.find(after)
    if other and any(it.member == other.id for it in event.players):
        raise TournamentError(f"{after.name} is already entered")
    return other
