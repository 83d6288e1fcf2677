"""Loads the drills and their lessons from `drills.toml`. Moves are in SAN."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from regence.board.board import Board
from regence.tablebase.tables import ending_of

Goal = Literal["mate", "promote", "capture", "draw"]


@dataclass(frozen=True)
class LessonMove:
    """A move of a lesson's line. The tests check all that it claims against the tables."""

    san: str
    note: str = ""
    only: bool = False  # Every other move throws the result away.
    fails: str = ""  # Moves that would throw it away instead.
    stalemates: str = ""  # Moves that would give stalemate instead.


@dataclass(frozen=True)
class Drill:
    """An ending to practise. The pupil always has the side to move, and its `goal` is to:

    mate: give checkmate.
    promote: get a queen or a rook that cannot be taken, or else reach a simpler won ending.
    capture: take the opponent's last piece or pawn, and still have a win.
    draw: reach a draw, or else keep it for `hold` moves.
    """

    id: str  # Addresses and stored progress depend on it, so it never changes.
    part: str
    title: str
    summary: str
    goal: Goal
    task: str  # The goal, in a sentence.
    tip: str  # The first hint.
    text: tuple[str, ...]  # The lesson's paragraphs.
    fen: str  # Where the lesson's line starts. White is the stronger side.
    line: tuple[LessonMove, ...]
    hold: int = 0
    # Whether the defender puts off the next capture or promotion, rather than the mate.
    delays_promotion: bool = False

    @property
    def ending(self) -> str:
        """The name of its table."""
        name = ending_of(Board(self.fen))
        assert name is not None
        return name

    @property
    def result(self) -> int:
        """What the pupil must keep: 1 for a win, and 0 for a draw."""
        return 0 if self.goal == "draw" else 1


@cache
def drills() -> dict[str, Drill]:
    """The drills by their ids, in the order of the course."""
    source = files(__package__).joinpath("drills.toml").read_text("utf-8")
    found = (
        Drill(
            text=tuple(entry.pop("text")),
            line=tuple(LessonMove(**move) for move in entry.pop("line")),
            **entry,
        )
        for entry in tomllib.loads(source)["drill"]
    )
    return {drill.id: drill for drill in found}
