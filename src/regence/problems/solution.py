"""`Solution`: the solver's result as users get it, able to print itself."""

from typing import TYPE_CHECKING

from regence.problems.result import SolverResult

if TYPE_CHECKING:
    from regence.pgn import Game


class Solution(SolverResult):
    """Everything that has been proved about one position.

    `keys` are the first moves that solve it, and in help play `solutions` has the whole lines.
    Both include any that are shorter than the stipulation. Unless `complete` is true, there may
    be more. `label` names the twin.
    """

    # The writers are imported when needed, since they load the packages for notation and PGN.

    def text(self, notation: str | None = None) -> str:
        """The solution as problemists print it. The notation "problem" has S for the knight."""
        from regence.problems.formats.solution_text import as_text

        return as_text(self, notation)

    __str__ = text

    def game(self) -> "Game":
        """The solution as a PGN game. Threats and set play follow a null move."""
        from regence.problems.formats.export import as_game

        return as_game(self)

    def __repr__(self) -> str:
        summary = f"{self.task.stipulation}: {self.verdict}"
        if self.keys:
            summary += ", " + " ".join(self.task.board.san(key) for key in self.keys)
        return f"<Solution of {summary}>"
