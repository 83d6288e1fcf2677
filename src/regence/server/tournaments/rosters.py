"""What a tournament shows of its club's roster."""

from contextlib import suppress
from copy import deepcopy
from functools import partial

from regence.server.errors import ApiError, WriteConflict
from regence.server.storage import tournaments
from regence.server.storage.tournaments import Head, KeptClub
from regence.server.tournaments.service import Director
from regence.tournament.club.entries import take_from_roster
from regence.tournament.club.roster import Club
from regence.tournament.errors import TournamentError


async def club_of(director: Director, head: Head) -> KeptClub | None:
    roster = (await director.event(head)).roster
    return await director.store.read(partial(tournaments.club, id=roster)) if roster else None


async def caught_up(director: Director, head: Head) -> Head:
    """Before round 1, a tournament that is looked at takes what has changed on the roster."""
    event = await director.event(head)
    if event.rounds or not event.roster:
        return head

    async def is_behind() -> bool:
        kept = await club_of(director, head)
        return kept is not None and await director.pools.run(
            lambda: take_from_roster(deepcopy(event), Club.from_json(kept.body))
        )

    # Every open page asks each second or two, so the roster is read only when it has changed.
    revision = await director.store.read(partial(tournaments.club_revision, id=event.roster))
    if not await director.remembered(head, ("is behind", revision), is_behind):
        return head
    with suppress(WriteConflict, ApiError, TournamentError):  # it can still be looked at as it was
        async with director.amending(head.id, "") as amendment:
            if amendment.head == head:  # or another visitor has just done it
                await director.save(amendment)
    return await director.store.read(partial(tournaments.head_of, id=head.id))
