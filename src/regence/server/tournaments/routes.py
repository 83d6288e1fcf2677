"""Tournaments. Anyone who has the id may follow one."""

from collections import Counter
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal, NamedTuple, TypeAlias

from fastapi import APIRouter, Body, Depends, Path, Query, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from regence.server.access import roles, rules
from regence.server.access.caller import Caller, Role
from regence.server.access.enforcement import CurrentCaller, CurrentPerson
from regence.server.access.rules import Resource
from regence.server.clubs.routes import attachment
from regence.server.deletion.tournaments import (
    delete_idle_tournament,
    delete_tournament,
    erase_entrant,
)
from regence.server.errors import conflict, invalid
from regence.server.games import export as score_sheets
from regence.server.runtime.retry import retry_on_conflict
from regence.server.services import Server, Services
from regence.server.storage import tables, tournaments
from regence.server.storage.people import Person
from regence.server.storage.tournaments import Head
from regence.server.tokens import new_id
from regence.server.tournaments import arbitration, changes, links, rosters, views, waiting_games
from regence.server.tournaments import games as boards
from regence.server.tournaments import schemas as sent
from regence.server.tournaments.service import Amendment
from regence.tournament import files
from regence.tournament.anonymise import is_anonymous
from regence.tournament.club.roster import Club
from regence.tournament.model import Tournament
from regence.tournament.pgn_games import with_moves_inside
from regence.tournament.reports.sheets import Sheet, tables_of
from regence.tournament.reports.tables import as_csv
from regence.tournament.standings import tiebreaks

MAX_TOURNAMENTS = 2000  # of one organiser

router = APIRouter(tags=["Tournaments"])


class Visit(NamedTuple):
    head: Head
    caller: Caller
    player: int | None
    arbiters: list[str]

    @property
    def is_staff(self) -> bool:
        return rules.permits(self.caller, Resource.TOURNAMENT_RECORDS)

    @property
    def role(self) -> sent.Role | None:
        if Role.ORGANISER in self.caller.roles:
            return "organiser"
        return "arbiter" if Role.ARBITER in self.caller.roles else None


async def _visit(id: str, server: Server, visitor: CurrentCaller) -> Visit:
    person = visitor.person.id if visitor.person else ""

    def look(connection: Connection) -> Visit:
        head, player = (
            tournaments.head_of(connection, id),
            tournaments.player_of(connection, id, person),
        )
        return Visit(
            head, visitor, player, sorted(tournaments.arbiters_of(connection, id).values())
        )

    visit = await server.store.read(look)
    return visit._replace(head=await rosters.caught_up(server.director, visit.head))


Visiting: TypeAlias = Annotated[Visit, Depends(_visit)]
InRound: TypeAlias = Annotated[int | None, Query(ge=1, le=1000)]


@router.get("/tiebreaks")
async def list_tiebreaks() -> list[sent.Tiebreak]:
    usual = tiebreaks.USUAL.items()
    return [
        {
            "id": code,
            "name": name,
            "usual": {system: its.index(code) for system, its in usual if code in its},
        }
        for code, name in tiebreaks.NAMES.items()
    ]


@router.get("/me/tournaments")
async def mine(server: Server, person: CurrentPerson) -> list[sent.Listing]:
    """Those that the person organises, arbitrates or plays in."""
    return await server.store.read(partial(tournaments.of_person, person=person.id))


@router.get("/me/entries")
async def own_entries(server: Server, person: CurrentPerson) -> list[sent.OwnEntry]:
    """The unfinished tournaments that the person plays in, each with any game that is on."""
    return await waiting_games.entries_of(server.director, person.id)


@router.delete("/me/entries/{id}", status_code=HTTPStatus.NO_CONTENT)
async def give_up_entry(id: str, server: Server, person: CurrentPerson) -> None:
    """The person stops being a player of that tournament. The entry and its link stay."""
    server.rate_limiter.spend("tournaments", person.id)
    await server.store.read(partial(tournaments.head_of, id=id))
    await server.store.write_and_notify(partial(links.unfollow, id=id, person=person.id))


@router.post("/tournaments", status_code=HTTPStatus.CREATED)
async def create(
    wish: sent.NewTournament, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> sent.Done:
    server.rate_limiter.spend("tournaments", visitor.address, 10)
    if wish.club:
        founder = await roles.with_roles_in(server.rooms, visitor, "clubs", {"id": wish.club})
        rules.require(founder, Resource.CLUB)
    elif wish.regulations.ratings == "club":
        raise invalid("Club ratings need a club.")
    event = Tournament(new_id(), wish.regulations, roster=wish.club or "")
    return await _add(server, person, event, ["The tournament is announced."])


@router.post("/tournaments/imports", status_code=HTTPStatus.CREATED)
async def take_in(
    given: sent.Import, server: Server, person: CurrentPerson, visitor: CurrentCaller
) -> sent.Done:
    """All of it or nothing. It goes on over the board."""
    server.rate_limiter.spend("tournaments", visitor.address, 10 + len(given.text) // 5000)
    event, notes = await server.pools.run(partial(files.read_event, given.text))
    with_moves_inside(event, {})
    event.id = new_id()
    return await _add(server, person, event, ["The tournament is imported.", *notes])


async def _add(server: Services, person: Person, event: Tournament, said: list[str]) -> sent.Done:
    counting = partial(tournaments.count, table=tables.tournaments, person=person.id)
    if await server.store.read(counting) >= MAX_TOURNAMENTS:
        raise conflict("You have no room for more tournaments. Export some, and delete them.")
    amendment = Amendment(Head(event.id, person.id, 0, None), event, person.name)
    amendment.record(" ".join(said))
    await server.director.save(amendment)
    return _done(amendment)


def _done(amendment: Amendment) -> sent.Done:
    return {"id": amendment.head.id, "said": " ".join(amendment.said)}


@router.get("/tournaments/{id}", response_model=sent.Overview)
async def show(
    visit: Visiting, server: Server, round: InRound = None, known: int | None = None
) -> Response:
    """With one round's pairings. The bulletin is left out if the revision is still `known`."""
    head, is_staff, director = visit.head, visit.is_staff, server.director
    player = visit.player
    live = boards.live_pairing(await director.event(head), player) if player else None
    overview: sent.Overview = {
        "revision": head.revision,
        "role": visit.role,
        "player": player,
        "game": live.game if live else None,
        "starts_in": head.due and max(0, head.due - server.clock.now()),
        "arbiters": visit.arbiters,
        "listed": head.listed,
    }
    text = to_json(overview)
    if known != head.revision:
        bulletin = await director.derived(
            head, (round, is_staff), lambda it: to_json(views.bulletin(it, round, is_staff))
        )
        text = b'%b,"bulletin":%b}' % (text[:-1], bulletin)
    return Response(text, media_type="application/json")


@router.delete("/tournaments/{id}", status_code=HTTPStatus.NO_CONTENT)
async def remove(id: str, server: Server, visitor: CurrentCaller) -> None:
    """With its games, their chat and its links. A club keeps the ratings that it changed."""
    server.rate_limiter.spend("deletions", visitor.address)
    # An organiser can end the games in play first, but the owner cannot.
    delete = delete_idle_tournament if Role.ORGANISER in visitor.roles else delete_tournament
    async with server.director.lock(id):
        await server.store.erase(partial(delete, id=id))


@router.delete("/tournaments/{id}/entrants/{player}", status_code=HTTPStatus.NO_CONTENT)
async def remove_name(
    id: str, player: Annotated[int, Path(ge=1, le=10**9)], server: Server, visitor: CurrentCaller
) -> None:
    """From the tournament and its games. The player is withdrawn, and the results stay."""
    server.rate_limiter.spend("deletions", visitor.address)
    async with server.director.lock(id):
        await server.store.erase(partial(erase_entrant, id=id, player=player))


@router.post("/tournaments/{id}/changes")
async def change(
    id: str,
    wish: Annotated[sent.Wish, Body(discriminator="change")],
    visitor: CurrentCaller,
    person: CurrentPerson,
    server: Server,
) -> sent.Done:
    """`said` is what the record then says."""
    server.rate_limiter.spend("tournaments", person.id)
    return await _change(server, id, person, wish, visitor)


@retry_on_conflict
async def _change(
    server: Services, id: str, person: Person, wish: sent.Wish, visitor: Caller
) -> sent.Done:
    with_club = wish.change in changes.FOR_THE_CLUB
    async with server.director.amending(id, person.name, with_club=with_club) as amendment:
        await changes.carry_out(server.director, amendment, wish, visitor)
    return _done(amendment)


@router.post("/tournaments/{id}/rulings")
async def rule(id: str, ruling: sent.Ruling, person: CurrentPerson, server: Server) -> sent.Done:
    """On a game in play. A result is a change."""
    server.rate_limiter.spend("tournaments", person.id)
    return await _rule(server, id, person, ruling)


@retry_on_conflict
async def _rule(server: Services, id: str, person: Person, ruling: sent.Ruling) -> sent.Done:
    async with server.director.amending(id, person.name) as amendment:
        await arbitration.rule(server.director, amendment, ruling)
    return _done(amendment)


@router.get("/tournaments/{id}/boards")
async def live_boards(visit: Visiting, server: Server) -> list[sent.LiveBoard]:
    event = await server.director.event(visit.head)
    return await arbitration.live_boards(server.rooms, event, is_staff=visit.is_staff)


@router.get("/tournaments/{id}/links")
async def list_links(visit: Visiting, server: Server, person: CurrentPerson) -> list[sent.Link]:
    """A player's token also holds their seat in each of their games."""
    server.rate_limiter.spend("tournaments", person.id)
    id, event, secret = (
        visit.head.id,
        await server.director.event(visit.head),
        server.settings.secret,
    )
    tokens = await server.store.read(partial(links.printable, id=id, secret=secret))
    if event.by_id().keys() - tokens.keys():
        tokens = await server.store.write_and_notify(partial(links.complete, id=id, secret=secret))
    users = Counter((await server.store.read(partial(tournaments.entrants_of, id=id))).values())
    return [
        {
            "player": it.id,
            "name": it.name,
            "token": tokens[it.id],
            "is_used": users[it.id] > 0,
            "users": users[it.id],
        }
        for it in event.players
        if it.id in tokens and not is_anonymous(it)
    ]


@router.post("/tournaments/{id}/link-checks")
async def check_link(given: sent.Pass, visit: Visiting, server: Server) -> sent.Holder:
    """Whose personal link it is. The link is not followed."""
    server.rate_limiter.spend("tournaments", visit.caller.address)
    event = await server.director.event(visit.head)
    player = await server.store.read(partial(links.player_of, event=event, token=given.token))
    return {"player": player.id, "name": player.name}


@router.post("/tournaments/{id}/entrants", status_code=HTTPStatus.NO_CONTENT)
async def follow_link(
    id: str, given: sent.Pass, person: CurrentPerson, server: Server, visitor: CurrentCaller
) -> None:
    """The session's person becomes the player of a personal link."""
    server.rate_limiter.spend("tournaments", visitor.address)
    await server.store.write_and_notify(
        partial(links.follow, id=id, token=given.token, person=person.id)
    )


@router.get("/tournaments/{id}/sheets/{sheet}", response_model=list[sent.TableReply])
async def show_sheet(
    sheet: Sheet,
    visit: Visiting,
    server: Server,
    round: InRound = None,
    to: Literal["json", "csv"] = "json",
) -> Response:
    """The record, which may quote what a player told the arbiter, is not public."""
    if sheet == "record":
        rules.require(visit.caller, Resource.TOURNAMENT_RECORDS)
    kept = await rosters.club_of(server.director, visit.head) if sheet == "ratings" else None

    def write(event: Tournament) -> str | bytes:
        found = tables_of(event, sheet, round, Club.from_json(kept.body) if kept else None)
        return as_csv(found) if to == "csv" else to_json(list(map(views.table_reply, found)))

    text = await server.director.derived(
        visit.head, (sheet, round, to, kept and kept.revision), write
    )
    return (
        attachment(text, f"{sheet}.csv")
        if to == "csv"
        else Response(text, media_type="application/json")
    )


@router.get("/tournaments/{id}/files/{form}", response_class=Response)
async def export(
    form: files.Form, visit: Visiting, server: Server, visitor: CurrentCaller
) -> Response:
    """json is the file of `regence tournament`. Only the staff get it, or TRF with births."""
    if form == "json":
        rules.require(visit.caller, Resource.TOURNAMENT_RECORDS)
    rooms, played, shared = server.rooms, {}, await server.director.event(visit.head)
    games = [it.game for _, _, it in shared.pairings() if it.game and form != "trf"]
    server.rate_limiter.spend(
        "tournaments", visitor.address, min(600, 1 + (len(games) + len(shared.players)) // 20)
    )
    for game in games:
        async with rooms.locked(room := await rooms.get(game)):
            if room.game.outcome() or not room.game.rules.kriegspiel:
                sheet = score_sheets.pgn_game(room, server.settings.address)
                played[game] = await server.pools.run(partial(str, sheet))

    def write() -> str:
        event = Tournament.from_json(shared.to_json())
        with_moves_inside(event, played)
        for player in () if visit.is_staff else event.players:
            player.entrant = replace(player.entrant, born="", sex="")
        return files.written(event, form)

    return attachment(await server.pools.run(write), f"tournament-{visit.head.id}.{form}")
