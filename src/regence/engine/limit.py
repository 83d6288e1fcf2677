"""What bounds a search."""

import math
from dataclasses import dataclass, fields
from numbers import Integral, Real

from regence.board.errors import ChessError

_COUNTS = ("depth", "nodes", "mate", "remaining_moves")
_LARGEST = 10**18


@dataclass(frozen=True)
class Limit:
    """The first limit that is reached ends the search. Times are in seconds."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None  # stop on finding a mate in this many moves
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None  # until the next time control

    def __post_init__(self) -> None:
        for field in fields(self):
            name, value = field.name, getattr(self, field.name)
            if value is None:
                continue
            kind, noun = (Integral, "an integer") if name in _COUNTS else (Real, "a number")
            if not issubclass(type(value), kind):
                raise TypeError(f"{name} must be {noun}, not {type(value).__name__}")
            # A clock may have run out; the engine then moves at once.
            least = 1 if name in _COUNTS else -math.inf if name.endswith("clock") else 0
            if not least <= value <= _LARGEST:
                raise ChessError(f"{name}={value}", f"it must be from {least} to 10**18")
            object.__setattr__(self, name, int(value) if name in _COUNTS else float(value))

    def _is_open(self) -> bool:
        """Whether nothing here would ever end a search."""
        bounds = (self.time, self.depth, self.nodes, self.mate, self.white_clock, self.black_clock)
        return all(bound is None for bound in bounds)
