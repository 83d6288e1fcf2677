"""Shares out the clock."""

import math
from typing import NamedTuple

from regence.board.piece import Color
from regence.engine.limit import Limit

_HORIZON = 24  # moves that the clock is spread over, when no control comes sooner


class Budget(NamedTuple):
    """Seconds for one move. No iteration starts after `usual`, as scaled by `urgency`."""

    usual: float
    utmost: float


def budget_for(limit: Limit, turn: Color, overhead: float) -> Budget:
    """`overhead` is what each move loses on its way to the clock."""
    fixed = math.inf if limit.time is None else max(limit.time - overhead, limit.time / 2)
    clocks = [(limit.white_clock, limit.white_inc), (limit.black_clock, limit.black_inc)]
    # Given the opponent's clock alone, ours is presumably much the same.
    for clock, increment in clocks if turn else reversed(clocks):
        if clock is not None:
            moves = min(limit.remaining_moves or _HORIZON, _HORIZON)
            to_come = clock + (increment or 0) * (moves - 1) - overhead * (moves + 1)
            available = max(0, clock - overhead)
            share = max(to_come / moves, available / (4 * _HORIZON))
            utmost = min(5 * share, available * (0.85 if moves == 1 else 0.5), fixed)
            return Budget(min(share, utmost), utmost)
    return Budget(math.inf, fixed)


def urgency(share_of_nodes: float, stable_iterations: int, fall: int) -> float:
    """How much of the usual time a move deserves.

    Less when the best move took most of the nodes or has stood for long; more when its score has
    just fallen by `fall` centipawns.
    """
    obviousness = 1.9 - 1.35 * share_of_nodes
    stability = max(0.8, 1.35 - 0.1 * stable_iterations)
    return obviousness * stability * min(1.5, max(0.9, 1 + fall / 100))
