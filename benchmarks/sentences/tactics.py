"""Is a tactic that a sentence names on the board, and does the line cash it in?"""

import re
from collections.abc import Callable

import chess

from benchmarks.sentences.lines import (
    VALUES,
    Line,
    UntrueError,
    after,
    name_at,
    profit_on,
    require,
    square_of,
    value_at,
)

PIECE = r"the \w+ on [a-h][1-8]"


class _Tactic:
    def __init__(self, line: Line, ply: int) -> None:
        self.line = line
        self.ply = ply
        self.move = line.moves[ply]
        self.before, self.board = line.boards[ply : ply + 2]
        self.side, self.enemy = self.before.turn, self.board.turn

    def pays(self, ply: int | None) -> bool:
        """Whether the capture at that half-move leaves the side ahead, counting from the tactic."""
        if ply is None:
            return False
        return self.line.points(self.side, ply + 1) > self.line.points(self.side, self.ply)

    def falls(self, square: int, captor: int | None = None) -> bool:
        """Where it stands, and to the piece that is now on `captor`."""
        ply = self.line.taken_on(square, self.ply + 1)
        if ply is None or not self.pays(ply):
            return False
        for move in self.line.moves[self.ply + 2 : ply + 1 : 2]:
            if move.from_square == captor:
                captor = move.to_square
        return captor in (None, self.line.moves[ply].to_square)

    def threatens(self, square: int) -> bool:
        attacker = self.move.to_square
        return (
            value_at(self.board, square) > value_at(self.board, attacker)
            or not self.board.attackers(self.enemy, square)
            or self.falls(square, attacker)
        )

    def attacked(self, square: int) -> list[int]:
        return list(self.board.attacks(square) & self.board.occupied_co[self.enemy])

    def behind(self, attacker: int, front: int) -> list[int]:
        opened = self.board.copy(stack=False)
        opened.remove_piece_at(front)
        uncovered = opened.attacks(attacker) - self.board.attacks(attacker)
        return list(uncovered & self.board.occupied_co[self.enemy])

    def double_check(self) -> bool:
        return len(self.board.checkers()) == 2

    def discovered_check(self) -> bool:
        is_uncovered = bool(set(self.board.checkers()) - {self.move.to_square})
        return is_uncovered and not self.before.is_castling(self.move)

    def fork(self, one: str, other: str | None = None) -> bool:
        forker = self.move.to_square
        targets = list(filter(self.threatens, self.attacked(forker)))
        return any(
            (name_at(self.board, first), name_at(self.board, second)) == (one, other or one)
            and (self.falls(first, forker) or self.falls(second, forker))
            for first in targets
            for second in targets
            if first != second
        )

    def skewer(self, one: str, other: str) -> bool:
        return VALUES[one] > VALUES[other] and any(
            (name_at(self.board, front), name_at(self.board, back)) == (one, other)
            and self.threatens(front)
            and self.falls(back, self.move.to_square)
            for front in self.attacked(self.move.to_square)
            for back in self.behind(self.move.to_square, front)
        )

    def _is_pinned(self, pinner: int, front: int, name: str) -> bool:
        return VALUES[name] > value_at(self.board, front) and any(
            name_at(self.board, back) == name
            and (self.falls(front) or self.falls(back, pinner) or self._is_given_up(front, pinner))
            for back in self.behind(pinner, front)
        )

    def _is_given_up(self, front: int, pinner: int) -> bool:
        """For the piece that pins it, which must be worth less."""
        ply = self.line.capture_ply(front, self.ply + 1)
        if ply is None or self.line.moves[ply].to_square != pinner:
            return False
        return value_at(self.board, front) > value_at(self.board, pinner) and self.pays(ply)

    def pin(self, piece: str, name: str) -> bool:
        return self._is_pinned(self.move.to_square, square_of(self.board, piece, self.enemy), name)

    def attack_on_pinned(self, piece: str, name: str) -> bool:
        front = square_of(self.board, piece, self.enemy)
        attackers = self.board.attackers(self.side, front)
        is_pinned = any(self._is_pinned(pinner, front, name) for pinner in attackers)
        return self.move.to_square in attackers and is_pinned

    def pinned_guard(self, piece: str) -> bool:
        guard, square = square_of(self.board, piece, self.enemy), self.move.to_square
        return (
            self.before.is_capture(self.move)
            and self.board.is_pinned(self.enemy, guard)
            and square in self.board.attacks(guard)
            and all(move.to_square != square for move in self.board.legal_moves)
        )

    def discovered_attack(self, piece: str) -> bool:
        victim = square_of(self.board, piece, self.enemy)
        new = self.board.attackers(self.side, victim) - self.before.attackers(self.side, victim)
        uncovered = [
            square for square in new if self.before.piece_at(square) == self.board.piece_at(square)
        ]
        return any(self.falls(victim, captor) for captor in uncovered)

    def shutting_in(self, piece: str) -> bool:
        victim = square_of(self.board, piece, self.enemy)
        flights = self.board.generate_legal_moves(from_mask=chess.BB_SQUARES[victim])
        return self.pays(self.line.capture_ply(victim, self.ply + 1)) and all(
            profit_on(after(self.board, move), move.to_square)
            > value_at(self.board, move.to_square)
            for move in flights
        )

    def trapping(self, piece: str) -> bool:
        is_attacked = square_of(self.board, piece, self.enemy) in self.attacked(self.move.to_square)
        return is_attacked and self.shutting_in(piece)

    def guard_removed(self, piece: str) -> bool:
        victim = square_of(self.board, piece, self.enemy)
        was_guard = self.move.to_square in self.before.attackers(self.enemy, victim)
        return was_guard and self.falls(victim)

    def mate_threat(self, place: str) -> bool:
        passed = after(self.board, chess.Move.null())
        moves = passed.generate_legal_moves(to_mask=chess.BB_SQUARES[chess.parse_square(place)])
        return not self.board.is_check() and any(
            after(passed, move).is_checkmate() for move in moves
        )


_TACTICS: dict[str, Callable[..., bool]] = {
    "a double check": _Tactic.double_check,
    "a discovered check": _Tactic.discovered_check,
    r"a fork of two (\w+)s": _Tactic.fork,
    r"a fork of (\w+) and (\w+)": _Tactic.fork,
    r"a skewer of (\w+) and (\w+)": _Tactic.skewer,
    rf"pinning ({PIECE}) to the (\w+)": _Tactic.pin,
    rf"attacking ({PIECE}), which is pinned to the (\w+)": _Tactic.attack_on_pinned,
    rf"as ({PIECE}) is pinned": _Tactic.pinned_guard,
    rf"a discovered attack on ({PIECE})": _Tactic.discovered_attack,
    rf"trapping ({PIECE})": _Tactic.trapping,
    rf"shutting in ({PIECE})": _Tactic.shutting_in,
    rf"removing the guard of ({PIECE})": _Tactic.guard_removed,
    "threatening mate on ([a-h][1-8])": _Tactic.mate_threat,
}


def check_tactic(line: Line, ply: int, words: str) -> None:
    for pattern, is_true in _TACTICS.items():
        if found := re.fullmatch(pattern, words):
            require(is_true(_Tactic(line, ply), *found.groups()), f"it is not {words}")
            return
    raise UntrueError(f"unknown tactic: {words}")
