"""The arbiter's desk. One commit puts a ruling in the game's log and in the event's record."""

from dataclasses import asdict
from functools import partial

from regence.laws import Event
from regence.server.errors import conflict, invalid
from regence.server.games import deadlines, views
from regence.server.games.corrections import Correction
from regence.server.games.room import Room
from regence.server.games.room_registry import RoomRegistry
from regence.server.games.transaction import GameTransaction
from regence.server.storage import tournaments
from regence.server.tournaments import games, staleness
from regence.server.tournaments.schemas import LiveBoard, Replay, Ruling, Score
from regence.server.tournaments.service import Amendment, Director
from regence.tournament import round_actions
from regence.tournament.model import Tournament
from regence.tournament.results import Result, shown

_PUBLIC_BOARDS = 24
_OPEN_TO = {
    "appeal": ["draw", "postpone", "reject"],
    "flag": ["draw", "reject"],
    "increment request": ["increment", "reject"],
}
# The laws know three results. The tournament keeps the exact one.
_IN_THE_GAME = {"1-0": "1-0", "+-": "1-0", "0-1": "0-1", "-+": "0-1", "1/2-1/2": "1/2-1/2"}
# Players do not know the signs of a tournament's table, such as 1F-0F.
_IN_WORDS: dict[Result | None, str] = {
    "+-": "a forfeit by Black",
    "-+": "a forfeit by White",
    "--": "a forfeit by both players",
    "0-0": "a loss for both players",
    "1/2-0": "a draw for White and a loss for Black",
    "0-1/2": "a loss for White and a draw for Black",
}


async def live_boards(rooms: RoomRegistry, event: Tournament, *, is_staff: bool) -> list[LiveBoard]:
    """Those in play, with the ones that await the arbiter first. The public sees the top few."""
    live = [(n, board, it.game) for n, board, it in event.pairings() if it.is_live]
    found = []
    for number, board, game in live if is_staff else live[:_PUBLIC_BOARDS]:
        async with rooms.locked(room := await rooms.get(game or "")):
            found.append(_board(rooms, room, number, board, is_staff))
    return sorted(found, key=lambda it: it["matter"] is None)


def _board(rooms: RoomRegistry, room: Room, number: int, board: int, is_staff: bool) -> LiveBoard:
    state, matter, rulings = room.game._state, None, []
    if is_staff and not state.ending:
        if state.appeal:
            matter, rulings = state.appeal.text, _OPEN_TO[state.appeal.kind]
        elif room.call:
            matter, rulings = f"{room.seats[room.call.side].name}: {room.call.text}", ["answer"]
        elif state.postponed:
            rulings = ["draw"]
    return {
        "round": number,
        "board": board,
        "game": views.game_state(room, (), rooms.clock),
        "matter": matter,
        "rulings": rulings,
        "claims": [it.text for it in room.game._events if it.kind in ("claim", "wrong claim")],
        "incidents": staleness.incidents(room) if is_staff else 0,
    }


async def rule(director: Director, amendment: Amendment, ruling: Ruling) -> None:
    place = next(
        ((n, b) for n, b, it in amendment.event.pairings() if it.game == ruling.game), None
    )
    if place is None:
        raise invalid("That game is not in this tournament.")
    async with director.writer.transaction(await director.rooms.get(ruling.game)) as transaction:
        staleness.require_same_game(transaction.room, ruling)
        said = await director.pools.run_ruling(partial(_give, transaction, ruling))
        amendment.record(f"Round {place[0]}, board {place[1]}: {said}")
        await director.seal(amendment, transaction.change)


def _give(transaction: GameTransaction, ruling: Ruling) -> str:
    room, game, at = transaction.room, transaction.room.game, transaction.now
    arbiter, side, kind = game.arbiter, ruling.side == "white", ruling.ruling
    said, events = [], tuple[Event, ...]()
    if kind == "answer":
        if not room.call and not ruling.reason:
            raise conflict("Nobody is waiting for an answer.")
        if room.call:
            said.append(f"{room.seats[room.call.side].name} called the arbiter: “{room.call.text}”")
        if room.call and game._state.paused and not game.outcome():
            events = game.resume(at=at)
    elif kind in ("pause", "resume"):
        events = game.pause(at=at) if kind == "pause" else game.resume(at=at)
    elif kind == "add_time":
        events = arbiter.add_time(side, ruling.seconds, at=at)
    elif kind == "wind_back":
        events = arbiter.wind_back(ruling.plies, at=at)
    elif kind == "penalise":
        events = arbiter.penalise(side, at=at)
    else:
        said += [game._state.appeal.text] if game._state.appeal else []
        events = arbiter.rule_on_appeal(kind, reason=(ruling.reason or "").rstrip("."), at=at)
        return " ".join([*said, *(it.ending.reason if it.ending else it.text for it in events)])
    if ruling.reason or kind == "answer" or (kind == "resume" and room.call):
        said.append(answer := f"The arbiter: {ruling.reason or 'Play on.'}")
        if kind in ("answer", "resume"):
            deadlines.answer_call(transaction, answer)
        else:  # a call still waits for its own answer
            transaction.note("remark", None, answer)
    return " ".join([*said, *(event.text for event in events)])


async def score(director: Director, amendment: Amendment, wish: Score | Replay) -> None:
    """The same commit ends a game that is still being played, or corrects one that is over."""
    event = amendment.event
    pairing = event.pairing(wish.round, wish.board)
    game, before = pairing.game, pairing.result
    result = wish.result if isinstance(wish, Score) else None
    if game and result is None and isinstance(wish, Score):
        raise conflict("That game was played here. Give it another result, or have it replayed.")
    said = round_actions.set_result(event, wish.round, wish.board, result)
    if wish.change == "replay":
        pairing.game, said = None, f"{said} It is to be played again."
    elif game:
        said = f"{said} That is the arbiter’s ruling."
    amendment.record(f"{said} {wish.reason or ''}".strip())
    if game:
        amendment.steps.append(partial(tournaments.scored, game=game))
        async with director.writer.transaction(await director.rooms.get(game)) as transaction:
            if not transaction.room.game.outcome():
                _end(transaction, result, (wish.reason or "").rstrip("."))
            elif wish.before == "*" and before is None:
                raise conflict("That game has just ended, so nothing was done. Look at it again.")
            else:
                _correct(transaction, before, result)
            if transaction.has_changed:
                await director.seal(amendment, transaction.change)
                return
    await director.save(amendment)


async def pass_on_result(director: Director, event: Tournament, game: str) -> None:
    """Corrects a finished game, if the tournament has another result for it or has annulled it."""
    result = next((it.result for _, _, it in event.pairings() if it.game == game), None)
    async with director.writer.transaction(await director.rooms.get(game)) as transaction:
        if transaction.room.result != _IN_THE_GAME.get(result or "", "*"):
            _correct(transaction, None, result)


def _worded(result: Result | None) -> str:
    return _IN_WORDS.get(result) or shown(result)


def _end(transaction: GameTransaction, result: Result | None, reason: str) -> None:
    arbiter = transaction.room.game.arbiter
    if result in _IN_THE_GAME:
        arbiter.adjudicate(
            _IN_THE_GAME[result], f"{reason or _worded(result)}.", at=transaction.now
        )
    else:
        arbiter.abort(
            reason or f"the arbiter rules {_worded(result) or 'a replay'}", at=transaction.now
        )


def _correct(transaction: GameTransaction, before: Result | None, result: Result | None) -> None:
    """The arbiter's reason is for the record, which is not public, so the game does not get it."""
    room, ending = transaction.room, transaction.room.game.result()
    played = games.result_of(ending, len(room.game.board.move_stack))
    before = before or played  # the tournament may not have taken the result yet
    if result == before:
        return
    if result is None:
        correction = Correction("*", "The arbiter has annulled this game, to be played again.")
    elif result == played and ending != "*" and room.correction:
        correction = None
    else:
        reason = (
            f"The arbiter has corrected the result from {_worded(before)} to {_worded(result)}."
        )
        correction = Correction(_IN_THE_GAME.get(result, "*"), reason)
    transaction.note("correction", None, asdict(correction) if correction else None)
