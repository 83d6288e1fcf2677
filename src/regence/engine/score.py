"""Scores as users see them: centipawns or moves to mate, from either side."""

from dataclasses import dataclass
from typing import overload

from regence.board.piece import BLACK, WHITE, Color
from regence.engine.searcher import LEAST_MATE_SCORE, MATE_SCORE


@dataclass(frozen=True, order=True, repr=False)
class Score:
    """One side's prospects. A better score compares greater, and `-score` is the other side's."""

    _value: int

    def is_mate(self) -> bool:
        return abs(self._value) >= LEAST_MATE_SCORE

    def mate(self) -> int | None:
        """Moves to mate, negative for the side that is mated; or None."""
        moves = (MATE_SCORE - abs(self._value) + 1) // 2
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
