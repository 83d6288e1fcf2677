"""Tournaments. Anyone who has the id may follow one."""

from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Annotated, Literal, NamedTuple, TypeAlias

from fastapi import APIRouter, Body, Depends, Query, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from regence.server.errors import conflict, forbidden, invalid
from regence.server.play import score_sheets
from regence.server.routes.clubs import attachment, own_club
from regence.server.services import Server, Services, Somebody, Visitor
from regence.server.storage import tables, tournaments
from regence.server.storage.people import Person
from regence.server.storage.tournaments import Head
from regence.server.tokens import new_id
from regence.server.tournaments import arbitration, boards, bulletins, changes
from regence.server.tournaments import messages as sent
from regence.server.tournaments.director import Amendment, head_of
from regence.tournament import files, tiebreaks
from regence.tournament.model import Tournament
from regence.tournament.score_sheets import with_moves_inside
from regence.tournament.sheets import SHEETS, Sheet
from regence.tournament.tables import as_csv

MAX_TOURNAMENTS = 2000  # of one organiser

router = APIRouter(tags=["Tournaments"])


class Visit(NamedTuple):
    head: Head
    role: sent.Role | None
    player: int | None
    arbiters: list[str]


async def _visit(id: str, server: Server, visitor: Visitor) -> Visit:
    person = visitor.person.id if visitor.person else ""

    def look(connection: Connection) -> Visit:
        head, arbiters = head_of(connection, id), tournaments.arbiters_of(connection, id)
        role: sent.Role | None = "arbiter" if person in arbiters else None
        role = "organiser" if person == head.person else role
        player = tournaments.player_of(connection, id, person)
        return Visit(head, role, player, sorted(arbiters.values()))

    return await server.store.read(look)


Visiting: TypeAlias = Annotated[Visit, Depends(_visit)]


async def _role(person: Somebody, visit: Visiting, server: Server) -> sent.Role:
    if visit.role is None:
        raise forbidden("Only the organiser and the arbiters can do that.")
    server.rates.spend("tournaments", person.id)
    return visit.role


Staff: TypeAlias = Annotated[sent.Role, Depends(_role)]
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
async def mine(server: Server, person: Somebody) -> list[sent.Listing]:
    """Those that the person organises, arbitrates or plays in."""
    return await server.store.read(partial(tournaments.of_person, person=person.id))


@router.post("/tournaments", status_code=HTTPStatus.CREATED)
async def create(
    wish: sent.NewTournament, server: Server, person: Somebody, visitor: Visitor
) -> sent.Done:
    server.rates.spend("tournaments", visitor.address, 10)
    if wish.club:
        await server.store.read(partial(own_club, id=wish.club, person=person))
    elif wish.regulations.ratings == "club":
        raise invalid("Club ratings need a club.")
    event = Tournament(new_id(), wish.regulations, roster=wish.club or "")
    return await _add(server, person, event, ["The tournament is announced."])


@router.post("/tournaments/imports", status_code=HTTPStatus.CREATED)
async def take_in(
    given: sent.Import, server: Server, person: Somebody, visitor: Visitor
) -> sent.Done:
    """All of it or nothing. It goes on over the board."""
    server.rates.spend("tournaments", visitor.address, 10 + len(given.text) // 5000)
    event, notes = await server.hall.workers.read(partial(files.read_event, given.text))
    with_moves_inside(event, {})
    event.id = new_id()
    return await _add(server, person, event, ["The tournament is imported.", *notes])


async def _add(server: Services, person: Person, event: Tournament, said: list[str]) -> sent.Done:
    counting = partial(tournaments.count, table=tables.tournaments, person=person.id)
    if await server.store.read(counting) >= MAX_TOURNAMENTS:
        raise conflict("You have no room for more tournaments. Export some, and delete them.")
    amendment = Amendment(Head(event.id, person.id, 0, None), event, person.name)
    amendment.record(" ".join(said))
    boards.give_passes(amendment, event.players)
    await server.director.save(amendment)
    return _done(amendment)


def _done(amendment: Amendment) -> sent.Done:
    return {"id": amendment.head.id, "said": " ".join(amendment.said)}


@router.get("/tournaments/{id}", response_model=sent.Overview)
async def show(
    visit: Visiting, server: Server, round: InRound = None, known: int | None = None
) -> Response:
    """With one round's pairings. The bulletin is left out if the revision is still `known`."""
    head, is_staff, director = visit.head, visit.role is not None, server.director
    player = visit.player
    overview: sent.Overview = {
        "revision": head.revision,
        "role": visit.role,
        "player": player,
        "game": boards.game_of(await director.event(head), player) if player else None,
        "starts_in": head.due and max(0, head.due - server.hall.clock.now()),
        "arbiters": visit.arbiters,
    }
    text = to_json(overview)
    if known != head.revision:
        bulletin = await director.derived(
            head, (round, is_staff), lambda it: to_json(bulletins.bulletin(it, round, is_staff))
        )
        text = b'%b,"bulletin":%b}' % (text[:-1], bulletin)
    return Response(text, media_type="application/json")


@router.delete("/tournaments/{id}", status_code=HTTPStatus.NO_CONTENT)
async def remove(id: str, role: Staff, server: Server) -> None:
    """Its games stay, and so do the changes that it made to a club's ratings."""
    if role != "organiser":
        raise forbidden("Only the organiser can delete a tournament.")
    async with server.director.amending(id, "") as amendment:
        if any(pairing.is_live for _, _, pairing in amendment.event.pairings()):
            raise conflict("Some of its games are still being played.")
        await server.store.write(partial(tournaments.remove, known=amendment.head))


@router.post("/tournaments/{id}/changes")
async def change(
    id: str,
    wish: Annotated[sent.Wish, Body(discriminator="change")],
    role: Staff,
    person: Somebody,
    server: Server,
) -> sent.Done:
    """`said` is what the record then says."""
    with_club = wish.change in changes.FOR_THE_CLUB
    async with server.director.amending(id, person.name, with_club=with_club) as amendment:
        await changes.carry_out(server.director, amendment, wish, role)
    return _done(amendment)


@router.post("/tournaments/{id}/rulings")
async def rule(
    id: str, ruling: sent.Ruling, _: Staff, person: Somebody, server: Server
) -> sent.Done:
    """On a game in play. A result is a change."""
    async with server.director.amending(id, person.name) as amendment:
        await arbitration.rule(server.director, amendment, ruling)
    return _done(amendment)


@router.get("/tournaments/{id}/boards")
async def live_boards(visit: Visiting, server: Server) -> list[sent.LiveBoard]:
    event = await server.director.event(visit.head)
    return await arbitration.live_boards(server.hall, event, is_staff=visit.role is not None)


@router.get("/tournaments/{id}/links")
async def links(visit: Visiting, role: Staff, server: Server) -> list[sent.Link]:
    """A player's token also holds his seat in each of his games."""
    if role != "organiser":
        raise forbidden("Only the organiser has the players' links.")
    id, event = visit.head.id, await server.director.event(visit.head)
    tokens = await server.store.read(partial(tournaments.passes_of, id=id))
    used = set((await server.store.read(partial(tournaments.entrants_of, id=id))).values())
    return [
        {"player": it.id, "name": it.name, "token": tokens[it.id], "is_used": it.id in used}
        for it in event.players
    ]


@router.post("/tournaments/{id}/entrants", status_code=HTTPStatus.NO_CONTENT)
async def follow_link(
    id: str, given: sent.Pass, person: Somebody, server: Server, visitor: Visitor
) -> None:
    """The session's person becomes the player of a personal link."""
    server.rates.spend("tournaments", visitor.address)
    await boards.follow_link(server.director, id, given.token, person.id)


@router.get("/tournaments/{id}/sheets/{sheet}", response_model=list[sent.TableReply])
async def show_sheet(
    sheet: Sheet,
    visit: Visiting,
    server: Server,
    round: InRound = None,
    to: Literal["json", "csv"] = "json",
) -> Response:
    """The record, which may quote what a player told the arbiter, is not public."""
    if sheet == "record" and visit.role is None:
        raise forbidden("Only the organiser and the arbiters can read the record.")

    def write(event: Tournament) -> str | bytes:
        found = SHEETS[sheet](event, round)
        return as_csv(found) if to == "csv" else to_json(list(map(bulletins.table_reply, found)))

    text = await server.director.derived(visit.head, (sheet, round, to), write)
    return (
        attachment(text, f"{sheet}.csv")
        if to == "csv"
        else Response(text, media_type="application/json")
    )


@router.get("/tournaments/{id}/files/{form}", response_class=Response)
async def export(form: files.Form, visit: Visiting, server: Server, visitor: Visitor) -> Response:
    """json is the file of `regence tournament`. Only the staff get it, or TRF with births."""
    if form == "json" and visit.role is None:
        raise forbidden("Only the organiser and the arbiters can take the whole tournament.")
    hall, played, shared = server.hall, {}, await server.director.event(visit.head)
    games = [it.game for _, _, it in shared.pairings() if it.game and form != "trf"]
    server.rates.spend(
        "tournaments", visitor.address, min(600, 1 + (len(games) + len(shared.players)) // 20)
    )
    for game in games:
        async with hall.reading(room := await hall.room(game)):
            if room.game.outcome() or not room.game.rules.kriegspiel:
                sheet = score_sheets.record_of(room, server.settings.address)
                played[game] = await hall.workers.read(partial(str, sheet))

    def write() -> str:
        event = Tournament.from_json(shared.to_json())
        with_moves_inside(event, played)
        for player in event.players if visit.role is None else ():
            player.entrant = replace(player.entrant, born="", sex="")
        return files.written(event, form)

    return attachment(await hall.workers.read(write), f"tournament-{visit.head.id}.{form}")
