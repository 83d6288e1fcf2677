"""Games that follow a finished one: the rematch, and a second try."""

from dataclasses import replace

from regence.board.piece import COLORS, Color
from regence.laws import Game, Rules
from regence.server.games.actions import seating
from regence.server.games.persistence.transaction import GameTransaction
from regence.server.games.room.room import Room


def offer(transaction: GameTransaction, side: Color) -> None:
    """The rematch starts once every person has asked for it."""
    room = transaction.room
    undecided = [
        (board, color)
        for board in room.boards
        for color in COLORS
        if color not in board.computers and color not in board.rematch_offers
    ]
    others = [seat for seat in undecided if seat != (room, side)]
    if others and not room.terms.is_casual:
        if side not in room.rematch_offers:
            transaction.add_entry("rematch", side, True)
        return
    swap_colors = not room.terms.odds  # The odds decide the colours.
    rules = _with_colors_swapped(room.game.rules) if swap_colors else room.game.rules
    game = Game(room.game.start_board.root(), rules)
    _start_next_game(transaction, side, game, swap_colors=swap_colors, carry_score=True)


def decline(transaction: GameTransaction, side: Color) -> None:
    for board in transaction.boards:
        if offers := board.room.rematch_offers:
            board.add_entry("rematch", side if board is transaction else offers[0], False)


def retry(transaction: GameTransaction, side: Color) -> None:
    """Play on from before the person's last move. The finished game stands, but is not scored."""
    room = transaction.room
    board = room.game.board
    board.pop()
    if board.turn in room.computers and board.move_stack:
        board.pop()
    game = Game(board, room.game.rules)
    _start_next_game(transaction, side, game, swap_colors=False, carry_score=False)


def _with_colors_swapped(rules: Rules) -> Rules:
    """Time odds and the blindfold follow the players."""
    if rules.black_time is not None:
        rules = replace(rules, time=rules.black_time, black_time=rules.time)
    return replace(rules, blindfold=tuple(not side for side in rules.blindfold))


def _start_next_game(
    transaction: GameTransaction, side: Color, game: Game, *, swap_colors: bool, carry_score: bool
) -> None:
    room = transaction.room
    created = seating.create_room(
        game, room.terms, room.evaluate, transaction.now, transaction.writes
    )
    old_boards = sorted(transaction.boards, key=lambda board: board.room.board_number)
    for old, new in zip(old_boards, created.boards, strict=True):
        _copy_seats(old.room, new, swap_colors, carry_score)
        old.add_entry("next", side, new.room.id)
    transaction.new_games += created.boards


def _copy_seats(room: Room, new: GameTransaction, swap_colors: bool, carry_score: bool) -> None:
    """The same tokens and people hold the new game's seats."""

    def new_side(side: Color) -> Color:
        return not side if swap_colors else side

    for side in COLORS:
        player = room.players[side]
        if carry_score:
            player = replace(player, score=player.score + room.points(side))
        seating.take_seat(new, new_side(side), player)
    for claim in room.claims.values():
        if claim.kind != "invitation":
            new.grant(claim._replace(side=new_side(claim.side)))
