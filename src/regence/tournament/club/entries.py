"""Keeps a tournament's entries and the members of its club in step with each other."""

from collections.abc import Collection
from dataclasses import replace
from difflib import SequenceMatcher

from regence.support.messages import Message
from regence.tournament.audit.templates import note
from regence.tournament.club.members import Member
from regence.tournament.club.roster import Club
from regence.tournament.entrants import MIN_SIMILARITY, Entrant, changes_between, edit_note
from regence.tournament.entries.private_details import is_private
from regence.tournament.errors import TournamentError
from regence.tournament.messages import series
from regence.tournament.model import Player, Tournament
from regence.tournament.pairing.seeding import reseed


def entry_of(member: Member, tournament: Tournament, listed_as: Entrant) -> Entrant:
    """The member's entry: the roster's facts, with the name, team and K factor as listed."""
    # An earlier release may have stored a date of birth as the team.
    team = "" if is_private(member.entrant.team) else member.entrant.team
    entry = replace(member.entrant, name=listed_as.name, team=listed_as.team or team)
    if tournament.regulations.ratings == "club":
        return replace(entry, rating=member.rating, games=member.all_games, k=listed_as.k)
    return entry


def take_from_roster(tournament: Tournament, club: Club) -> bool:
    """Until round 1 is paired, update the entries from the roster. Return whether any changed."""
    if tournament.rounds:
        return False
    members = club.members_by_id()
    changed = False
    new_ratings = []
    for player in tournament.players:
        if player.member not in members or player.is_anonymous:
            continue
        before = player.entrant
        player.entrant = _updated_entry(before, members[player.member], tournament)
        changed |= player.entrant != before
        if player.name != before.name:
            # It is logged as an edit, so that anonymising finds the player's former name.
            tournament.log("", [edit_note(before.name, player.name, {"name": player.name})])
        if player.entrant.rating != before.rating:
            new_ratings.append(
                note("name_and_rating", name=player.name, rating=player.entrant.rating)
            )
    if new_ratings:
        tournament.log("", [note("ratings_taken_from_roster", ratings=series(new_ratings))])
    if changed:
        reseed(tournament)
    return changed


def _updated_entry(entry: Entrant, member: Member, tournament: Tournament) -> Entrant:
    name = entry.name if entry.key == member.entrant.key else member.entrant.name
    new = replace(entry_of(member, tournament, entry), name=name, team=entry.team)
    if tournament.regulations.ratings == "club":
        return new
    # Another event's list may have given the roster a rating of another kind, such as blitz.
    return replace(new, rating=entry.rating, games=entry.games, k=entry.k)


def correct_member(
    tournament: Tournament, player: Player, after: Entrant, typed: Collection[str], club: Club
) -> tuple[Entrant, list[Message]]:
    """Copy the correction of an entry to the roster. Return the entry, and notes for the log.

    A new name is taken as a new spelling, unless the roster has another member of that name.
    """
    member = club.members_by_id().get(player.member or 0)
    changed = changes_between(player.entrant, after)
    notes = []
    if "rating" in typed:  # Even if it is unchanged here, the roster may have another.
        changed["rating"] = after.rating
    if other := _other_member(tournament, player, after, club):
        member = other
        member.brought_by = ""
        player.member = member.id
        changed.pop("name")
        after = Entrant(**vars(entry_of(other, tournament, after)) | changed)
        notes.append(note("entry_moved_to_member"))
    if member is None:
        return after, []
    if player.is_anonymous:
        changed.pop("name", None)
    name, rating = member.entrant.name, member.rating
    if tournament.regulations.ratings == "club":
        club.correct(member, changed, tournament)
    else:
        club.describe(member, changed)
    if member.entrant.name != name:
        notes.append(note("member_renamed"))
    if member.rating != rating:
        notes.append(note("member_rating_changed", before=rating, after=member.rating))
    return after, notes


def _other_member(
    tournament: Tournament, player: Player, after: Entrant, club: Club
) -> Member | None:
    """The member whom the corrected name describes, if it is not the entry's own."""
    if after.key == player.entrant.key:
        return None
    if any(member.id == player.member for member in club.namesakes_of(after)):
        return None
    if SequenceMatcher(None, player.entrant.key, after.key).ratio() < MIN_SIMILARITY:
        # The entry was for the wrong person, so its birth and FIDE ID say nothing of the right one.
        after = Entrant(**changes_between(player.entrant, after))
    other = club.find(after)
    if other and any(entry.member == other.id for entry in tournament.players):
        raise TournamentError(
            Message("already_entered", "{name} is already entered", name=after.name)
        )
    return other
