"""Opens games, and gives out their seats."""

import time
from dataclasses import asdict, replace
from functools import partial

from regence.board.piece import COLORS, Color
from regence.laws import Game
from regence.laws.appeals import Evaluate
from regence.server.errors import conflict, forbidden
from regence.server.play.draft import Draft
from regence.server.play.room import Room, Seat
from regence.server.play.terms import Terms
from regence.server.requests import Joining
from regence.server.storage import games
from regence.server.storage.games import Claim, Stored
from regence.server.storage.people import Person
from regence.server.storage.store import Change
from regence.server.tokens import hash_of, new_id, new_token

MAX_CLAIMS = 200  # personal links, invitations and holders of one game


def new_room(game: Game, terms: Terms, evaluate: Evaluate, now: float, change: Change) -> Draft:
    terms = replace(terms, created=time.strftime("%Y.%m.%d %H:%M:%S", time.gmtime()))
    stored = Stored(asdict(terms), game.to_json(), [], [])
    room = Room(new_id(), stored, evaluate, now)
    change.steps.append(partial(games.add, game=room.id, terms=stored.terms, start=stored.start))
    return Draft(room, now, change)


def sit(draft: Draft, side: Color, seat: Seat) -> None:
    draft.note("seat", side, asdict(replace(seat, since=draft.now)))


def seat_for(person: Person | None, name: str | None) -> Seat:
    if person is None or person.rating is None:
        return Seat(name or (person.name if person else "Guest"))
    return Seat(person.name, account=person.id, rating=round(person.rating))


def host(draft: Draft, side: Color, seat: Seat, level: int, holders: list[Claim]) -> None:
    """`holders` need no side."""
    opponent = draft.room.terms.opponent
    sit(draft, side, seat)
    if opponent == "computer":
        sit(draft, not side, Seat(f"Regence, level {level}", level))
    elif opponent == "shared":
        sit(draft, not side, Seat("Second player"))
    for claim in holders:
        for held in COLORS if opponent == "shared" else [side]:
            draft.grant(claim._replace(side=held))


def holders(token: str, person: Person | None) -> list[Claim]:
    return [Claim(hash_of(token), True, "token")] + (
        [Claim(person.id, True, "person")] if person else []
    )


def join(draft: Draft, request: Joining, person: Person | None) -> tuple[Color, str]:
    """Return the side, and its token."""
    room, side = draft.room, draft.room.empty_seat
    invited = {claim.holder for claim in room.claims if claim.kind == "invitation"}
    if room.terms.opponent != "anyone" and hash_of(request.invite or "") not in invited:
        raise forbidden("That is not an invitation to this game.")
    if side is None and person and (held := room.sides_of(person.id)):
        return held[0], personal_token(draft, held)  # he has asked again
    if side is None:
        raise conflict("Someone has already taken this seat.")
    if room.game.outcome():
        raise conflict("This game has been called off.")
    if person and room.sides_of(person.id):
        raise conflict("This is your own game. Send the link to your opponent.")
    if room.terms.rated and not (person and person.account):
        raise forbidden("This game is rated, so you need to sign in first.")
    token = new_token()
    sit(draft, side, seat_for(person, request.name))
    for claim in holders(token, person):
        draft.grant(claim._replace(side=side))
    return side, token


def invite(draft: Draft) -> str:
    if (side := draft.room.empty_seat) is None or draft.room.game.outcome():
        raise conflict("This game has no empty seat.")
    token = new_token()
    admit(draft, Claim(hash_of(token), side, "invitation"))
    return token


def personal_token(draft: Draft, sides: tuple[Color, ...]) -> str:
    token = new_token()
    admit(draft, *(Claim(hash_of(token), side, "token") for side in sides))
    return token


def admit(draft: Draft, *claims: Claim) -> None:
    if len(draft.room.claims) >= MAX_CLAIMS:
        raise conflict("Too many links have been made for this game. Use one of them.")
    for claim in claims:
        draft.grant(claim)
