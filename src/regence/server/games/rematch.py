"""Games that follow from a finished one: the rematch, and a second try."""

from dataclasses import replace

from regence.board.piece import COLORS, Color
from regence.laws import Game
from regence.server.errors import conflict
from regence.server.games import seating
from regence.server.games.room import Room
from regence.server.games.terms import with_colors_swapped
from regence.server.games.transaction import GameTransaction
from regence.server.games.views import points


def rematch(transaction: GameTransaction, side: Color) -> None:
    """At odds the colours stay, since the odds decide them."""
    room = _finished(transaction)
    undecided = [
        (board, seat)
        for board in room.boards
        for seat in COLORS
        if seat not in (*board.computers, *board.rematch) and (board, seat) != (room, side)
    ]
    if undecided and not room.is_casual:
        if side not in room.rematch:
            transaction.note("rematch", side, True)
        return
    swaps = not room.terms.odds
    rules = with_colors_swapped(room.game.rules) if swaps else room.game.rules
    _follow(transaction, side, Game(room.game.start_board.root(), rules), swaps, counts=True)


def decline_rematch(transaction: GameTransaction, side: Color) -> None:
    offering = [board for board in transaction.boards if board.room.rematch]
    if not offering:
        raise conflict("No rematch is on offer.")
    for board in offering:
        board.note("rematch", side if board is transaction else board.room.rematch[0], False)


def retry(transaction: GameTransaction, side: Color) -> None:
    """From before the person's last move. The finished game stands, outside the score."""
    room = _finished(transaction)
    room.game._state.require_revocable("play on")
    board = room.game.board
    if not room.is_casual or not board.move_stack:
        raise conflict("Only a game against the computer or on one screen can be tried again.")
    board.pop()
    if board.turn in room.computers and board.move_stack:
        board.pop()
    _follow(transaction, side, Game(board, room.game.rules), False, counts=False)


def _finished(transaction: GameTransaction) -> Room:
    room = transaction.room
    if not room.game.outcome():
        raise conflict("This game is not over.")
    if room.next or not room.may_have_sequel:
        raise conflict("The next game has begun." if room.next else "This game has no sequel.")
    return room


def _follow(
    transaction: GameTransaction, side: Color, game: Game, swaps: bool, *, counts: bool
) -> None:
    """The same tokens and people hold its seats."""
    room = transaction.room
    sequel = seating.create_room(
        game, room.terms, room.evaluate, transaction.now, transaction.change
    )
    for old, new in zip(
        sorted(transaction.boards, key=lambda it: it.room.terms.letter), sequel.boards, strict=True
    ):
        _reseat(old.room, new, swaps, counts)
        old.note("next", side, new.room.id)
    transaction.new_games += sequel.boards


def _reseat(room: Room, sequel: GameTransaction, swaps: bool, counts: bool) -> None:
    for old in COLORS:
        seat = room.seats[old]
        if counts:
            seat = replace(seat, score=points(room, old))
        seating.take_seat(sequel, old != swaps, seat)
    for claim in room.claims.values():
        if claim.kind != "invitation":
            sequel.grant(claim._replace(side=claim.side != swaps))
