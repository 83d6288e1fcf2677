"""The games of an online tournament: opening them, and who holds their seats."""

import secrets
import time
from collections import defaultdict
from functools import partial

from sqlalchemy import Connection

from regence.board.piece import COLORS
from regence.laws import Game, Rules, TimeControl
from regence.laws.catalogue import kind_named
from regence.server.errors import Outdated, conflict, forbidden
from regence.server.play import seating
from regence.server.play.draft import Draft
from regence.server.play.room import Seat
from regence.server.play.terms import Terms
from regence.server.retrying import until_current
from regence.server.storage import tournaments
from regence.server.storage.games import Claim
from regence.server.storage.store import Change
from regence.server.tokens import hash_of, new_token
from regence.server.tournaments import schedule
from regence.server.tournaments.director import Amendment, Director, head_of
from regence.tournament import conduct
from regence.tournament.model import Player, Tournament

MAX_DEVICES = 50  # that follow one personal link


def game_of(event: Tournament, player: int | None) -> str | None:
    live = (it for _, _, it in event.pairings() if it.is_live)
    return next((it.game for it in live if player in it.players), None)


def _holders(connection: Connection, id: str) -> dict[int, set[Claim]]:
    """For each player: his link, and everybody who has followed it."""
    found = defaultdict(set)
    for player, token in tournaments.passes_of(connection, id).items():
        found[player].add(Claim(hash_of(token), True, "token"))
    for person, player in tournaments.entrants_of(connection, id).items():
        found[player].add(Claim(person, True, "person"))
    return found


def _require_holders(connection: Connection, id: str, known: dict[int, set[Claim]]) -> None:
    """A link may have been followed, through another process, while the round was prepared."""
    if _holders(connection, id) != known:
        raise Outdated


def give_passes(amendment: Amendment, players: list[Player]) -> None:
    for player in players:
        step = partial(
            tournaments.set_pass, id=amendment.head.id, player=player.id, token=new_token()
        )
        amendment.steps.append(step)


async def start(director: Director, amendment: Amendment, number: int) -> None:
    """It pairs the round if need be, and stores the amendment with the games."""
    event, hall = amendment.event, director.hall
    if number != schedule.to_start(event):
        raise conflict(f"Round {number} is not the one that is to start.")
    if number > len(event.rounds):
        amendment.record(await director.pairers.run(partial(conduct.pair, event)))
    players, round = event.by_id(), event.round(number)
    ready = list(filter(schedule.is_ready, round.pairings))
    busy = {id for _, _, it in event.pairings() if it.is_live for id in it.players}
    if late := busy.intersection(id for it in ready for id in it.players):
        raise conflict(f"{players[min(late)].name} is still playing an earlier round.")
    holders = await director.store.read(partial(_holders, id=event.id))
    game, terms = _conditions(event, number)
    change, drafts = Change([partial(_require_holders, id=event.id, known=holders)]), []
    for pairing in ready:
        draft = seating.new_room(game, terms, hall.workers.evaluate, hall.clock.now(), change)
        for side, id in zip(COLORS, pairing.players, strict=True):
            seating.sit(draft, side, Seat(players[id].name, rating=players[id].entrant.rating))
            for claim in holders.get(id, ()):
                draft.grant(claim._replace(side=side))
        pairing.game = draft.room.id
        amendment.steps.append(partial(tournaments.await_result, id=event.id, game=pairing.game))
        drafts.append(draft)
    round.date = round.date or time.strftime("%Y-%m-%d")
    event.held, event.obstacle = False, ""
    amendment.record(f"Round {number} has started.")
    await director.seal(amendment, change)
    await (hall.add(drafts) if drafts else director.store.commit(change))


def _conditions(event: Tournament, number: int) -> tuple[Game, Terms]:
    """In Chess960 a whole round has one position."""
    wished = event.regulations
    kind, control = kind_named(wished.variant), TimeControl.parse(wished.time or "-")
    is_live = control.speed not in ("untimed", "correspondence")
    rules = Rules(time=control, appeals=is_live, human_arbiter=True, kriegspiel=kind.kriegspiel)
    wait = wished.default_time
    if control.speed == "correspondence":
        wait = max(wait, 3 * 86_400, round(control.periods[0].seconds))
    terms = Terms(
        "paired", tournament=event.id, occasion=f"{wished.name}, round {number}", default_time=wait
    )
    return Game(kind.start(secrets.SystemRandom()), rules), terms


async def follow_link(director: Director, id: str, token: str, person: str) -> int:
    """Make the person that player, and no other: pupils share computers."""
    store = director.store
    async with director.lock(id):
        event = await director.event(head := await store.read(partial(head_of, id=id)))
        passes = await store.read(partial(tournaments.passes_of, id=id))
        players = (it for it, own in passes.items() if hash_of(own) == hash_of(token))
        if (player := next(players, None)) not in event.by_id() or player is None:
            raise forbidden("That link is not valid any more. Ask the organiser for a new one.")
        entrants = await store.read(partial(tournaments.entrants_of, id=id))
        if entrants.get(person) != player and list(entrants.values()).count(player) >= MAX_DEVICES:
            raise conflict("That link has been used on too many devices. Ask for a new one.")
        entering = partial(tournaments.set_entrant, id=id, person=person, player=player)
        await store.commit(Change([partial(tournaments.require, known=head), entering]))
        for each in {player, entrants.get(person, player)}:
            await until_current(partial(_reseat, director, event, each))
    return player


async def replace_link(director: Director, amendment: Amendment, player: Player) -> None:
    """And store the amendment, in one commit with his game in play."""
    token, event = new_token(), amendment.event
    amendment.steps.append(
        partial(tournaments.set_pass, id=event.id, player=player.id, token=token)
    )
    amendment.record(f"{player.name} has a new link, and the old one no longer works.")
    if (game := game_of(event, player.id)) is None:
        return await director.save(amendment)
    side = any(it.game == game and it.white == player.id for _, _, it in event.pairings())
    async with director.hall.changing(await director.hall.room(game)) as draft:
        _hold(draft, side, {Claim(hash_of(token), side, "token")})
        await director.seal(amendment, draft.change)


async def _reseat(director: Director, event: Tournament, player: int) -> None:
    """Bring the holders of his game in play into line with his link."""
    for _, _, pairing in event.pairings():
        if pairing.game and pairing.is_live and player in pairing.players:
            side = pairing.white == player
            async with director.hall.changing(await director.hall.room(pairing.game)) as draft:
                # After the room, so that a link which is replaced meanwhile makes this outdated.
                holders = await director.store.read(partial(_holders, id=event.id))
                _hold(draft, side, {claim._replace(side=side) for claim in holders.get(player, ())})


def _hold(draft: Draft, side: bool, wanted: set[Claim]) -> None:
    held = {claim for claim in draft.room.claims if claim.side == side}
    for claim in held - wanted:
        draft.revoke(claim)
    for claim in wanted - held:
        draft.grant(claim)
