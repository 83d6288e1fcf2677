"""`Solution`: all that has been proved of one position."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.problems.stipulation import Stipulation

if TYPE_CHECKING:
    from regence.pgn import Game

Verdict = Literal["sound", "cooked", "short", "no solution", "too few", "several", "incomplete"]


class Task(NamedTuple):
    """One position to solve. The side to move begins."""

    board: Board
    stipulation: Stipulation
    label: str = ""  # of a twin
    title: str = ""
    intended: tuple[int, ...] = ()  # the choices at each half-move, or just how many solutions
    notes: tuple[str, ...] = ()
    knight: str = "N"
    refutations: int = 1  # the most that a try may have
    has_set_play: bool = False  # by its stipulation
    if_unsolved: tuple[str, ...] = ()  # more notes

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.title, self.label)))


class Defence(NamedTuple):
    """In self play, the one that reaches the goal has no answers."""

    move: Move
    answers: "list[Attack]"  # the shortest; a second is a dual


@dataclass
class Attack:
    move: Move
    length: int  # moves to the goal, with this one
    threats: "list[Attack]" = field(default_factory=list)
    defences: list[Defence] = field(default_factory=list)  # those that parry a threat, if any
    refutations: list[Move] = field(default_factory=list)  # of a try
    is_zugzwang: bool = False


class Solution:
    """`keys` are the first moves that solve it. In help play `solutions` has the whole lines.

    Both include any that are shorter than was asked. Unless it is `complete`, there may be more.
    """

    def __init__(self, task: Task) -> None:
        self.keys: list[Move] = []
        self.solutions: list[list[Move]] = []
        self.complete = False
        self.label = task.label
        self.notes = list(task.notes)
        self._task = task
        self._attacks: list[Attack] = []  # one for each key
        self._tries: list[Attack] = []
        self._set_defences: list[Defence] = []
        self._set_lines: list[list[Move]] = []  # in help play
        self._is_abridged = False  # the variations, tries or set play
        self._progress = ""  # how far the proof has got

    @property
    def shortest(self) -> int | None:
        """The fewest moves that a solution takes."""
        lengths = [(len(line) + 1) // 2 for line in self.solutions]
        return min(lengths + [attack.length for attack in self._attacks], default=None)

    @property
    def verdict(self) -> Verdict:
        stipulation, count = self._task.stipulation, self._count
        intended = math.prod(self._task.intended) if self._task.intended else None
        if (self.shortest or stipulation.moves) < stipulation.moves:
            return "short"
        # A helpmate often has several on purpose.
        if count > (intended or 1) and (intended or stipulation.play != "help"):
            return "cooked"
        if self._branches_too_soon():
            return "cooked"
        if not self.complete:
            return "incomplete"
        if not count:
            return "no solution"
        return "sound" if count == (intended or 1) else "too few" if intended else "several"

    @property
    def _count(self) -> int:
        return len(self.solutions if self._task.stipulation.play == "help" else self.keys)

    def _branches_too_soon(self) -> bool:
        """1.2.1.1 asks for two solutions with the same first move."""
        form = self._task.intended
        return any(
            len({tuple(line[:plies]) for line in self.solutions}) > math.prod(form[:plies])
            for plies in range(1, len(form))
        )

    def text(self, notation: str | None = None) -> str:
        """As problemists print it. The notation "problem" is algebraic with S for the knight."""
        from regence.problems.formats.solution_text import as_text

        return as_text(self, notation)

    __str__ = text

    def game(self) -> "Game":
        """A tree, in which a threat and the set play follow a pass."""
        from regence.problems.formats.export import as_game

        return as_game(self)

    def __repr__(self) -> str:
        keys = " ".join(self._task.board.san(key) for key in self.keys)
        return f"<Solution of {self._task.stipulation}: {self.verdict}{', ' * bool(keys)}{keys}>"
