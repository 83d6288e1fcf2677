"""How a game ended."""

import enum

from regence.board.piece import Color


class Termination(enum.Enum):
    """Why a game ended."""

    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient material"
    SEVENTYFIVE_MOVES = "seventy-five moves"
    FIVEFOLD_REPETITION = "fivefold repetition"
    FIFTY_MOVES = "fifty moves"
    THREEFOLD_REPETITION = "threefold repetition"

    # By a variant's own rule: the side to move has won, has lost, or has drawn.
    VARIANT_WIN = "variant win"
    VARIANT_LOSS = "variant loss"
    VARIANT_DRAW = "variant draw"

    # These never come from a board, only from a `laws.Game`.
    DEAD_POSITION = "dead position"
    AGREEMENT = "agreement"
    RESIGNATION = "resignation"
    FLAG_FALL = "flag fall"
    ILLEGAL_MOVES = "illegal moves"
    APPEAL = "appeal"
    ADJUDICATION = "adjudication"
    ABORTED = "aborted"


class Outcome:
    """The end of a game: its `termination`, and its `winner`, who is None in a draw."""

    # This is not a dataclass, because importing dataclasses would double `import regence`'s time.
    __slots__ = ("_termination", "_winner")

    def __init__(self, termination: Termination, winner: Color | None) -> None:
        self._termination = termination
        self._winner = winner

    @property
    def termination(self) -> Termination:
        """Why the game ended."""
        return self._termination

    @property
    def winner(self) -> Color | None:
        """The colour that won, or None for a draw."""
        return self._winner

    def result(self) -> str:
        """The result as PGN writes it: 1-0, 0-1 or 1/2-1/2."""
        if self.winner is None:
            return "1/2-1/2"
        return "1-0" if self.winner else "0-1"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Outcome):
            return NotImplemented
        return (self.termination, self.winner) == (other.termination, other.winner)

    def __hash__(self) -> int:
        return hash((self.termination, self.winner))

    def __reduce__(self) -> tuple[type["Outcome"], tuple[Termination, Color | None]]:
        return Outcome, (self.termination, self.winner)

    def __repr__(self) -> str:
        return f"Outcome(termination={self.termination}, winner={self.winner})"
