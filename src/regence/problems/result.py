"""`SolverResult`: what the solver has proved about one position.

The solver fills it in, and the modules in `formats` write it out.
"""

import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from regence.board.move import Move
from regence.problems.task import Task
from regence.support.messages import Message

Verdict = Literal["sound", "cooked", "short", "no solution", "too few", "several", "incomplete"]


class Defence(NamedTuple):
    """A move of the defender. In self play, one that reaches the goal has no answers."""

    move: Move
    answers: "list[Attack]"  # the quickest; a second one is a dual


@dataclass
class Attack:
    """A move of the attacker, with the play that follows it."""

    move: Move
    length: int  # the moves to the goal, counting this one
    threats: "list[Attack]" = field(default_factory=list)
    defences: list[Defence] = field(default_factory=list)  # those that parry a threat, if any
    refutations: list[Move] = field(default_factory=list)  # only a try has any
    is_zugzwang: bool = False


class SolverResult:
    """The solutions of one position, the play around them, and the verdict."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.label: str = task.label
        self.keys: list[Move] = []
        self.solutions: list[list[Move]] = []
        self.complete = False
        self.note_messages: list[Message] = list(task.note_messages)
        self.attacks: list[Attack] = []  # one for each key
        self.tries: list[Attack] = []
        self.set_defences: list[Defence] = []  # the set play, in direct play and self play
        self.set_lines: list[list[Move]] = []  # the set play, in help play
        self.is_abridged = False  # some variations, tries or set play are left out

    @property
    def notes(self) -> list[str]:
        """Remarks for the reader, such as a castling that is disproved or a search cut short."""
        return [str(note) for note in self.note_messages]

    @property
    def count(self) -> int:
        """The number of solutions in help play, and otherwise the number of keys."""
        return len(self.solutions if self.task.stipulation.play == "help" else self.keys)

    @property
    def shortest(self) -> int | None:
        """The fewest moves that any solution takes, or None if there is no solution."""
        lengths = [(len(line) + 1) // 2 for line in self.solutions]
        return min(lengths + [attack.length for attack in self.attacks], default=None)

    @property
    def verdict(self) -> Verdict:
        """One of "sound", "cooked", "short", "no solution", "too few", "several", "incomplete"."""
        stipulation = self.task.stipulation
        if (self.shortest or stipulation.moves) < stipulation.moves:
            return "short"
        intended = math.prod(self.task.intended)  # 1 if nothing is stated
        # A helpmate often has several solutions on purpose, so only a stated number makes cooks.
        any_number_will_do = stipulation.play == "help" and not self.task.intended
        if (self.count > intended and not any_number_will_do) or self._branches_too_soon():
            return "cooked"
        if not self.complete:
            return "incomplete"
        if not self.count:
            return "no solution"
        if self.count == intended:
            return "sound"
        return "several" if any_number_will_do else "too few"

    def _branches_too_soon(self) -> bool:
        """Whether the solutions part earlier than intended: 1.2.1.1 asks for one first move."""
        form = self.task.intended
        return any(
            len({tuple(line[:plies]) for line in self.solutions}) > math.prod(form[:plies])
            for plies in range(1, len(form))
        )
