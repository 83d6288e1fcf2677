"""Reads what a UCI engine reports. Nothing that it says is trusted to be legal."""

import re
from typing import NamedTuple

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.score import LARGEST, Cp, Mate, Score

_NUMBER = re.compile(r"\b(depth|multipv|nodes|cp|mate) +([+-]?[0-9]{1,18})\b")
# The line ends at the next field's name, since fields may come in any order.
_PV = re.compile(r" pv((?: [a-hA-Z0][1-8@0]\S*)*)")
_LONGEST_LINE = 200  # half-moves


class Line(NamedTuple):
    """`score` is for the side to move."""

    score: Score
    moves: list[Move]
    depth: int


class Findings(NamedTuple):
    """The best line comes first. There is none if the game is over."""

    engine: str
    lines: list[Line]
    nodes: int = 0


class Reports:
    """Gathers the `info` of one search. Moves are read only when somebody wants them."""

    def __init__(self, board: Board, width: int) -> None:
        self._board, self._width = board, width
        self._said: dict[int, tuple[Score, str, int]] = {}
        self._bounded: set[int] = set()
        self._awaiting_line: dict[int, str] = {}
        self.nodes = 0
        self.is_new = False

    def hear(self, info: str) -> None:
        fields = " ".join(info.split()).partition(" string ")[0]
        moves = line[1].strip() if (line := _PV.search(fields)) else ""
        numbers = _numbers(fields)
        self.nodes = max(self.nodes, numbers.get("nodes", 0))
        rank = max(1, numbers.get("multipv", 1))
        if rank > self._width:
            return
        # Some engines give the score in one `info`, and its line in the next.
        if _score(numbers) is not None:
            self._awaiting_line[rank] = "" if moves else fields
        elif moves:
            fields = f"{self._awaiting_line.pop(rank, '')} {fields}"
            numbers = _numbers(fields)
        score = _score(numbers)
        if score is None or (not moves and rank in self._said):
            return
        # A bound comes without its whole line, so it serves only for want of an exact score.
        if "bound" not in fields:
            self._bounded.discard(rank)
        elif rank in self._said and rank not in self._bounded:
            return
        else:
            self._bounded.add(rank)
        self._said[rank], self.is_new = (score, moves, max(0, numbers.get("depth", 0))), True

    def lines(self, choice: str = "") -> list[Line]:
        """`choice` is the move after `bestmove`, for an engine that gives a score but no line."""
        self.is_new = False
        found: dict[Move, Line] = {}
        for rank, (score, text, depth) in sorted(self._said.items()):
            if moves := self._legal_part(text) or self._legal_part(choice * (rank == 1)):
                found.setdefault(moves[0], Line(score, moves, depth))
        return list(found.values())

    def _legal_part(self, text: str) -> list[Move]:
        board, moves = self._board.copy(stack=False), []
        for word in text.split()[:_LONGEST_LINE]:
            try:
                move = board.push_uci(word)
            except ChessError:
                break
            if not move:
                break
            moves.append(move)
        return moves


def _numbers(fields: str) -> dict[str, int]:
    return {name: int(value) for name, value in _NUMBER.findall(fields)}


def _score(numbers: dict[str, int]) -> Score | None:
    for name, kind in (("mate", Mate), ("cp", Cp)):
        if name in numbers:
            return kind(max(-LARGEST, min(LARGEST, numbers[name])))
    return None
