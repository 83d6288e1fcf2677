"""What is stored along with a change: ratings, mail, and the game's row for lists and timers."""

import time
from dataclasses import asdict, replace
from functools import partial

from regence.board.piece import COLORS, Color, side_name
from regence.laws.control import DAY
from regence.laws.visibility import as_heard
from regence.server.games import deadlines, views
from regence.server.games.ratings import FIRST_DEVIATION, FIRST_RATING, Rating
from regence.server.games.transaction import GameTransaction
from regence.server.storage import outbox, people
from regence.server.storage.database import GameRow
from regence.server.storage.people import Person
from regence.server.storage.store import Store


def sum_up(transaction: GameTransaction, keeper: str, *, is_secret: bool) -> None:
    """A secret change, or a spectator's chat, leaves the game where it is in every list."""
    room = transaction.room
    news = transaction.change.log_rows
    is_by_spectators = news and all(it.kind == "chat" and it.side is None for it in news)
    if not (is_secret or is_by_spectators):
        room.updated = time.time()
    summary = views.game_summary(room).copy()
    summary["updated"] = room.updated
    facts = (summary["status"], room.game.turn, deadlines.due(room), room.updated, summary)
    transaction.change.game_rows.append(GameRow(room.id, room.revision + 1, keeper, *facts))


async def note_current_ratings(transaction: GameTransaction, store: Store) -> None:
    """Of the players whose game begins now. Others of their games may have ended meanwhile."""
    was_waiting = any(board.before[0] is not None for board in transaction.boards)
    beginning = (
        transaction.boards
        if was_waiting and not transaction.room.is_waiting
        else transaction.new_games
    )
    for board in beginning:
        for side in COLORS:
            seat = board.room.seats[side]
            if seat.account is None:
                continue
            person = await store.read(partial(people.with_id, person=seat.account))
            if person and person.rating is not None and round(person.rating) != seat.rating:
                board.note("seat", side, asdict(replace(seat, rating=round(person.rating))))


async def rate(transaction: GameTransaction, store: Store) -> None:
    room, now = transaction.room, time.time()
    if not room.terms.rated or transaction.before[2] or room.game.result() == "*":
        return
    ids = [seat.account or "" for seat in room.seats]
    players = await store.read(lambda connection: [people.with_id(connection, id) for id in ids])
    if None in players:  # a deleted account has no rating to win against
        return
    before = [_rating_of(person, now) for person in players]
    for side in COLORS:
        score = views.points(room, side) - room.seats[side].score
        after = before[side].after_game(before[not side], score)
        gain = after.value - before[side].value
        transaction.note("rating", side, round(after.value) - round(before[side].value))
        transaction.change.steps.append(
            partial(people.rate, person=ids[side], gain=gain, deviation=after.deviation, at=now)
        )


def _rating_of(person: Person | None, now: float) -> Rating:
    assert person is not None
    rating = Rating(person.rating or FIRST_RATING, person.deviation or FIRST_DEVIATION)
    return rating.after_idle((now - (person.rated_at or now)) / DAY)


def post_mail(transaction: GameTransaction, address: str, *, is_new: bool = False) -> None:
    """In correspondence, to the player whose move it now is; or who did not see the end."""
    room, game = transaction.room, transaction.room.game
    if room.speed != "correspondence" or room.is_casual or room.empty_seat is not None:
        return
    empty_seat, turn, ending_before = transaction.before
    news = game._events[transaction.laws_before :]
    if ending := game.outcome():
        if ending_before:
            return
        last = news[-1]
        side: Color = game.turn if last.by is None or last.kind == "flag" else not last.by
        subject, text = "Your game against {} is over", ending.reason
    elif (
        is_new or empty_seat is not None or turn != game.turn or any(e.kind == "move" for e in news)
    ):
        side = game.turn
        subject = "Your move against {}"
        heard = (as_heard(event, side, game.rules) for event in news if event.kind == "move")
        moves = [event.text for event in heard if event] or [f"You have {side_name(side)}."]
        days = round(((game.deadline() or deadlines.due(room) or 0) - transaction.now) / DAY, 1)
        text = f"{moves[-1]}\nYou have {days:g} day{'s' * (days != 1)} to move."
    else:
        return
    text += f"\n\n{address}/game/{room.id}"
    subject = subject.format(room.seats[not side].name)
    transaction.change.steps.append(
        partial(outbox.post, game=room.id, side=side, subject=subject, text=text)
    )
