"""`Desk`: takes players' requests, whether they came by HTTP or by a socket."""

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
from regence.server.errors import Refusal, conflict, forbidden, invalid
from regence.server.games import actions, seating, terms, views
from regence.server.games.room import Room
from regence.server.games.room_registry import Hall
from regence.server.games.schemas import Acting, Done, Moving, NewGame, Once, Seated
from regence.server.games.transaction import Draft
from regence.server.http.rate_limits import Rates
from regence.server.lobby.schemas import Step
from regence.server.storage.store import Change
from regence.server.tokens import hash_of, new_id, new_token

_HINT_SECONDS = 0.4


class Desk:
    def __init__(self, hall: Hall, rates: Rates) -> None:
        self.hall, self._rates = hall, rates

    @asynccontextmanager
    async def changing(self, room: Room, caller: Caller) -> AsyncIterator[Draft]:
        """For a caller whose seat or session may have been ended since they were identified."""
        async with self.hall.changing(room) as draft:
            if caller.sides and room.sides_of(caller.holder) != caller.sides:
                raise forbidden("You no longer hold this seat.")
            yield draft
            if draft.change.steps:
                draft.change.steps.append(partial(require_session, caller=caller))

    async def open_game(self, wish: NewGame, caller: Caller) -> Seated:
        """Of a simul, the first board. The one token holds them all."""
        hall, person = self.hall, caller.person
        if wish.rated and not (person and person.account):
            raise forbidden("A rated game needs an account.")
        game, side = terms.agreed(wish)
        self._rates.spend("games", caller.address, wish.boards)
        if wish.opponent == "computer":
            hall.workers.check_room()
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
        token, change, drafts = new_token(), Change([partial(require_session, caller=caller)]), []
        for number in range(1, wish.boards + 1):
            own = replace(agreed, board=number if agreed.simul else None)
            draft = seating.new_room(game, own, hall.workers.evaluate, hall.clock.now(), change)
            seat = seating.seat_for(person, wish.name)
            seating.host(draft, side, seat, seating.holders(token, caller))
            drafts += draft.boards
        maker = person.id if person else hash_of(token)
        invite = seating.invite(drafts[0], side, maker)[1] if drafts[0].room.is_waiting else None
        await hall.add(drafts)
        color = "both" if wish.opponent == "shared" else views.named(side)
        return {"id": drafts[0].room.id, "token": token, "color": color, "invite": invite}

    async def move(self, room: Room, caller: Caller, request: Moving) -> Done:
        self.admit(room, caller)
        arrived = self.hall.clock.now()
        async with self.changing(room, caller) as draft:
            if self._is_new(draft, caller, request, may_end=False):
                side = actions.mover_of(room, caller.sides, request)
                move = partial(actions.move, draft, side, request, arrived)
                draft.request = _key(side, request)
                # A second offence loses only if the opponent could mate, which takes a search.
                await self.hall.workers.judge(move) if room.game.rules.penalties else move()
            done = _done(room)
            kinds = [
                room.requests.get(key) for side in caller.sides if (key := _key(side, request))
            ]
        if room.game.rules.kriegspiel and (done["ply"] == request.ply or "try" in kinds):
            raise invalid(f"No: the referee does not allow {request.move}.")  # the try is stored
        return done

    async def act(self, room: Room, caller: Caller, request: Acting) -> Done:
        verb = request.action
        if verb == "chat":
            return await self._chat(room, caller, request)
        self.admit(room, caller)
        if verb in ("rematch", "retry"):
            self._rates.spend("games", caller.address)
        async with self.changing(room, caller) as draft:
            if self._is_new(draft, caller, request, may_end=verb in _ENDINGS):
                if request.ply not in (None, len(room.game.board.move_stack)):
                    raise conflict("The position has changed since you asked for that.")
                if room.is_waiting and verb not in ("abort", "seat_computer"):
                    raise actions.not_begun(room)
                side = actions.actor(room, caller.sides, verb)
                draft.request = _key(side, request)
                action = partial(actions.ACTIONS[verb], draft, side, request)
                await self.hall.workers.judge(action) if verb in actions.SLOW else action()
                if verb == "peek":
                    return {**_done(room), "fen": room.game.board.fen()}
            return _done(room)

    async def hint(self, room: Room, caller: Caller) -> Step:
        self.admit(room, caller)
        self._rates.spend("hints", (room.id, caller.sides))
        self.hall.workers.check_room()
        async with self.hall.reading(room):
            view = room.game.view(views.seat_of(room, caller.sides))
        if not room.is_casual:
            raise forbidden("There are no hints in a game against another person.")
        if view.outcome or view.turn != view.seat:
            raise conflict("It is not your move.")
        if view.board is None and view.own is None:
            raise conflict("There are no hints for a blindfold player.")
        if view.board and not view.board.legal_moves:
            raise conflict("You have no move until your partner sends you a man.")
        workers = self.hall.workers
        move = await workers.think(
            lambda longest: workers.computer(FULL_STRENGTH).think(
                replace(view, clocks={}), min(longest, _HINT_SECONDS), hint=True
            )
        )
        if view.own:  # the computer has guessed from this seat's view
            return {"san": spelt(view.own.men, move), "uci": move.uci(), "fen": view.own.men.fen()}
        assert view.board is not None
        return views.step(view.board, move)

    async def note_arrival(self, room: Room, caller: Caller) -> None:
        """It decides who forfeits a tournament game with no move, so it must outlast a restart."""
        if not room.terms.tournament or room.arrived.issuperset(caller.sides):
            return
        async with self.changing(room, caller) as draft:
            if not (room.game.outcome() or room.game._state.plies):
                for side in set(caller.sides) - room.arrived:
                    draft.note("arrival", side, True)

    def admit(self, room: Room, caller: Caller) -> None:
        """Only a seat's holder gets further."""
        rules.require(caller, Resource.SEAT)
        self._rates.spend("actions", (room.id, caller.sides))

    async def _chat(self, room: Room, caller: Caller, request: Acting) -> Done:
        side = caller.sides[0] if caller.sides else None
        if side is None and caller.person is None:
            raise Refusal(HTTPStatus.UNAUTHORIZED, "Choose a name before you chat.")
        self._rates.spend("chat", caller.person.id if caller.person else (room.id, side))
        async with self.changing(room, caller) as draft:
            speaker = caller.person.id if caller.person and side is None else ""
            draft.request = _key(side, request, speaker)
            if draft.request not in room.requests:
                actions.chat(draft, side, caller.person, request)
            return _done(room)

    def _is_new(self, draft: Draft, caller: Caller, request: Once, *, may_end: bool) -> bool:
        if any(_key(side, request) in draft.room.requests for side in caller.sides):
            return False
        if draft.room.entries >= actions.MAX_ENTRIES and not may_end:
            raise conflict("This game's record is full. It can only be resigned.")
        return True


_ENDINGS = ("resign", "claim_absence")


def _key(side: Color | None, request: Once, speaker: str = "") -> str | None:
    """An id that comes again with another request, as a restarted counter's may, is no retry."""
    if request.id is None:
        return None
    text = request.model_dump_json(exclude={"thought"}, exclude_defaults=True)
    return hash_of(f"{side} {speaker} {text}")[:16]


def _done(room: Room) -> Done:
    done: Done = {"ply": len(room.game._state.board.move_stack), "result": room.result}
    return {**done, "next": room.next} if room.next else done
