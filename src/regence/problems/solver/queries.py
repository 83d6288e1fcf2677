"""The questions that are asked about one position in direct play or self play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from regence.board.board import Board
from regence.board.move import Move
from regence.problems.solver.prover import Prover
from regence.problems.stipulation import Stipulation


@contextmanager
def after(board: Board, move: Move) -> Iterator[None]:
    """Play a move for the length of a `with` block."""
    board.push(move)
    try:
        yield
    finally:
        board.pop()


class Queries:
    """Finds attacks, threats and refutations. `moves` is the number that the attacker has left."""

    def __init__(self, prover: Prover, stipulation: Stipulation, poll: Callable[[], None]) -> None:
        self._prover = prover
        self._stipulation = stipulation
        self._poll = poll

    def shortest_win(self, board: Board, moves: int) -> int | None:
        """The fewest moves in which the side to move forces the goal, if `moves` are enough."""
        return next((n for n in range(1, moves + 1) if self._prover.can_force_goal(board, n)), None)

    def attack_wins(self, board: Board, move: Move, moves: int) -> bool:
        with after(board, move):
            return not self._prover.can_defend(board, moves - 1)

    def quickest_attacks(self, board: Board, moves: int) -> tuple[list[Move], int]:
        """The moves that force the goal soonest, and how many moves they take."""
        self._poll()
        length = self.shortest_win(board, moves)
        if length is None:
            return [], 0
        return [move for move in board.legal_moves if self.attack_wins(board, move, length)], length

    def threats(self, board: Board, moves: int) -> tuple[list[Move], int]:
        """The quickest attacks if the defender, who is to move, could pass."""
        if board.is_check() or not board.legal_moves:
            return [], 0
        with after(board, Move.null()):
            return self.quickest_attacks(board, moves)

    def is_goal(self, board: Board) -> bool:
        return board.is_stalemate() if self._stipulation.stalemate else board.is_checkmate()

    def is_self_goal(self, board: Board) -> bool:
        """Whether this is self play, and the defender has just given the mate or stalemate."""
        return self._stipulation.play == "self" and self.is_goal(board)

    def refutations(self, board: Board, moves: int) -> Iterator[Move]:
        """The defences that hold."""
        for move in board.legal_moves:
            with after(board, move):
                loses = self.is_self_goal(board) or self._prover.can_force_goal(board, moves)
            if not loses:
                yield move
