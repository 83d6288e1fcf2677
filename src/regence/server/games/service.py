"""`GameService`: takes players' requests, whether they came by HTTP or by a socket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from regence.board.piece import Color
from regence.engine.levels import FULL_STRENGTH
from regence.laws.kriegspiel.own_side import spelt
from regence.server.access import rules
from regence.server.access.caller import Caller
from regence.server.access.rules import Resource
from regence.server.accounts.credentials import require_session
from regence.server.errors import ApiError, conflict, forbidden, invalid
from regence.server.games import actions, seating, terms, views
from regence.server.games.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.schemas import (
    ActionRequest,
    ActionResult,
    IdempotentRequest,
    Invitation,
    JoinRequest,
    MoveRequest,
    NewGame,
    RelativeSeat,
    SeatReply,
)
from regence.server.games.transaction import GameTransaction
from regence.server.games.writer import GameWriter
from regence.server.http.rate_limits import RateLimiter
from regence.server.lobby.schemas import Step
from regence.server.runtime.retry import retry_on_conflict
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.storage.people import Person
from regence.server.storage.store import WriteSet
from regence.server.tokens import hash_token, new_id, new_token

_HINT_SECONDS = 0.4


class GameService:
    def __init__(
        self, rooms: RoomRegistry, writer: GameWriter, pools: ThreadPools, rates: RateLimiter
    ) -> None:
        self._rooms = rooms
        self._writer = writer
        self._pools = pools
        self._rates = rates

    @asynccontextmanager
    async def _transaction(self, room: Room, caller: Caller) -> AsyncIterator[GameTransaction]:
        """For a caller whose seat or session may have been ended since they were identified."""
        async with self._writer.transaction(room) as transaction:
            if caller.sides and room.sides_of(caller.holder) != caller.sides:
                raise forbidden("You no longer hold this seat.")
            yield transaction
            if transaction.change.steps:
                transaction.change.steps.append(partial(require_session, caller=caller))

    async def open_game(self, wish: NewGame, caller: Caller) -> SeatReply:
        """Of a simul, the first board. The one token holds them all."""
        person = caller.person
        if wish.rated and not (person and person.account):
            raise forbidden("A rated game needs an account.")
        game, side = terms.build_game(wish)
        self._rates.spend("games", caller.address, wish.boards)
        if wish.opponent == "computer":
            self._pools.check_capacity()
        is_listed = wish.opponent == "anyone" if wish.listed is None else wish.listed
        agreed = terms.Terms(
            wish.opponent,
            wish.rated,
            wish.odds,
            level=wish.level,
            advanced=wish.advanced,
            listed=is_listed,
        )
        if wish.boards > 1:
            agreed = replace(agreed, simul=new_id(), host=side)
        token, writes, transactions = (
            new_token(),
            WriteSet([partial(require_session, caller=caller)]),
            [],
        )
        for number in range(1, wish.boards + 1):
            own = replace(agreed, board=number if agreed.simul else None)
            transaction = seating.create_room(
                game, own, self._pools.evaluate, self._rooms.clock.now(), writes
            )
            seat = seating.seat_for(person, wish.name)
            seating.host(transaction, side, seat, seating.holders(token, caller))
            transactions += transaction.boards
        maker = person.id if person else hash_token(token)
        invite = (
            seating.invite(transactions[0], side, maker)[1]
            if transactions[0].room.is_waiting
            else None
        )
        await self._writer.create(transactions)
        color = "both" if wish.opponent == "shared" else views.color_name(side)
        return {"id": transactions[0].room.id, "token": token, "color": color, "invite": invite}

    @retry_on_conflict
    async def join(self, room: Room, caller: Caller, request: JoinRequest) -> SeatReply:
        async with self._transaction(room, caller) as transaction:
            board, side, token = seating.join(transaction, request, caller)
        self._rooms.mark_seen(board, (side,), caller.address)
        return {"id": board.id, "token": token, "color": views.color_name(side), "invite": None}

    async def invite(self, room: Room, caller: Caller, seat: RelativeSeat) -> Invitation:
        self.admit(room, caller)
        return await self._invite(room, caller, seat)

    @retry_on_conflict
    async def _invite(self, room: Room, caller: Caller, seat: RelativeSeat) -> Invitation:
        async with self._transaction(room, caller) as transaction:
            board, token = seating.invite(transaction, caller.sides[0], caller.holder or "", seat)
        return {"token": token, "game": board.id}

    async def create_personal_link(self, room: Room, caller: Caller) -> str:
        self.admit(room, caller)
        return await self._create_personal_link(room, caller)

    @retry_on_conflict
    async def _create_personal_link(self, room: Room, caller: Caller) -> str:
        async with self._transaction(room, caller) as transaction:
            return seating.personal_link(transaction, caller)

    @retry_on_conflict
    async def claim_seat(self, room: Room, caller: Caller, token: str, person: Person) -> None:
        async with self._transaction(room, caller) as transaction:
            seating.claim_by_link(transaction, token, person)

    async def move(self, room: Room, caller: Caller, request: MoveRequest) -> ActionResult:
        self.admit(room, caller)
        return await self._move(room, caller, request, arrived=self._rooms.clock.now())

    @retry_on_conflict
    async def _move(
        self, room: Room, caller: Caller, request: MoveRequest, arrived: float
    ) -> ActionResult:
        async with self._transaction(room, caller) as transaction:
            if self._is_new(transaction, caller, request, may_end=False):
                side = actions.mover_of(room, caller.sides, request)
                move = partial(actions.move, transaction, side, request, arrived)
                transaction.request = _key(side, request)
                # A second offence loses only if the opponent could mate, which takes a search.
                await self._pools.run_ruling(move) if room.game.rules.penalties else move()
            done = _done(room)
            kinds = [
                room.requests.get(key) for side in caller.sides if (key := _key(side, request))
            ]
        if room.game.rules.kriegspiel and (done["ply"] == request.ply or "try" in kinds):
            raise invalid(f"No: the referee does not allow {request.move}.")  # the try is stored
        return done

    async def act(self, room: Room, caller: Caller, request: ActionRequest) -> ActionResult:
        verb = request.action
        if verb == "chat":
            return await self._chat(room, caller, request)
        self.admit(room, caller)
        if verb in ("rematch", "retry"):
            self._rates.spend("games", caller.address)
        return await self._act(room, caller, request)

    @retry_on_conflict
    async def _act(self, room: Room, caller: Caller, request: ActionRequest) -> ActionResult:
        verb = request.action
        async with self._transaction(room, caller) as transaction:
            if self._is_new(transaction, caller, request, may_end=verb in _ENDINGS):
                if request.ply not in (None, len(room.game.board.move_stack)):
                    raise conflict("The position has changed since you asked for that.")
                if room.is_waiting and verb not in ("abort", "seat_computer"):
                    raise actions.not_begun(room)
                side = actions.actor(room, caller.sides, verb)
                transaction.request = _key(side, request)
                action = partial(actions.ACTIONS[verb], transaction, side, request)
                await self._pools.run_ruling(action) if verb in actions.SLOW else action()
                if verb == "peek":
                    return {**_done(room), "fen": room.game.board.fen()}
            return _done(room)

    async def hint(self, room: Room, caller: Caller) -> Step:
        self.admit(room, caller)
        self._rates.spend("hints", (room.id, caller.sides))
        self._pools.check_capacity()
        async with self._rooms.locked(room):
            view = room.game.view(views.seat_of(room, caller.sides))
        if not room.is_casual:
            raise forbidden("There are no hints in a game against another person.")
        if view.outcome or view.turn != view.seat:
            raise conflict("It is not your move.")
        if view.board is None and view.own is None:
            raise conflict("There are no hints for a blindfold player.")
        if view.board and not view.board.legal_moves:
            raise conflict("You have no move until your partner sends you a man.")
        workers = self._pools
        move = await workers.run_search(
            lambda longest: workers.computer(FULL_STRENGTH).think(
                replace(view, clocks={}), min(longest, _HINT_SECONDS), hint=True
            )
        )
        if view.own:  # the computer has guessed from this seat's view
            return {"san": spelt(view.own.men, move), "uci": move.uci(), "fen": view.own.men.fen()}
        assert view.board is not None
        return views.step(view.board, move)

    @retry_on_conflict
    async def note_arrival(self, room: Room, caller: Caller) -> None:
        """It decides who forfeits a tournament game with no move, so it must outlast a restart."""
        if not room.terms.tournament or room.arrived.issuperset(caller.sides):
            return
        async with self._transaction(room, caller) as transaction:
            if not (room.game.outcome() or room.game._state.plies):
                for side in set(caller.sides) - room.arrived:
                    transaction.note("arrival", side, True)

    def admit(self, room: Room, caller: Caller) -> None:
        """Only a seat's holder gets further."""
        rules.require(caller, Resource.SEAT)
        self._rates.spend("actions", (room.id, caller.sides))

    async def _chat(self, room: Room, caller: Caller, request: ActionRequest) -> ActionResult:
        side = caller.sides[0] if caller.sides else None
        if side is None and caller.person is None:
            raise ApiError(HTTPStatus.UNAUTHORIZED, "Choose a name before you chat.")
        self._rates.spend("chat", caller.person.id if caller.person else (room.id, side))
        return await self._add_chat_line(room, caller, side, request)

    @retry_on_conflict
    async def _add_chat_line(
        self, room: Room, caller: Caller, side: Color | None, request: ActionRequest
    ) -> ActionResult:
        async with self._transaction(room, caller) as transaction:
            speaker = caller.person.id if caller.person and side is None else ""
            transaction.request = _key(side, request, speaker)
            if transaction.request not in room.requests:
                actions.chat(transaction, side, caller.person, request)
            return _done(room)

    def _is_new(
        self,
        transaction: GameTransaction,
        caller: Caller,
        request: IdempotentRequest,
        *,
        may_end: bool,
    ) -> bool:
        if any(_key(side, request) in transaction.room.requests for side in caller.sides):
            return False
        if transaction.room.entries >= actions.MAX_ENTRIES and not may_end:
            raise conflict("This game's record is full. It can only be resigned.")
        return True


_ENDINGS = ("resign", "claim_absence")


def _key(side: Color | None, request: IdempotentRequest, speaker: str = "") -> str | None:
    """An id that comes again with another request, as a restarted counter's may, is no retry."""
    if request.id is None:
        return None
    text = request.model_dump_json(exclude={"thought"}, exclude_defaults=True)
    return hash_token(f"{side} {speaker} {text}")[:16]


def _done(room: Room) -> ActionResult:
    done: ActionResult = {"ply": len(room.game._state.board.move_stack), "result": room.result}
    return {**done, "next": room.next} if room.next else done
