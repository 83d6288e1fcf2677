"""Runs one proof: first the solutions, shortest first, and then the play that is to be shown."""

import math
import time
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, get_args

from regence.board.board import Board
from regence.board.core.arguments import as_int
from regence.board.errors import ChessError, type_name
from regence.board.move import Move
from regence.board.variants import ORTHODOX
from regence.problems.result import Attack
from regence.problems.solution import Solution
from regence.problems.solver.prover import VARIANT_NOT_SUPPORTED, Prover
from regence.problems.solver.variations import Variations
from regence.problems.stipulation import ProblemError, Stipulation, read_stipulation
from regence.problems.task import Task
from regence.support.messages import Message, Series

Detail = Literal["keys", "variations", "all"]

DEFAULT_MEGABYTES = 256
MIN_MEGABYTES = 16
MAX_MEGABYTES = 65536
_TABLE_SHARE = 0.625  # the rest of the memory is for Python, the solutions and their text
_BYTES_PER_SOLUTION = 8000  # enough to keep a solution and to print it
_SET_PLAY_STAGE = Message("stage_set_play", "the set play")


class Stopped(Exception):
    """A search was ended by one of its `Limits`. `cause` says which."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class Limits(NamedTuple):
    """What a proof may use, and how it is watched."""

    seconds: float | None = None
    megabytes: int = DEFAULT_MEGABYTES
    is_wanted: Callable[[], bool] = lambda: True
    on_progress: Callable[[Message], object] = lambda stage: None
    deadline: float = math.inf  # in `time.monotonic`, for several proofs together
    concurrent_proofs: int = 1  # they divide the memory for their tables

    def start_clock(self) -> Callable[[], None]:
        """Start the clock. The function returned raises `Stopped` once a limit is reached."""
        if self.seconds is not None and not self.seconds > 0:
            raise ChessError(
                str(self.seconds),
                Message("bad_time_limit", "a time limit is a number of seconds above 0"),
            )
        deadline = min(self.deadline, time.monotonic() + (self.seconds or math.inf))

        def poll() -> None:
            if not self.is_wanted():
                raise Stopped(Message("interrupted", "it was interrupted"))
            if time.monotonic() > deadline:
                raise Stopped(Message("out_of_time", "the time ran out"))

        return poll

    def make_prover(self, stipulation: Stipulation, poll: Callable[[], None]) -> Prover:
        size = as_int(self.megabytes, MIN_MEGABYTES, MAX_MEGABYTES, "the memory in MB") << 20
        return Prover(
            stipulation.stalemate,
            stipulation.play == "self",
            int(_TABLE_SHARE * size / self.concurrent_proofs),
            poll,
        )


def solve(
    board: Board,
    stipulation: str,
    *,
    detail: Detail = "keys",
    seconds: float | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
) -> Solution:
    """Solve a position to a stipulation such as "#2", "h#3" or "s=2".

    The side to move begins, and the board's own rights to castle and to capture en passant
    apply. `detail` is "keys" for just the solutions, "variations" for the play after them too,
    or "all" for the tries and set play as well. If `seconds` or `megabytes` run out, the
    solution is not `complete`.
    """
    if not isinstance(board, Board):
        raise TypeError(f"expected a regence.Board, not {type_name(board)}")
    if board.variant not in ORTHODOX:
        raise ProblemError(board.variant, VARIANT_NOT_SUPPORTED)
    start = Board(f"{' '.join(board.fen().split()[:4])} 0 1", variant=board.variant)
    return solve_task(
        Task(start, read_stipulation(stipulation)), detail, Limits(seconds, megabytes)
    )


def solve_task(task: Task, detail: Detail, limits: Limits) -> Solution:
    """Solve one position. A limit that is reached ends the proof, and is reported in a note."""
    if detail not in get_args(Detail):
        choices = Series(get_args(Detail), "or")
        reason = Message("unknown_detail", "the detail is one of {choices}", choices=choices)
        raise ChessError(str(detail), reason)
    solution = Solution(task)
    solver = _Solver(solution, limits)
    try:
        if task.stipulation.play == "help":
            solver.solve_help_play(detail)
        else:
            solver.solve_opposed_play(detail)
    except Stopped as stop:
        solution.note_messages.append(_stop_note(solution.complete, stop.cause, solver.stage))
        solution.is_abridged = True
    if solution.verdict == "no solution":
        solution.note_messages += task.notes_if_unsolved
    may_have_set_play = solution.set_lines or solution.set_defences or solution.is_abridged
    if task.has_set_play and detail == "all" and not may_have_set_play:
        note = Message("no_set_play", "There is no set play, though the star promises it.")
        solution.note_messages.append(note)
    return solution


def _stop_note(is_complete: bool, cause: Message, stage: Message) -> Message:
    if is_complete:
        return Message(
            "stopped_after_proof",
            "Every solution is proved, but {cause} in {stage}.",
            cause=cause,
            stage=stage,
        )
    return Message(
        "stopped_during_proof",
        "The proof is incomplete: {cause} in {stage}. There may be solutions that are not shown.",
        cause=cause,
        stage=stage,
    )


class _Solver:
    """Fills in a solution stage by stage, so that what it has found survives a `Stopped`."""

    def __init__(self, solution: Solution, limits: Limits) -> None:
        self.stage = Message("stage_start", "the search")
        self._solution = solution
        self._stipulation = solution.task.stipulation
        self._board = solution.task.board.copy()
        self._limits = limits
        self._poll = limits.start_clock()
        self._prover = limits.make_prover(self._stipulation, self._poll)

    def solve_opposed_play(self, detail: Detail) -> None:
        """For direct play and self play."""
        solution, board = self._solution, self._board
        for length in range(1, self._stipulation.moves + 1):
            for move in self._play_first_moves(self._stipulation._replace(moves=length)):
                if move not in solution.keys and not self._prover.can_defend(board, length - 1):
                    solution.keys.append(move)
                    solution.attacks.append(Attack(move, length))
        solution.complete = True
        if detail == "keys":
            return
        variations = Variations(self._prover, self._stipulation, self._poll)
        self._enter(Message("stage_variations", "the variations"))
        solution.attacks, solution.is_abridged = variations.build_key_play(board, solution.attacks)
        if solution.is_abridged:
            note = Message("variations_abridged", "The variations are too many to show in full.")
            solution.note_messages.append(note)
        if detail == "all":
            self._enter(_SET_PLAY_STAGE)
            solution.set_defences = variations.build_set_play(board)
            self._find_tries(variations)

    def solve_help_play(self, detail: Detail) -> None:
        board, stipulation = self._board, self._stipulation
        for moves in range(1, stipulation.moves + 1):
            shorter = stipulation._replace(moves=moves)
            for _ in self._play_first_moves(shorter):
                self._prover.find_help_play(board, shorter.plies - 1, self._add_solution)
        self._solution.complete = True
        if detail == "all" and stipulation.plies > 1 and not board.is_check():
            self._enter(_SET_PLAY_STAGE)
            board.push(Move.null())
            self._prover.find_help_play(board, stipulation.plies - 1, self._add_set_line)

    def _enter(self, stage: Message) -> None:
        self.stage = stage
        self._limits.on_progress(stage)
        self._poll()

    def _play_first_moves(self, stipulation: Stipulation) -> Iterator[Move]:
        """Yield each first move while it is played on the board."""
        moves = self._board.legal_moves
        for number, move in enumerate(moves, 1):
            self._enter(
                Message(
                    "stage_keys",
                    "the search for {stipulation}, at first move {number} of {total}",
                    stipulation=str(stipulation),
                    number=number,
                    total=len(moves),
                )
            )
            self._board.push(move)
            yield move
            self._board.pop()

    def _find_tries(self, variations: Variations) -> None:
        solution = self._solution
        moves = self._board.legal_moves
        for number, move in enumerate(moves, 1):
            self._enter(
                Message(
                    "stage_tries",
                    "the tries, at first move {number} of {total}",
                    number=number,
                    total=len(moves),
                )
            )
            if move in solution.keys:
                continue
            if found := variations.build_try(self._board, move, solution.task.refutations):
                solution.tries.append(found)

    def _add_solution(self, rest: list[Move]) -> None:
        line = self._whole_line(rest)
        self._solution.solutions.append(line)
        if line[0] not in self._solution.keys:
            self._solution.keys.append(line[0])

    def _add_set_line(self, rest: list[Move]) -> None:
        self._solution.set_lines.append(self._whole_line(rest))

    def _whole_line(self, rest: list[Move]) -> list[Move]:
        """The moves on the board and then `rest`. Stops the search if there is no room for it."""
        room = (self._limits.megabytes << 20) // _BYTES_PER_SOLUTION
        if len(self._solution.solutions) + len(self._solution.set_lines) >= room:
            raise Stopped(
                Message("out_of_memory", "the memory was full with {count:,} solutions", count=room)
            )
        return [*self._board.move_stack, *rest]
