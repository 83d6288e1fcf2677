"""Scores as users see them: centipawns or moves to mate, from either side."""

from dataclasses import dataclass
from typing import overload

from regence.board.core.arguments import as_int
from regence.board.piece import BLACK, WHITE, Color

LARGEST = 10**8  # in centipawns, or in moves to mate
_MATE = 10 * LARGEST


@dataclass(frozen=True, order=True, repr=False)
class Score:
    """One side's prospects. A better score compares greater, and `-score` is the other side's."""

    _value: int

    def is_mate(self) -> bool:
        return abs(self._value) > LARGEST

    def mate(self) -> int | None:
        """Moves to mate, negative for the side that is mated; or None."""
        moves = _MATE - abs(self._value)
        return None if not self.is_mate() else moves if self._value > 0 else -moves

    @overload
    def score(self, *, mate_score: int) -> int: ...
    @overload
    def score(self, *, mate_score: None = None) -> int | None: ...
    def score(self, *, mate_score: int | None = None) -> int | None:
        """Centipawns. A mate is None, or `mate_score` less the moves to it."""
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
    return Score(as_int(centipawns, -LARGEST, LARGEST, "a score"))


def Mate(moves: int) -> Score:
    """Mate in so many moves. If it is negative or zero, this side is the one that is mated."""
    count = as_int(moves, -LARGEST, LARGEST, "the moves to mate")
    return Score(_MATE - count if count > 0 else -_MATE - count)


@dataclass(frozen=True)
class PovScore:
    """A score `relative` to the side to move, which is `turn`."""

    relative: Score
    turn: Color

    def pov(self, color: Color) -> Score:
        if color not in (WHITE, BLACK):
            raise TypeError(f"a colour must be WHITE or BLACK, not {color!r}")
        return self.relative if color == self.turn else -self.relative

    def white(self) -> Score:
        return self.pov(WHITE)

    def black(self) -> Score:
        return self.pov(BLACK)

    def is_mate(self) -> bool:
        return self.relative.is_mate()
