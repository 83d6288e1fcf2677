"""`Task`: one position of a problem, ready for the solver."""

from typing import NamedTuple

from regence.board.board import Board
from regence.problems.stipulation import Stipulation
from regence.support.messages import Message


class Task(NamedTuple):
    """One position to solve: the diagram, a twin, or half of a duplex. The side to move begins."""

    board: Board
    stipulation: Stipulation
    label: str = ""  # names the twin
    title: str = ""
    intended: tuple[int, ...] = ()  # the choices at each half-move, or just how many solutions
    note_messages: tuple[Message, ...] = ()
    knight: str = "N"  # the knight's letter in the source
    refutations: int = 1  # the most that a try may have
    has_set_play: bool = False  # the stipulation has a star
    notes_if_unsolved: tuple[Message, ...] = ()

    @property
    def name(self) -> str:
        """The title and the label together."""
        return ", ".join(filter(None, (self.title, self.label)))

    @property
    def notes(self) -> list[str]:
        """What the conventions decided about the position, in words."""
        return [str(note) for note in self.note_messages]
