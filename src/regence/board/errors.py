"""The errors that the board raises for bad input. Each is a `ValueError` that quotes it."""

from __future__ import annotations

from regence.board.base_errors import ChessError, InvalidMoveError, quote, shorten, type_name
from regence.support.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from regence.board.move import Move

__all__ = [
    "AmbiguousMoveError",
    "ChessError",
    "IllegalMoveError",
    "InvalidEpdError",
    "InvalidFenError",
    "InvalidMoveError",
    "InvalidPositionError",
    "UnknownVariantError",
    "quote",
    "shorten",
    "type_name",
]


class InvalidFenError(ChessError):
    """The text is not FEN."""

    heading = "malformed FEN"


class InvalidEpdError(ChessError):
    """The operations of an EPD record cannot be read or written."""

    heading = "malformed EPD"


class _FaultList(tuple[Message, ...]):
    """A parameter that is a list in JSON, and reads as "a; b; c" in a sentence."""

    def __str__(self) -> str:
        return "; ".join(str(fault) for fault in self)


class InvalidPositionError(ChessError):
    """The FEN is well formed, but the position cannot be played.

    `faults` gives every cause in words. `fault_causes` gives the same causes as messages, each
    with its `code` and `params`.
    """

    heading = "unplayable position"

    def __init__(self, text: str, faults: Iterable[Message]) -> None:
        self.fault_causes = tuple(faults)
        self.faults: tuple[str, ...] = tuple(str(fault) for fault in self.fault_causes)
        reason = Message("unplayable_position", "{faults}", faults=_FaultList(self.fault_causes))
        super().__init__(text, reason)
        self.args = (text, self.fault_causes)


class UnknownVariantError(ChessError):
    """No variant has this name."""

    heading = "unknown variant"


class IllegalMoveError(ChessError):
    """The move cannot be played in this position."""

    heading = "illegal move"

    # For the touch-move rule: the squares of the pieces that the attempt touched, in order.
    touched_squares: tuple[int, ...] = ()
    # If the move lacks only its promotion, this is the same move promoting to a queen.
    queen_promotion: Move | None = None


class AmbiguousMoveError(ChessError):
    """The text fits several legal moves, which are in `candidates`."""

    heading = "ambiguous move"

    def __init__(self, text: str, reason: Message, candidates: Iterable[Move] = ()) -> None:
        super().__init__(text, reason)
        self.candidates: tuple[Move, ...] = tuple(candidates)
