"""Unfolds direct and self play: threats, defences, duals, tries and set play."""

from contextlib import suppress
from itertools import islice

from regence.board.board import Board
from regence.board.move import Move
from regence.problems.solution import Attack, Defence
from regence.problems.solver.queries import Questions, after

_MOST_ATTACKS = 6000  # in the play after the keys; nobody reads more
_SIDE_DEPTH = 2  # of tries and set play, so that in a three-mover they run to the end


class _TooMany(Exception):
    pass


class Variations(Questions):
    """Of the attacker's moves, `depth` are unfolded."""

    _room, _follows_duals = float("inf"), False

    def after_keys(self, board: Board, keys: list[Attack]) -> tuple[list[Attack], bool]:
        """With as much as there is room for, and whether that is less than all."""
        whole = self._stipulation.moves
        plans = [
            (whole, True),
            *((depth, False) for depth in (whole, 4, 3, 2, 1) if depth <= whole),
        ]
        for depth, self._follows_duals in plans:
            self._room = _MOST_ATTACKS
            with suppress(_TooMany):
                unfolded = [self._attack(board, key.move, key.length, depth) for key in keys]
                return unfolded, not self._follows_duals
        return keys, True

    def set_play(self, board: Board) -> list[Defence]:
        self._room, self._follows_duals = float("inf"), False
        if board.is_check() or self._stipulation.plies == 1:
            return []
        with after(board, Move.null()):
            # Where the diagram already threatens, every idle move would be listed.
            moves = self._stipulation.moves - 1
            return self._defences(board, moves, _SIDE_DEPTH, self.threats(board, moves))

    def as_try(self, board: Board, move: Move, most: int) -> Attack | None:
        """If it fails to at most so many defences, but not to all."""
        moves = self._stipulation.moves
        with after(board, move):
            refutations = list(islice(self.refutations(board, moves - 1), most + 1))
            if not 0 < len(refutations) <= min(most, len(board.legal_moves) - 1):
                return None
        attack = self._attack(board, move, moves, _SIDE_DEPTH)
        attack.refutations = refutations
        return attack

    def _attack(self, board: Board, move: Move, moves: int, depth: int) -> Attack:
        self._room -= 1
        if self._room < 0:
            raise _TooMany
        attack = Attack(move, moves)
        # A last move is unfolded anyway, since in self play the goal comes only with the reply.
        if depth > 0 or moves == 1:
            with after(board, move):
                threats = self.threats(board, moves - 1)
                if threats[0]:
                    with after(board, Move.null()):
                        attack.threats = self._attacks(board, *threats, depth - 1)
                attack.defences = self._defences(board, moves - 1, depth, threats)
                attack.is_zugzwang = bool(attack.defences) and not (threats[0] or board.is_check())
        return attack

    def _attacks(self, board: Board, choices: list[Move], moves: int, depth: int) -> list[Attack]:
        return [
            self._attack(board, move, moves, depth if self._follows_duals or not place else 0)
            for place, move in enumerate(choices)
        ]

    def _defences(
        self, board: Board, moves: int, depth: int, threats: tuple[list[Move], int]
    ) -> list[Defence]:
        defences, (threatened, length) = [], threats
        for move in board.legal_moves:
            with after(board, move):
                if self.gives_in(board):
                    defences += [Defence(move, [])] * (not threatened)
                elif not threatened or not all(
                    board.is_legal(it) and self.works(board, it, length) for it in threatened
                ):
                    answers = self._attacks(board, *self.best(board, moves), depth - 1)
                    defences += [Defence(move, answers)] * bool(answers)
        return defences
