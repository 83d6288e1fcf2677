"""Conducts one proof: first the solutions, shortest first, and then what is to be shown of them."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple, get_args

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.board.variants import ORTHODOX
from regence.problems.solution import Attack, Solution, Task
from regence.problems.solver.prover import Prover
from regence.problems.solver.variations import Variations
from regence.problems.stipulation import ProblemError, Stipulation, read_stipulation

Detail = Literal["keys", "variations", "all"]

MEGABYTES, FEWEST_MEGABYTES, MOST_MEGABYTES = 256, 16, 65536
_TABLE_SHARE = 0.625  # of the memory; the rest is for Python, the solutions and their text
_SOLUTION_BYTES = 8000  # of the memory for each that may be kept, which leaves room to print it


class Stopped(Exception):
    """Its argument says by what."""


class Limits(NamedTuple):
    seconds: float | None = None
    megabytes: int = MEGABYTES
    is_wanted: Callable[[], bool] = lambda: True
    on_progress: Callable[[str], object] = lambda text: None
    deadline: float = math.inf  # by `time.monotonic`, for several proofs together
    sharers: int = 1  # proofs at once, among which the table's memory is divided

    def watch(self) -> Callable[[], None]:
        """Starts the clock, and returns what raises `Stopped` when it is time."""
        if self.seconds is not None and not self.seconds > 0:
            raise ChessError(str(self.seconds), "a time limit is a number of seconds above 0")
        deadline = min(self.deadline, time.monotonic() + (self.seconds or math.inf))

        def poll() -> None:
            if not self.is_wanted():
                raise Stopped("it was interrupted")
            if time.monotonic() > deadline:
                raise Stopped("the time ran out")

        return poll

    def prover(self, stipulation: Stipulation, poll: Callable[[], None]) -> Prover:
        size = as_int(self.megabytes, FEWEST_MEGABYTES, MOST_MEGABYTES, "the memory in MB") << 20
        return Prover(
            stipulation.stalemate,
            stipulation.play == "self",
            int(_TABLE_SHARE * size / self.sharers),
            poll,
        )


def solve(
    board: Board,
    stipulation: str,
    *,
    detail: Detail = "keys",
    seconds: float | None = None,
    megabytes: int = MEGABYTES,
) -> Solution:
    """The side to move begins, with the board's own rights to castle and take en passant.

    `detail` adds the "variations" to its text, or "all": the tries and set play too.
    """
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    if board.variant not in ORTHODOX:
        raise ProblemError(board.variant, "problems are solved under the rules of chess alone")
    start = Board(f"{' '.join(board.fen().split()[:4])} 0 1", variant=board.variant)
    return solve_task(
        Task(start, read_stipulation(stipulation)), detail, Limits(seconds, megabytes)
    )


def solve_task(task: Task, detail: Detail, limits: Limits) -> Solution:
    if detail not in get_args(Detail):
        raise ChessError(str(detail), f"the detail is one of {', '.join(get_args(Detail))}")
    solution, poll = Solution(task), limits.watch()
    work = _Work(solution, limits, poll, limits.prover(task.stipulation, poll))
    try:
        if task.stipulation.play == "help":
            work.help(detail)
        else:
            work.battle(detail, task.refutations)
    except Stopped as reason:
        if solution.complete:
            note = f"Every solution is proved, but {reason} in {solution._progress}."
        else:
            note = (
                f"The proof is incomplete: {reason} in {solution._progress}. There may be"
                " solutions that are not shown."
            )
        solution.notes.append(note)
        solution._is_abridged = True
    if solution.verdict == "no solution":
        solution.notes += task.if_unsolved
    is_set = solution._set_lines or solution._set_defences or solution._is_abridged
    if task.has_set_play and detail == "all" and not is_set:
        solution.notes.append("There is no set play, though the star promises it.")
    return solution


class _Work(NamedTuple):
    solution: Solution
    limits: Limits
    poll: Callable[[], None]
    prover: Prover

    def _reach(self, stage: str) -> None:
        self.solution._progress = stage
        self.limits.on_progress(stage)
        self.poll()

    def _first_moves(self, board: Board, length: Stipulation) -> Iterator[Move]:
        """Each is on the board while it is looked at."""
        moves = board.legal_moves
        for place, move in enumerate(moves, 1):
            self._reach(f"the search for {length}, at first move {place} of {len(moves)}")
            board.push(move)
            yield move
            board.pop()

    def battle(self, detail: Detail, refutations: int) -> None:
        solution, (board, stipulation, *_) = self.solution, self.solution._task
        board = board.copy()
        for length in range(1, stipulation.moves + 1):
            for move in self._first_moves(board, stipulation._replace(moves=length)):
                if move not in solution.keys and not self.prover.holds(board, length - 1):
                    solution.keys.append(move)
                    solution._attacks.append(Attack(move, length))
        solution.complete = True
        if detail == "keys":
            return
        variations = Variations(self.prover, stipulation, self.poll)
        self._reach("the variations")
        solution._attacks, solution._is_abridged = variations.after_keys(board, solution._attacks)
        solution.notes += ["The variations are too many to show in full."] * solution._is_abridged
        if detail == "all":
            self._reach("the set play")
            solution._set_defences = variations.set_play(board)
            for place, move in enumerate(board.legal_moves, 1):
                self._reach(f"the tries, at first move {place} of {len(board.legal_moves)}")
                if move not in solution.keys and (
                    found := variations.as_try(board, move, refutations)
                ):
                    solution._tries.append(found)

    def help(self, detail: Detail) -> None:
        solution, (board, stipulation, *_) = self.solution, self.solution._task
        board, most = board.copy(), (self.limits.megabytes << 20) // _SOLUTION_BYTES

        def keep(lines: list[list[Move]], line: list[Move]) -> None:
            if len(solution.solutions) + len(solution._set_lines) >= most:
                raise Stopped(f"the memory was full with {most:,} solutions")
            lines.append([*board.move_stack, *line])
            if lines is solution.solutions and lines[-1][0] not in solution.keys:
                solution.keys.append(lines[-1][0])

        for length in (stipulation._replace(moves=n) for n in range(1, stipulation.moves + 1)):
            for _ in self._first_moves(board, length):
                self.prover.help(board, length.plies - 1, partial(keep, solution.solutions))
        solution.complete = True
        if detail == "all" and stipulation.plies > 1 and not board.is_check():
            self._reach("the set play")
            board.push(Move.null())
            self.prover.help(board, stipulation.plies - 1, partial(keep, solution._set_lines))
