"""A person tries to solve a problem: the program defends, and shows why a try fails."""

from collections.abc import Sequence
from itertools import islice
from typing import Literal, NamedTuple

from regence.board.move import Move
from regence.board.piece import side_name
from regence.problems.solution import Task
from regence.problems.solver.queries import Questions, after
from regence.problems.solver.solve import Limits
from regence.problems.stipulation import ProblemError


class Response(NamedTuple):
    """`reply` is the defence or, to a move that fails, the refutation."""

    status: Literal["open", "failed", "solved"]
    text: str
    reply: Move | None = None


class Attempt:
    """`moves` are those played so far, from the diagram. Any method may raise `Stopped`."""

    def __init__(self, task: Task, moves: Sequence[Move], limits: Limits) -> None:
        self._stipulation = task.stipulation
        if len(moves) > task.stipulation.plies:
            raise ProblemError(str(task.stipulation), "that is more moves than it allows")
        self.board = task.board.copy()
        for move in moves:
            self.board.push(move)
        self._played, poll = len(moves), limits.watch()
        self._prover = limits.prover(task.stipulation, poll)
        self._questions = Questions(self._prover, task.stipulation, poll)
        self._left = task.stipulation.moves - (len(moves) + 1) // 2  # the attacker's

    def respond(self) -> Response:
        if self._stipulation.play == "help":
            return self._helping()
        if self._played % 2 == 0:
            return Response("open", "")
        if self._prover.holds(self.board, self._left):
            return self._refute()
        if not self.board.legal_moves:
            return Response("solved", f"It is {self._stipulation.goal}.")
        reply = max(self.board.legal_moves, key=self._stubbornness)
        with after(self.board, reply):
            is_over = self._questions.gives_in(self.board)
        if is_over:
            return Response("solved", f"{self._named(reply)} is forced.", reply)
        praise = "That is a key." if self._played == 1 else "Right."
        return Response(
            "open", f"{praise} {side_name(self.board.turn)} plays {self._named(reply)}.", reply
        )

    def hint(self) -> Move | None:
        """A move that leads to a solution, if there still is one."""
        if self._stipulation.play != "help":
            return next(iter(self._questions.best(self.board, self._left)[0]), None)
        left = self._stipulation.plies - self._played
        try:
            self._prover.help(self.board, left, _enough)
        except _Found as found:
            return next(iter(found.args[0]), None)
        return None

    def _helping(self) -> Response:
        left, goal = self._stipulation.plies - self._played, self._stipulation.goal
        if self._played and left % 2 == 0 and self._questions.is_over(self.board):
            return Response("solved", f"It is {goal}.")
        if left and self.board.legal_moves:
            return Response(
                "open",
                f"{left} half-move{'s are' if left > 1 else ' is'} left." * bool(self._played),
            )
        escape = (
            f": there is {self.board.san(self.board.legal_moves[0])}"
            if self.board.legal_moves
            else ""
        )
        return Response("failed", f"That is not the {goal} that is asked for{escape}.")

    def _stubbornness(self, defence: Move) -> tuple[int, bool, int]:
        """The longest resistance; then one that parries the threat; then the fewest answers."""
        threats, _ = self._questions.threats(self.board, self._left)
        with after(self.board, defence):
            answers, length = self._questions.best(self.board, self._left)
        return length, not set(answers) & set(threats), -len(answers)

    def _refute(self) -> Response:
        board, goal = self.board, self._stipulation.goal
        side, questions = side_name(board.turn), self._questions
        if not board.legal_moves:
            return Response(
                "failed",
                f"That {'mates' if board.is_check() else 'stalemates'} {side}, which is not"
                " what is asked for.",
            )
        if not self._left and self._stipulation.play == "direct":
            reply = board.legal_moves[0]
            return Response("failed", f"That is not {goal}: there is {self._named(reply)}.", reply)
        reply, *others = islice(questions.refutations(board, self._left), 2)
        threats, _ = questions.threats(board, self._left)
        start = ""
        if threats:
            with after(board, Move.null()):
                start = f"That threatens {self._named(threats[0], 1)}, but "
        elif not others and len(board.legal_moves) > 1:
            start = "Every other defence would lose, but "
        rest = (
            f"there is no {'self' * (self._stipulation.play == 'self')}{goal} in {self._left}"
            if self._left
            else f"{side} has given no {goal}"
        )
        only = " It is the only defence." * (not others and bool(threats))
        return Response(
            "failed",
            f"{start}{'after' if start else 'After'} {self._named(reply)}! {rest}.{only}",
            reply,
        )

    def _named(self, move: Move, later: int = 0) -> str:
        number = (self._played + 1) // 2 + later
        return f"{number}{'.' if later else '...'}{self.board.san(move)}"


class _Found(Exception):
    """Its argument is the line."""


def _enough(line: list[Move]) -> None:
    raise _Found(line)
