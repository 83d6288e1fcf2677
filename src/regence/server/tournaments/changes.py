"""Carries out what an organiser or an arbiter asks for."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from regence.server.access import rules
from regence.server.access.caller import Caller
from regence.server.access.rules import Resource
from regence.server.errors import conflict, invalid
from regence.server.storage import people, tournaments
from regence.server.storage.store import WriteSet
from regence.server.tournaments import arbitration, games, links, renaming, staleness
from regence.server.tournaments import schemas as asked
from regence.server.tournaments.schemas import Wish
from regence.server.tournaments.service import Amendment, Director
from regence.support.text import folded
from regence.tournament import player_actions, round_actions
from regence.tournament.entrants import entrant_from_typed, remark_on_birth
from regence.tournament.entries.reader import read_entries
from regence.tournament.pairing import manual, teams
from regence.tournament.pgn_games import add_games

MAX_ARBITERS = 50
DISMISSAL = " is no longer an arbiter."  # in the record, after the name
FOR_THE_CLUB = ("enter", "enter_members", "edit", "substitute", "remove", "finish")
# After one of these, no round starts by itself before the staff have started one.
_BY_HAND = ("pair", "unpair", "meet", "line_up", "replay", "reopen")


async def carry_out(director: Director, amendment: Amendment, wish: Wish, caller: Caller) -> None:
    """And store it."""
    event = amendment.event
    if wish.change in ("appoint", "dismiss", "new_link", "new_links", "list", "unlist"):
        rules.require(caller, Resource.TOURNAMENT_ACCESS)
    is_by_id = isinstance(wish, asked.Substitute) and isinstance(wish.by, int)
    if wish.change == "enter_members" or is_by_id:  # only the organiser may see the roster
        rules.require(caller, Resource.TOURNAMENT_ACCESS)
    staleness.require_current(amendment, wish)
    if wish.change in _BY_HAND and event.regulations.online:
        event.held, event.obstacle = True, ""
    if isinstance(wish, asked.OfPlayer) and wish.change == "new_link":
        player = event.player(wish.player)
        amendment.record(f"{player.name} has a new link, and the old one no longer works.")
        return await _save_with(
            director, amendment, partial(links.end, id=event.id, player=player.id)
        )
    if wish.change == "new_links":
        amendment.record("Every player has a new link, and the old ones no longer work.")
        return await _save_with(director, amendment, partial(links.end_all, id=event.id))
    if isinstance(wish, asked.Edit):
        return await _edit(director, amendment, wish)
    if isinstance(wish, asked.Substitute):
        amendment.record(await director.pools.run(partial(_substitute, amendment, wish)))
        return await _save_with(
            director, amendment, partial(links.end, id=event.id, player=wish.player)
        )
    if isinstance(wish, asked.Score | asked.Replay):
        return await arbitration.score(director, amendment, wish)
    if isinstance(wish, asked.Pair) and wish.change == "start":
        return await games.start(director, amendment, wish.round)
    if isinstance(wish, asked.Pair):
        if wish.round != len(event.rounds) + 1:
            raise conflict(f"Round {wish.round} is not the one that is to be paired.")
        pairing = partial(round_actions.pair, event, by_hand=wish.by_hand, postponed=wish.postponed)
        amendment.record(await director.pairers.run(pairing))
    elif isinstance(wish, asked.Appoint):
        await _appoint(director, amendment, wish)
    elif wish.change in ("list", "unlist"):
        amendment.head = amendment.head._replace(listed=wish.change == "list")
        where = "now" if amendment.head.listed else "no longer"
        amendment.record(f"The games in play are {where} listed in the lobby.")
    else:
        amendment.record(await director.pools.run(partial(_make, amendment, wish)))
    await director.save(amendment)


def _make(amendment: Amendment, wish: Wish) -> str:
    event, club = amendment.event, amendment.club
    match wish:
        case asked.Enter():
            entries = read_entries(wish.text, wish.columns)
            return player_actions.enter(event, entries, club, wish.missed)
        case asked.EnterMembers():
            return player_actions.enter_members(event, wish.members, club, wish.missed, wish.team)
        case asked.Edit():
            facts = {str(fact): value for fact, value in wish.facts.items()}
            return player_actions.edit(event, event.player(wish.player), facts, club)
        case asked.OfPlayer():
            act = {"withdraw": player_actions.withdraw, "reinstate": player_actions.reinstate}
            return act.get(wish.change, player_actions.remove)(event, event.player(wish.player))
        case asked.GiveBye():
            return player_actions.give_bye(event, event.player(wish.player), wish.round, wish.bye)
        case asked.Meet():
            black = None if wish.black is None else event.player(wish.black)
            return manual.meet(event, wish.round, event.player(wish.white), black)
        case asked.LineUp():
            return teams.line_up(event, wish.round, wish.team, wish.players)
        case asked.AddGames():
            return add_games(event, wish.text)
        case asked.SetDate():
            return round_actions.set_date(event, wish.round, wish.date)
        case asked.Regulate():
            return round_actions.regulate(event, staleness.regulations_after(event, wish))
    plain = {
        "unpair": round_actions.unpair,
        "finish": round_actions.finish,
        "reopen": round_actions.reopen,
    }
    return plain[wish.change](event)


def _substitute(amendment: Amendment, wish: asked.Substitute) -> str:
    event, club = amendment.event, amendment.club
    player = event.player(wish.player)
    if isinstance(wish.by, int):
        if club is None:
            raise invalid("This tournament has no club.")
        said = [player_actions.substitute(event, player, club.member(wish.by), club)]
    else:
        facts = {str(fact): value for fact, value in wish.by.items()}
        entrant = entrant_from_typed(facts)
        said = [
            player_actions.substitute(event, player, entrant, club),
            remark_on_birth(facts, entrant),
        ]
    if event.regulations.online:
        said.append("The old link no longer works, and Links has a new one.")
    return " ".join(filter(None, said))


async def _edit(director: Director, amendment: Amendment, wish: asked.Edit) -> None:
    event = amendment.event
    before = event.player(wish.player).entrant
    amendment.record(await director.pools.run(partial(_make, amendment, wish)))
    after = event.player(wish.player).entrant
    if not event.regulations.online or (after.name, after.rating) == (before.name, before.rating):
        return await director.save(amendment)
    updating = partial(renaming.update_seats, event=event, player=wish.player, old_name=before.name)
    await _save_with(director, amendment, updating)


async def _save_with(
    director: Director, amendment: Amendment, revision: Callable[[Connection, set[str]], None]
) -> None:
    """In one commit with a change to its games or links."""
    await director.seal(amendment, change := WriteSet())

    def write(connection: Connection, changed: set[str]) -> None:
        for step in change.steps:
            step(connection)
        revision(connection, changed)

    await director.store.write_and_notify(write)


async def _appoint(director: Director, amendment: Amendment, wish: asked.Appoint) -> None:
    id, is_one = amendment.head.id, wish.change == "appoint"
    person = await director.store.read(partial(people.with_account, account=folded(wish.account)))
    if person is None:
        raise invalid(f"No account is called {wish.account}. An arbiter must first make one.")
    if (
        is_one
        and len(await director.store.read(partial(tournaments.arbiters_of, id=id))) >= MAX_ARBITERS
    ):
        raise conflict(f"A tournament has at most {MAX_ARBITERS} arbiters.")
    amendment.steps.append(partial(tournaments.set_arbiter, id=id, person=person.id, is_one=is_one))
    amendment.record(person.name + (" is now an arbiter." if is_one else DISMISSAL))
