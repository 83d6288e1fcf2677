"""The games of an online tournament: opening them, with their players seated."""

import secrets
import time
from functools import partial

from sqlalchemy import Connection

from regence.board.piece import COLORS
from regence.laws import Game, Rules, TimeControl
from regence.laws.game_kinds import kind_named
from regence.server.errors import WriteConflict, conflict
from regence.server.games import seating
from regence.server.games.room import Seat
from regence.server.games.terms import Terms
from regence.server.storage import tournaments
from regence.server.storage.claims import Claim
from regence.server.storage.store import WriteSet
from regence.server.tournaments import links, schedule
from regence.server.tournaments.service import Amendment, Director
from regence.tournament import round_actions
from regence.tournament.model import Pairing, Tournament
from regence.tournament.results import Result, result_from


def live_pairing(event: Tournament, player: int) -> Pairing | None:
    live = (it for _, _, it in event.pairings() if it.is_live)
    return next((it for it in live if player in it.players), None)


def result_of(ending: str, plies: int) -> Result:
    """Unless both players have moved, FIDE holds a game to be unplayed."""
    if ending == "*":
        return "--"
    forfeits: dict[str, Result] = {"1-0": "+-", "0-1": "-+"} if plies < 2 else {}
    return forfeits.get(ending) or result_from(ending)


def _require_holders(connection: Connection, id: str, known: dict[int, set[Claim]]) -> None:
    """A link may have been made, followed or ended while the round was prepared."""
    if links.holders(connection, id) != known:
        raise WriteConflict


async def start(director: Director, amendment: Amendment, number: int) -> None:
    """It pairs the round if need be, and stores the amendment with the games."""
    event, rooms = amendment.event, director.rooms
    if number != schedule.to_start(event):
        raise conflict(f"Round {number} is not the one that is to start.")
    if number > len(event.rounds):
        amendment.record(await director.pairers.run(partial(round_actions.pair, event)))
    players, round = event.by_id(), event.round(number)
    ready = list(filter(schedule.is_ready, round.pairings))
    busy = {id for _, _, it in event.pairings() if it.is_live for id in it.players}
    if late := busy.intersection(id for it in ready for id in it.players):
        raise conflict(f"{players[min(late)].name} is still playing an earlier round.")
    holders = await director.store.read(partial(links.holders, id=event.id))
    game, terms = _conditions(event, number)
    change, transactions = WriteSet([partial(_require_holders, id=event.id, known=holders)]), []
    if not any(it.has_begun for it in round.pairings):
        event.dates[number] = time.strftime("%Y-%m-%d")
    for pairing in ready:
        transaction = seating.create_room(game, terms, rooms.evaluate, rooms.clock.now(), change)
        for side, id in zip(COLORS, pairing.players, strict=True):
            seating.take_seat(
                transaction, side, Seat(players[id].name, rating=players[id].entrant.rating)
            )
            for claim in holders.get(id, ()):
                transaction.grant(claim._replace(side=side))
        pairing.game = transaction.room.id
        amendment.steps.append(partial(tournaments.await_result, id=event.id, game=pairing.game))
        transactions.append(transaction)
    event.held, event.obstacle = False, ""
    amendment.record(f"Round {number} has started.")
    await director.seal(amendment, change)
    await (director.writer.create(transactions) if transactions else director.store.commit(change))


def _conditions(event: Tournament, number: int) -> tuple[Game, Terms]:
    """In Chess960 a whole round has one position."""
    wished = event.regulations
    kind, control = kind_named(wished.variant), TimeControl.parse(wished.time or "-")
    is_live = control.speed not in ("untimed", "correspondence")
    rules = Rules(
        time=control,
        increment_first=True,
        appeals=is_live,
        human_arbiter=True,
        kriegspiel=kind.kriegspiel,
    )
    wait = wished.default_time
    if control.speed == "correspondence":
        wait = max(wait, 3 * 86_400, round(control.periods[0].seconds))
    terms = Terms(
        "paired", tournament=event.id, occasion=f"{wished.name}, round {number}", default_time=wait
    )
    return Game(kind.start(secrets.SystemRandom()), rules), terms
