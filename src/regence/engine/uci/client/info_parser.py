"""Parses the `info` lines of a UCI engine. None of its moves is trusted to be legal."""

import re
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.score import MAX_SCORE, Cp, Mate, Score
from regence.engine.line import Line

_NUMBER = re.compile(r"\b(depth|multipv|nodes|cp|mate) +([+-]?[0-9]{1,18})\b")
# The PV ends at the next field's name, since fields may come in any order.
_PV = re.compile(r" pv((?: [a-hA-Z0][1-8@0]\S*)*)")
_MAX_PV_PLIES = 200


class AnalysisResult(NamedTuple):
    """What an engine has found. The best line comes first; there is none if the game is over."""

    engine: str
    lines: list[Line]
    nodes: int = 0


class _Info(NamedTuple):
    score: Score
    pv: str
    depth: int
    is_bound: bool


class InfoParser:
    """Gathers the `info` lines of one search. Moves are parsed only when `lines` is called."""

    def __init__(self, board: Board, multipv: int) -> None:
        self._board = board
        self._multipv = multipv
        # Both are keyed by the line's rank, from 1.
        self._latest: dict[int, _Info] = {}
        self._awaiting_pv: dict[int, str] = {}
        self.nodes = 0
        self.has_changed = False  # since the last call of `lines`

    def feed(self, info: str) -> None:
        fields = " ".join(info.split()).partition(" string ")[0]
        match = _PV.search(fields)
        pv = match[1].strip() if match else ""
        numbers = _parse_numbers(fields)
        self.nodes = max(self.nodes, numbers.get("nodes", 0))
        rank = max(1, numbers.get("multipv", 1))
        if rank > self._multipv:
            return
        # Some engines give the score in one `info`, and its PV in the next.
        if _score_in(numbers) is not None:
            self._awaiting_pv[rank] = "" if pv else fields
        elif pv:
            fields = f"{self._awaiting_pv.pop(rank, '')} {fields}"
            numbers = _parse_numbers(fields)
        score = _score_in(numbers)
        previous = self._latest.get(rank)
        if score is None or (previous and not pv):
            return
        # A bound comes without its whole PV, so it never replaces an exact score.
        is_bound = "bound" in fields
        if is_bound and previous and not previous.is_bound:
            return
        self._latest[rank] = _Info(score, pv, max(0, numbers.get("depth", 0)), is_bound)
        self.has_changed = True

    def lines(self, best_move: str = "") -> list[Line]:
        """The latest lines. `best_move` serves for an engine that gives a score but no PV."""
        self.has_changed = False
        by_first_move: dict[Move, Line] = {}
        for rank, info in sorted(self._latest.items()):
            moves = self._legal_prefix(info.pv)
            if not moves and rank == 1:
                moves = self._legal_prefix(best_move)
            if moves:
                by_first_move.setdefault(moves[0], Line(info.score, moves, info.depth))
        return list(by_first_move.values())

    def _legal_prefix(self, pv: str) -> list[Move]:
        board = self._board.copy(stack=False)
        moves = []
        for uci in pv.split()[:_MAX_PV_PLIES]:
            try:
                move = board.push_uci(uci)
            except ChessError:
                break
            if not move:
                break
            moves.append(move)
        return moves


def _parse_numbers(fields: str) -> dict[str, int]:
    return {name: int(value) for name, value in _NUMBER.findall(fields)}


def _score_in(numbers: dict[str, int]) -> Score | None:
    for name, score_type in (("mate", Mate), ("cp", Cp)):
        if name in numbers:
            return score_type(max(-MAX_SCORE, min(MAX_SCORE, numbers[name])))
    return None
