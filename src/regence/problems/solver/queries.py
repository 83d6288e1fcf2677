"""What a solver asks of one position in direct or self play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from regence.board.board import Board
from regence.board.move import Move
from regence.problems.solver.prover import Prover
from regence.problems.stipulation import Stipulation


@contextmanager
def after(board: Board, move: Move) -> Iterator[None]:
    board.push(move)
    try:
        yield
    finally:
        board.pop()


class Questions:
    """The attacker has so many `moves` left."""

    def __init__(self, prover: Prover, stipulation: Stipulation, poll: Callable[[], None]) -> None:
        self._prover, self._stipulation, self._poll = prover, stipulation, poll

    def length(self, board: Board, moves: int) -> int | None:
        """The fewest moves that the side to move needs."""
        return next((n for n in range(1, moves + 1) if self._prover.wins(board, n)), None)

    def works(self, board: Board, move: Move, moves: int) -> bool:
        with after(board, move):
            return not self._prover.holds(board, moves - 1)

    def best(self, board: Board, moves: int) -> tuple[list[Move], int]:
        """The quickest ways to the goal, and their length."""
        self._poll()
        if (length := self.length(board, moves)) is None:
            return [], 0
        return [move for move in board.legal_moves if self.works(board, move, length)], length

    def threats(self, board: Board, moves: int) -> tuple[list[Move], int]:
        """What would follow if the defender passed."""
        if board.is_check() or not board.legal_moves:
            return [], 0
        with after(board, Move.null()):
            return self.best(board, moves)

    def is_over(self, board: Board) -> bool:
        return board.is_stalemate() if self._stipulation.stalemate else board.is_checkmate()

    def gives_in(self, board: Board) -> bool:
        """Whether the defender has just done what a selfmate asks of him."""
        return self._stipulation.play == "self" and self.is_over(board)

    def refutations(self, board: Board, moves: int) -> Iterator[Move]:
        for move in board.legal_moves:
            with after(board, move):
                holds = not (self.gives_in(board) or self._prover.wins(board, moves))
            if holds:
                yield move
