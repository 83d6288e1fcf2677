"""When the computer moves in bughouse, where a move made at once is not always best."""

from regence.board.piece import COLORS, PIECE_NAMES
from regence.laws import Game, View

_MOVES_TO_COME = 70  # Its clock is spread over so many.
_MIN_CLOCK_TO_WAIT = 10  # With fewer seconds left, it moves even if its partner asks it to wait.
# With no clock, a board of two computers may be so many half-moves ahead of the other board.
_MAX_LEAD = 2
_MAX_LEAD_FOR_A_PIECE = 8  # while it is being asked for a piece
_MAX_SECONDS_AGAINST_PERSON = 1.5
_MAX_SECONDS_AGAINST_ITSELF = 6


def must_wait(game: Game, at: float, *, alone: bool, live: bool = True) -> bool:
    """Whether it should not move yet. It is `alone` if no person plays at its board.

    Unless play is `live` and timed, a board of two computers keeps in step with the other.
    """
    own, other = game.status, game.status.other_board
    assert other is not None
    if not own.has_legal_move:
        return True
    clock = own.clock(game.turn, at)
    if other.signal(not game.turn) == "wait":
        return clock is None or clock >= _MIN_CLOCK_TO_WAIT
    if not alone or not other.has_legal_move:
        return False
    if clock is not None and live:
        return game.deadline() is None
    is_piece_wanted = any(other.signal(color) in PIECE_NAMES[1:] for color in COLORS)
    lead = _MAX_LEAD_FOR_A_PIECE if is_piece_wanted else _MAX_LEAD
    return own.plies_on_board >= other.plies_on_board + lead


def seconds_for_move(view: View, *, alone: bool) -> float:
    """The seconds that a move should take. At full speed, it would end the match by itself."""
    if not view.clocks or view.partners_signal == "go":
        return 0
    share = view.clocks[view.turn] / _MOVES_TO_COME + view.increments[view.turn] / 2
    return min(share, _MAX_SECONDS_AGAINST_ITSELF if alone else _MAX_SECONDS_AGAINST_PERSON)
