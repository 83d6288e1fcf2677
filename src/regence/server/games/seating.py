"""Opens games, and gives out their seats."""

import time
from dataclasses import asdict, replace
from functools import partial

from regence.board.piece import COLORS, Color
from regence.laws import Game
from regence.laws.appeals import Evaluate
from regence.server.access.caller import Caller
from regence.server.errors import conflict, forbidden, invalid
from regence.server.games.room import Room, Seat, build_rooms
from regence.server.games.schemas import JoinRequest, RelativeSeat
from regence.server.games.terms import Terms
from regence.server.games.transaction import GameTransaction
from regence.server.storage import games
from regence.server.storage.claims import Claim
from regence.server.storage.games import StoredGame
from regence.server.storage.people import Person
from regence.server.storage.store import WriteSet
from regence.server.tokens import hash_token, new_id, new_token

MAX_CLAIMS = 200  # personal links, invitations and holders of one game


_ON_ONE_SCREEN: dict[RelativeSeat, str] = {
    "opponent": "Second player",
    "partner": "Third player",
    "other": "Fourth player",
}


def create_room(
    game: Game, terms: Terms, evaluate: Evaluate, now: float, writes: WriteSet
) -> GameTransaction:
    """In bughouse it is board A, and board B starts from the same position."""
    terms = replace(terms, created=time.strftime("%Y.%m.%d %H:%M:%S", time.gmtime()))
    a, b = new_id(), new_id()
    boards = {a: terms}
    if game.start_board.variant == "bughouse":
        boards = {a: replace(terms, other=b, letter="A"), b: replace(terms, other=a, letter="B")}
    stored = {id: StoredGame(asdict(own), game.to_json(), [], []) for id, own in boards.items()}
    for id, its in stored.items():
        writes.steps.append(partial(games.add, game=id, terms=its.terms, start=its.start))
    rooms = build_rooms(stored, evaluate, now)
    return GameTransaction(rooms[0], now, writes)


def place_of(
    transaction: GameTransaction, side: Color, place: RelativeSeat
) -> tuple[GameTransaction, Color]:
    """The board and the colour of a seat, as the player of `side` names it."""
    if place == "opponent":
        return transaction, not side
    if transaction.other is None:
        raise invalid("Only bughouse has that seat.")
    return transaction.other, side != (place == "partner")


def take_seat(transaction: GameTransaction, side: Color, seat: Seat) -> None:
    transaction.note("seat", side, asdict(replace(seat, since=transaction.now)))


def seat_for(person: Person | None, name: str | None) -> Seat:
    if person is None or person.rating is None:
        return Seat(name or (person.name if person else "Guest"))
    return Seat(person.name, account=person.id, rating=round(person.rating))


def host(transaction: GameTransaction, side: Color, seat: Seat, holders: list[Claim]) -> None:
    """`holders` need no side."""
    opponent = transaction.room.terms.opponent
    take_seat(transaction, side, seat)
    held = [(transaction, side)]
    for place, name in list(_ON_ONE_SCREEN.items())[: 3 if transaction.other else 1]:
        if opponent == "computer":
            seat_computer(transaction, side, place)
        elif opponent == "shared":
            held.append(place_of(transaction, side, place))
            take_seat(*held[-1], Seat(name))
    for board, color in held:
        for claim in holders:
            board.grant(claim._replace(side=color))


def seat_computer(transaction: GameTransaction, side: Color, place: RelativeSeat) -> None:
    terms = transaction.room.terms
    if not transaction.other and terms.opponent != "computer":
        raise conflict("Only in bughouse can the computer take an empty seat.")
    board, color = place_of(transaction, side, place)
    _require_empty(board, color)
    take_seat(board, color, Seat(f"Regence, level {terms.level}", terms.level))


def _require_empty(transaction: GameTransaction, side: Color) -> None:
    if transaction.room.game.outcome():
        raise conflict(
            "This game has been called off."
            if transaction.room.is_waiting
            else "This game is over."
        )
    if transaction.room.seats[side].name is not None:
        raise conflict("Someone has already taken this seat.")


def holders(token: str, caller: Caller) -> list[Claim]:
    """For one who sits down. The claims have no side yet."""
    if caller.person is None:
        return [Claim(hash_token(token), True, "token")]
    return [Claim(caller.person.id, True, "person"), _seat_token(token, True, caller)]


def _seat_token(token: str, side: Color, caller: Caller) -> Claim:
    session = caller.session.hash if caller.session else None
    return Claim(hash_token(token), side, "token", caller.holder, session)


def join(
    transaction: GameTransaction, request: JoinRequest, caller: Caller
) -> tuple[Room, Color, str]:
    """Return the board, the side, and its token. A seek gives the first seat that is empty."""
    room, person, hashed = transaction.room, caller.person, hash_token(request.invite or "")
    given = (room.claims.get((hashed, side)) for side in COLORS)
    seats = [(transaction, claim.side) for claim in given if claim and claim.kind == "invitation"]
    if not seats and room.terms.opponent != "anyone":
        raise forbidden("That is not an invitation to this game.")
    seats = seats or [(board, side) for board in transaction.boards for side in COLORS]
    board, side = next(
        ((at, side) for at, side in seats if at.room.seats[side].name is None), seats[0]
    )
    is_taken = board.room.seats[side].name is not None
    for own in transaction.boards if person else ():
        if person and (held := own.room.sides_of(person.id)):
            if not is_taken:
                raise conflict("This is your own game. Send the link to your opponent.")
            token = new_token()  # the person has asked again
            _admit(own, *(_seat_token(token, side, caller) for side in held))
            return own.room, held[0], token
    if is_taken:
        raise conflict("Someone has already taken this seat.")
    _require_empty(board, side)
    if room.terms.rated and not (person and person.account):
        raise forbidden("This game is rated, so you need to sign in first.")
    token = new_token()
    take_seat(board, side, seat_for(person, request.name))
    for claim in holders(token, caller):
        board.grant(claim._replace(side=side))
    return board.room, side, token


def invite(
    transaction: GameTransaction, side: Color, maker: str, place: RelativeSeat = "opponent"
) -> tuple[Room, str]:
    """To the seat that the player of `side` names. `maker` holds that player's seat."""
    board, color = place_of(transaction, side, place)
    _require_empty(board, color)
    token = new_token()
    _admit(board, Claim(hash_token(token), color, "invitation", maker, created=time.time()))
    return board.room, token


def personal_link(transaction: GameTransaction, caller: Caller) -> str:
    token, now = new_token(), time.time()
    links = (
        Claim(hash_token(token), side, "link", caller.holder, created=now) for side in caller.sides
    )
    _admit(transaction, *links)
    return token


def claim_by_link(transaction: GameTransaction, token: str, person: Person) -> None:
    """The person holds the seat for as long as the link is valid."""
    room, link = transaction.room, hash_token(token)
    if not (sides := room.sides_of(link)):
        raise forbidden("That is not a personal link to this game, or it has been ended.")
    if held := room.sides_of(person.id):
        if held != sides:
            raise forbidden("You have the other seat in this game.")
        return
    for side in sides:
        # Only whoever sat down with no session has a token that came from nobody.
        given = room.claims[link, side]
        is_own = given.kind == "token" and given.parent is None
        _admit(transaction, Claim(person.id, side, "person", None if is_own else link))


def _admit(transaction: GameTransaction, *claims: Claim) -> None:
    if len(transaction.room.claims) >= MAX_CLAIMS:
        raise conflict("Too many links have been made for this game. Use one of them.")
    for claim in claims:
        transaction.grant(claim)
