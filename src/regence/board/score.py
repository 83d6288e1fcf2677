"""Scores as users see them: centipawns or moves to mate, from either side."""

from dataclasses import dataclass
from typing import overload

from regence.board.core.arguments import as_int
from regence.board.piece import BLACK, WHITE, Color

MAX_SCORE = 10**8  # in centipawns, or in moves to mate
_MATE = 10 * MAX_SCORE


@dataclass(frozen=True, order=True, repr=False)
class Score:
    """An evaluation from one side's point of view: centipawns, or moves to mate.

    A better score compares greater, and `-score` is the same score for the other side.
    """

    _value: int

    def is_mate(self) -> bool:
        """Whether the score is a forced mate, for either side."""
        return abs(self._value) > MAX_SCORE

    def mate(self) -> int | None:
        """The moves to mate, negative for the side that gets mated. None if there is no mate."""
        if not self.is_mate():
            return None
        moves = _MATE - abs(self._value)
        return moves if self._value > 0 else -moves

    @overload
    def score(self, *, mate_score: int) -> int: ...
    @overload
    def score(self, *, mate_score: None = None) -> int | None: ...
    def score(self, *, mate_score: int | None = None) -> int | None:
        """The score in centipawns.

        A mate gives None or, if `mate_score` is given, that number less the moves to mate.
        """
        moves = self.mate()
        if moves is None:
            return self._value
        if mate_score is None:
            return None
        return (mate_score if self._value > 0 else -mate_score) - moves

    def __neg__(self) -> "Score":
        return Score(-self._value)

    def __str__(self) -> str:
        moves = self.mate()
        if moves is None:
            return f"{self._value:+d}"
        return f"#{'+' if self._value > 0 else '-'}{abs(moves)}"

    def __repr__(self) -> str:
        return f"<Score {self}>"


def Cp(centipawns: int) -> Score:
    """An advantage in hundredths of a pawn."""
    return Score(as_int(centipawns, -MAX_SCORE, MAX_SCORE, "a score"))


def Mate(moves: int) -> Score:
    """Mate in so many moves. If it is negative or zero, this side is the one that is mated."""
    count = as_int(moves, -MAX_SCORE, MAX_SCORE, "the moves to mate")
    return Score(_MATE - count if count > 0 else -_MATE - count)


@dataclass(frozen=True)
class PovScore:
    """A score with its point of view: `relative` is for the side to move, `turn`."""

    relative: Score
    turn: Color

    def pov(self, color: Color) -> Score:
        """The score from the point of view of `color`."""
        if color not in (WHITE, BLACK):
            raise TypeError(f"a colour must be WHITE or BLACK, not {color!r}")
        return self.relative if color == self.turn else -self.relative

    def white(self) -> Score:
        """The score from White's point of view."""
        return self.pov(WHITE)

    def black(self) -> Score:
        """The score from Black's point of view."""
        return self.pov(BLACK)

    def is_mate(self) -> bool:
        """Whether the score is a forced mate, for either side."""
        return self.relative.is_mate()
