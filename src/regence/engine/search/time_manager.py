"""`TimeManager`: decides how long to think about a move."""

import math

from regence.board.piece import WHITE, Color
from regence.engine.limit import Limit

_MOVE_HORIZON = 24  # the moves that the clock is spread over, unless a time control comes sooner


class TimeManager:
    """The seconds for one move. `overhead` is what each move loses on its way to the clock.

    No iteration starts after `optimum`, as scaled by `optimum_scale`. It is infinite unless there
    is a clock. At `maximum` the search is stopped, even in the middle of an iteration.
    """

    def __init__(self, limit: Limit, turn: Color, overhead: float) -> None:
        self.optimum = math.inf
        self.maximum = math.inf
        if limit.time is not None:
            self.maximum = max(limit.time - overhead, limit.time / 2)

        white = limit.white_clock, limit.white_inc
        black = limit.black_clock, limit.black_inc
        own, opponents = (white, black) if turn == WHITE else (black, white)
        # If only the opponent's clock is given, ours is presumably much the same.
        clock, increment = opponents if own[0] is None else own
        if clock is None:
            return

        moves = min(limit.remaining_moves or _MOVE_HORIZON, _MOVE_HORIZON)
        total = clock + (increment or 0) * (moves - 1) - overhead * (moves + 1)
        available = max(0, clock - overhead)
        per_move = max(total / moves, available / (4 * _MOVE_HORIZON))
        largest_fraction = 0.85 if moves == 1 else 0.5
        self.maximum = min(self.maximum, 5 * per_move, available * largest_fraction)
        self.optimum = min(per_move, self.maximum)


def optimum_scale(best_move_node_share: float, stable_iterations: int, score_drop: int) -> float:
    """How much of the optimum time a move deserves.

    It is less when the best move has taken most of the nodes or has stood for long, and more when
    its score has just dropped by `score_drop` centipawns.
    """
    node_factor = 1.9 - 1.35 * best_move_node_share
    stability_factor = max(0.8, 1.35 - 0.1 * stable_iterations)
    drop_factor = min(1.5, max(0.9, 1 + score_drop / 100))
    return node_factor * stability_factor * drop_factor
