"""When the computer moves in bughouse, where a move made at once is not always best."""

from regence.board.piece import PIECE_NAMES
from regence.laws import Game, View

_MOVES_TO_COME = 70  # that its clock is spread over
_LEAST_TO_SIT = 10  # seconds on its clock, below which it will not wait for a partner
_LEAD = 2  # half-moves by which a board of two computers may be ahead, with no clock
_URGED_LEAD = 8  # the same, while it is asked for a man
_LONGEST = {False: 1.5, True: 6}  # seconds for a move against a person, and against itself


def must_hold(game: Game, at: float, *, alone: bool, live: bool = True) -> bool:
    """Whether it should not move yet. It is `alone` if no person plays at its board.

    Unless play is `live` and timed, a board of two computers keeps in step with the other.
    """
    view = game.view(game.turn, at=at)
    board, other = view.board, view.other_board
    assert board is not None
    assert other is not None
    assert game._other is not None
    if not board.legal_moves:
        return True
    if view.partners_signal == "wait":
        return view.clocks.get(view.turn, _LEAST_TO_SIT) >= _LEAST_TO_SIT
    if not alone or not other.legal_moves:
        return False
    if view.clocks and live:
        return not view.running
    is_urged = any(asked in PIECE_NAMES for asked in game._other._state.signals.values())
    return len(board.move_stack) >= len(other.move_stack) + (_URGED_LEAD if is_urged else _LEAD)


def pace(view: View, *, alone: bool) -> float:
    """Seconds that a move should take. At its own speed, it would end the match by itself."""
    if not view.clocks or view.partners_signal == "go":
        return 0
    return min(
        _LONGEST[alone], view.clocks[view.turn] / _MOVES_TO_COME + view.increments[view.turn] / 2
    )
