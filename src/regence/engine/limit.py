"""`Limit`: when a search must end."""

import math
from dataclasses import dataclass, fields
from numbers import Integral, Real

from regence.board.errors import ChessError
from regence.support.messages import Message

_COUNTS = ("depth", "nodes", "mate", "remaining_moves")
_CLOCKS = ("white_clock", "black_clock")
_LARGEST = 10**18


@dataclass(frozen=True)
class Limit:
    """When a search must end. The first limit that is reached ends it. Times are in seconds.

    Attributes:
        time: Search for this long.
        depth: Search to this depth, in half-moves.
        nodes: Search this many positions.
        mate: Stop on finding a mate in this many moves or fewer.
        white_clock: The time left on White's clock. The engine decides how much of it to use.
        black_clock: The time left on Black's clock.
        white_inc: White's increment for each move.
        black_inc: Black's increment for each move.
        remaining_moves: The moves left until the next time control.
    """

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None:
                object.__setattr__(self, field.name, _validate(field.name, value))


def _validate(name: str, value: float) -> float:
    """Return the value as a plain int or float."""
    is_count = name in _COUNTS
    expected, noun = (Integral, "an integer") if is_count else (Real, "a number")
    if not issubclass(type(value), expected):
        raise TypeError(f"{name} must be {noun}, not {type(value).__name__}")
    minimum: float = 1 if is_count else 0
    if name in _CLOCKS:
        minimum = -math.inf  # A clock may have run out. The engine then moves at once.
    if not minimum <= value <= _LARGEST:
        cause = Message(
            "limit_out_of_range", "it must be from {minimum} to 10**18", minimum=minimum
        )
        raise ChessError(f"{name}={value}", cause)
    return int(value) if is_count else float(value)


def is_timed(limit: Limit) -> bool:
    return (limit.time, limit.white_clock, limit.black_clock) != (None, None, None)


def is_unlimited(limit: Limit) -> bool:
    """Whether nothing in it would ever end a search."""
    bounds = limit.time, limit.depth, limit.nodes, limit.mate, limit.white_clock, limit.black_clock
    return all(bound is None for bound in bounds)
