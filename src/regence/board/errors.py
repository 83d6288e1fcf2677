"""What bad input raises. Each error is a `ValueError` that quotes the input."""

from __future__ import annotations

from regence.support.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from regence.board.move import Move

_LONGEST_QUOTE = 120


def quote(text: str) -> str:
    """`text` in quotes, with control characters escaped and an endless input cut short."""
    shown = repr(str(text[:_LONGEST_QUOTE]))
    return shown if len(text) <= _LONGEST_QUOTE else f"{shown}..."


def joined(words: Iterable[str], conjunction: str = "or", comma: str = ", ") -> str:
    """As in "a, b or c"."""
    *others, last = list(words) or [""]
    return f"{comma.join(others)} {conjunction} {last}" if others else last


class ChessError(ValueError):
    """The base of every error for bad input.

    `text` is the input, and `reason` gives the cause in words. A program that needs to tell
    causes apart looks at `code` and `params`.
    """

    _kind = "invalid value"

    def __init__(self, text: str, reason: Message | str) -> None:
        super().__init__(text, reason)
        self.text = text
        self.cause = Message("other", "{text}", text=reason) if isinstance(reason, str) else reason
        self.reason = str(reason)

    @property
    def code(self) -> str:
        """A fixed name for the cause, such as "not_your_turn"."""
        return self.cause.code

    @property
    def params(self) -> dict[str, object]:
        """The values that the cause refers to, by name."""
        return self.cause.json_params()

    def __str__(self) -> str:
        return f"{self._kind} {quote(self.text)}: {self.reason}"


class InvalidFenError(ChessError):
    """The text is not FEN."""

    _kind = "malformed FEN"


class InvalidEpdError(ChessError):
    """The operations of an EPD record cannot be read or written."""

    _kind = "malformed EPD"


class InvalidPositionError(ChessError):
    """The FEN is well formed, but the position cannot be played. `faults` lists every cause."""

    _kind = "unplayable position"

    def __init__(self, text: str, faults: Iterable[str]) -> None:
        self.faults = tuple(faults)
        super().__init__(text, "; ".join(self.faults))
        self.args = (text, self.faults)


class UnknownVariantError(ChessError):
    """No variant has this name."""

    _kind = "unknown variant"


class InvalidMoveError(ChessError):
    """The text is not a move in any position."""

    _kind = "malformed move"


class IllegalMoveError(ChessError):
    """The move cannot be played in this position."""

    _kind = "illegal move"

    # For the laws: the men that the attempt would have touched, in order, and the queening that
    # it would be if only a pawn's promotion was left out.
    _touched: tuple[int, ...] = ()
    _queening: Move | None = None


class AmbiguousMoveError(ChessError):
    """The text fits several legal moves, which are in `candidates`."""

    _kind = "ambiguous move"

    def __init__(self, text: str, reason: Message | str, candidates: Iterable[Move] = ()) -> None:
        super().__init__(text, reason)
        self.candidates = tuple(candidates)


def type_name(value: object) -> str:
    """With its module, since python-chess has classes of the same names as ours."""
    return f"{type(value).__module__}.{type(value).__name__}".removeprefix("builtins.")
