"""Builds the tree of direct play and self play: threats, defences, duals, tries and set play."""

from contextlib import suppress
from itertools import islice

from regence.board.board import Board
from regence.board.move import Move
from regence.problems.result import Attack, Defence
from regence.problems.solver.queries import Queries, after

_MAX_ATTACKS = 6000  # in the play after the keys; nobody reads more
_SIDE_DEPTH = 2  # for tries and set play; in a three-mover they then run to the end


class _TooManyAttacks(Exception):
    """The tree has outgrown `_MAX_ATTACKS`, so a shallower one must do."""


class Variations(Queries):
    """Builds trees of play. `depth` is how many of the attacker's moves are shown in full."""

    _attacks_left = float("inf")
    _follows_duals = False

    def build_key_play(self, board: Board, keys: list[Attack]) -> tuple[list[Attack], bool]:
        """The play after the keys, as deep as there is room for, and whether it is abridged."""
        whole = self._stipulation.moves
        plans = [
            (whole, True),
            *((depth, False) for depth in (whole, 4, 3, 2, 1) if depth <= whole),
        ]
        for depth, follows_duals in plans:
            self._follows_duals = follows_duals
            self._attacks_left = _MAX_ATTACKS
            with suppress(_TooManyAttacks):
                unfolded = [self._build_attack(board, key.move, key.length, depth) for key in keys]
                return unfolded, not self._follows_duals
        return keys, True

    def build_set_play(self, board: Board) -> list[Defence]:
        self._attacks_left = float("inf")
        self._follows_duals = False
        if board.is_check() or self._stipulation.plies == 1:
            return []
        with after(board, Move.null()):
            # Where the diagram already threatens, every idle move would be listed.
            moves = self._stipulation.moves - 1
            return self._build_defences(board, moves, _SIDE_DEPTH, self.threats(board, moves))

    def build_try(self, board: Board, move: Move, max_refutations: int) -> Attack | None:
        """The play after a move, if it is a try: some defences refute it, but few and not all."""
        moves = self._stipulation.moves
        with after(board, move):
            refutations = list(islice(self.refutations(board, moves - 1), max_refutations + 1))
            if not 0 < len(refutations) <= min(max_refutations, len(board.legal_moves) - 1):
                return None
        attack = self._build_attack(board, move, moves, _SIDE_DEPTH)
        attack.refutations = refutations
        return attack

    def _build_attack(self, board: Board, move: Move, moves: int, depth: int) -> Attack:
        self._attacks_left -= 1
        if self._attacks_left < 0:
            raise _TooManyAttacks
        attack = Attack(move, moves)
        # A last move is unfolded anyway, since in self play the goal comes only with the reply.
        if depth > 0 or moves == 1:
            with after(board, move):
                threats = self.threats(board, moves - 1)
                if threats[0]:
                    with after(board, Move.null()):
                        attack.threats = self._build_attacks(board, *threats, depth - 1)
                attack.defences = self._build_defences(board, moves - 1, depth, threats)
                attack.is_zugzwang = bool(attack.defences) and not (threats[0] or board.is_check())
        return attack

    def _build_attacks(
        self, board: Board, choices: list[Move], moves: int, depth: int
    ) -> list[Attack]:
        return [
            self._build_attack(board, move, moves, depth if self._follows_duals or not index else 0)
            for index, move in enumerate(choices)
        ]

    def _build_defences(
        self, board: Board, moves: int, depth: int, threats: tuple[list[Move], int]
    ) -> list[Defence]:
        threatened, length = threats
        defences = []
        for move in board.legal_moves:
            with after(board, move):
                if self.is_self_goal(board):
                    if not threatened:
                        defences.append(Defence(move, []))
                elif not threatened or not all(
                    board.is_legal(threat) and self.attack_wins(board, threat, length)
                    for threat in threatened
                ):
                    answers = self._build_attacks(
                        board, *self.quickest_attacks(board, moves), depth - 1
                    )
                    if answers:
                        defences.append(Defence(move, answers))
        return defences
