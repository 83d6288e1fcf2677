"""`Prover`: the compiled searches, for Python. They run without the GIL."""

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.cpython.ref import PyObject
from cython.cimports.regence.board.board import Board
from cython.cimports.regence.board.core.arguments import as_int
from cython.cimports.regence.board.core.legality import to_public
from cython.cimports.regence.board.core.types import Position
from cython.cimports.regence.board.move import move_from_code
from cython.cimports.regence.problems.solver.directmate import attacker_wins, is_refuted
from cython.cimports.regence.problems.solver.helpmate import find_help_solutions
from cython.cimports.regence.problems.solver.proof import MAX_PROBLEM_MOVES
from cython.cimports.regence.problems.solver.proof_table import Bucket, release, reserve

from regence.board.errors import ChessError
from regence.support.messages import Message

LONGEST_PROBLEM: int = MAX_PROBLEM_MOVES
VARIANT_NOT_SUPPORTED = Message(
    "problem_in_variant", "problems are solved under the rules of chess alone"
)


class Prover:
    """Searches for one goal in one kind of play, and keeps a table of what it has proved.

    It calls `poll` often during a search, and `poll` may raise to end the search.
    """

    def __cinit__(self, stalemate: object, is_self_play: object, size: int, poll: object) -> None:
        """`size` is the most bytes that its table may take."""
        self.proof.stalemate = bool(stalemate)
        self.proof.is_self_play = bool(is_self_play)
        self.poll = poll
        self.proof.prover = cython.cast(cython.pointer[PyObject], self)
        self.proof.poll_for_stop = _poll_for_stop
        self.proof.found = _on_solution
        self.proof.table.max_count = as_int(size >> 10, 1, 1 << 27, "the table's size") * (
            1024 // cython.sizeof(Bucket)
        )
        if not reserve(cython.address(self.proof.table), min(self.proof.table.max_count, 1024)):
            raise MemoryError

    def __init__(self, stalemate: object, is_self_play: object, size: int, poll: object) -> None:
        """`__cinit__` does the work, so that no prover exists without its table."""

    def __dealloc__(self) -> None:
        release(cython.address(self.proof.table))

    def can_force_goal(self, board: Board, moves: object) -> bool:
        """Whether the side to move forces the goal in so many moves or fewer."""
        count: cython.int = as_int(moves, 0, MAX_PROBLEM_MOVES, "the number of moves")
        self._begin(board)
        pos: Position = board.pos[0]
        result: cython.bint
        with cython.nogil:
            result = count and attacker_wins(cython.address(self.proof), cython.address(pos), count)
        self._end()
        return result

    def can_defend(self, board: Board, moves: object) -> bool:
        """Whether the side to move can defend against so many more moves."""
        count: cython.int = as_int(moves, 0, MAX_PROBLEM_MOVES, "the number of moves")
        self._begin(board)
        pos: Position = board.pos[0]
        result: cython.bint
        with cython.nogil:
            result = is_refuted(cython.address(self.proof), cython.address(pos), count)
        self._end()
        return result

    def find_help_play(self, board: Board, plies: object, on_solution: object) -> None:
        """`on_solution` gets each line that reaches the goal in exactly so many half-moves."""
        count: cython.int = as_int(plies, 0, 2 * MAX_PROBLEM_MOVES, "the number of half-moves")
        self._begin(board)
        pos: Position = board.pos[0]
        self.plies = count
        self.on_solution = on_solution
        self.chess960 = board.is_chess960
        with cython.nogil:
            find_help_solutions(cython.address(self.proof), cython.address(pos), count)
        self.on_solution = None
        self._end()

    def _begin(self, board: Board) -> cython.int:
        if board is None:
            raise TypeError("expected a regence.Board, not None")
        if board.pos.variant:
            raise ChessError(board.variant, VARIANT_NOT_SUPPORTED)
        if self.is_busy:
            raise RuntimeError("a prover runs one search at a time")
        self.is_busy = True
        self.proof.stopped = False
        return 0

    def _end(self) -> cython.int:
        error = self.error
        self.error = None
        self.is_busy = False
        if error is not None:
            raise error
        return 0


def _poll_for_stop(prover: cython.pointer[PyObject]) -> cython.bint:
    with cython.gil:
        try:
            PyErr_CheckSignals()
            cython.cast(Prover, prover).poll()
        except BaseException as error:
            cython.cast(Prover, prover).error = error
        return cython.cast(Prover, prover).error is not None


def _on_solution(prover: cython.pointer[PyObject]) -> cython.void:
    with cython.gil:
        _report_solution(cython.cast(Prover, prover))


@cython.cfunc
@cython.exceptval(check=False)
def _report_solution(self: Prover) -> cython.void:
    ply: cython.int
    try:
        if not self.proof.stopped:
            line = []
            for ply in range(self.plies - 1, -1, -1):
                line.append(move_from_code(to_public(self.proof.line[ply], self.chess960)))
            self.on_solution(line)  # type: ignore[operator]
    except BaseException as error:
        self.error = cython.cast(object, error)
        self.proof.stopped = True
