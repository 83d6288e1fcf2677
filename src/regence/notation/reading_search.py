"""Searches the legal readings of a whole game, and the smallest repairs where there is none.

A layer holds every position that the printed moves so far allow. When one comes out empty, each
earlier move in turn is supposed misprinted, and the layers are grown again from there.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.notation.move_matcher import (
    LOOSE_NAME,
    MISPRINT,
    UNMARKED_CHECK,
    WORST_MISPRINT,
    Standing,
    fitting,
)
from regence.notation.move_pattern import Meaning

# For one printed move: what it may mean, each with the cost of supposing so.
Senses = Sequence[tuple[Meaning, int]]

ILLEGIBLE: Senses = ((Meaning(), 18),)  # any move at all
_WIDEST, _NARROWEST = 400, 4  # positions in a layer: as a rule, and once a text has had its share
_SOURCES = 4  # of a layer's positions, from which a misprint is supposed
_FARTHEST_BACK = 200  # half-moves
_CONFIRMATION = 3  # half-moves that a repair must carry the game on, unless it ends first
_NEAR_MISS = 5  # a repaired reading that costs this much more than the best is listed too
_WORTH = (0, 1, 3, 3, 5, 9, 0)


class Budget:
    """Positions that may yet be looked at. It bounds the work on any text."""

    def __init__(self, positions: int) -> None:
        self.left = positions


class Step(NamedTuple):
    move: Move
    cost: int
    others: tuple[str, ...]  # in SAN: what else it is in the readings that remain
    branches: tuple[Move, ...] = ()  # those of them that start from this same position

    @property
    def is_repaired(self) -> bool:
        return self.cost >= MISPRINT


class Reading(NamedTuple):
    """As far as there is one. It is `crowded` if there were too many to follow them all."""

    steps: list[Step]
    crowded: bool = False

    @property
    def repairs(self) -> int:
        return sum(step.is_repaired for step in self.steps)


@dataclass(eq=False, slots=True)
class _Node:
    standing: Standing
    cost: float = math.inf
    arcs: list[tuple["_Node", Move, int]] = field(default_factory=list)
    slack: float = math.inf  # what the cheapest whole reading through it costs beyond the best


Layer = list[_Node]


def read(start: Board, printed: Sequence[Senses], room: Budget, budget: Budget | None) -> Reading:
    """`room` is for rival readings. With no `budget`, nothing is repaired."""
    search = _Search(printed, room, budget)
    layers = search.grown([[_Node(Standing.at(start), 0)]], range(0))
    sound = layers  # the last state that did not end just after a repair
    while len(layers) <= len(printed) and budget and budget.left > 0:
        failure = len(layers) - 1
        further = search.repaired(layers)
        if further is None or (len(_best_path(further)[1]) > 3 + len(further) // 8):
            break
        layers = further
        if len(layers) > min(len(printed), failure + _CONFIRMATION):
            sound = layers
    return Reading(_steps(sound), search.crowded)


class _Search:
    def __init__(self, printed: Sequence[Senses], room: Budget, budget: Budget | None) -> None:
        self._printed, self._room, self._budget = printed, room, budget
        self.crowded = False

    def repaired(self, layers: list[Layer]) -> list[Layer] | None:
        """Layers that go further, with one more misprint or, failing that, two."""
        failure = len(layers) - 1
        for first, most in (
            (failure - _FARTHEST_BACK, WORST_MISPRINT),
            (failure - 12, 2 * WORST_MISPRINT - 6),
        ):
            first = max(0, first)
            further = self.grown(layers[: first + 1], range(first, failure + 1), most, layers)
            if len(further) > len(layers):
                return further
        return None

    def grown(
        self, layers: list[Layer], suspect: range, most: int = 0, old: Sequence[Layer] = ()
    ) -> list[Layer]:
        """A move in `suspect` may cost up to `most` more than the `old` layers' best came to."""
        layers = list(layers)
        for ply in range(len(layers) - 1, len(self._printed)):
            found: dict[tuple[int, bytes], _Node] = {}
            # The misprints that have already been needed stay allowed.
            ceiling = old[min(ply + 1, len(old) - 1)][0].cost + most if ply in suspect else 0
            for place, node in enumerate(layers[ply]):
                doubts = place < (_SOURCES if most <= WORST_MISPRINT else 10 * _SOURCES)
                spare = min(2 * WORST_MISPRINT, ceiling - node.cost) if doubts else 0
                if ply + 1 < len(old):
                    spare = max(spare, max(cost for _, _, cost in old[ply + 1][0].arcs))
                self._expand(node, ply, int(max(MISPRINT - 1, spare)), found, counts=bool(old))
            if not found or (old and self._budget and self._budget.left <= 0):
                break
            layer = sorted(found.values(), key=lambda node: node.cost)
            self._room.left -= 0 if old else len(layer)
            width = _WIDEST if self._room.left > 0 else _NARROWEST
            self.crowded |= len(layer) > width and layer[width].cost < layer[0].cost + MISPRINT
            layers.append(layer[:width])
        return layers

    def _expand(
        self,
        node: _Node,
        ply: int,
        most: int,
        found: dict[tuple[int, bytes], _Node],
        *,
        counts: bool,
    ) -> None:
        if counts and self._budget:
            self._budget.left -= 1 if most < MISPRINT else 5
        cheapest: dict[Move, int] = {}
        for meaning, base in self._printed[ply]:
            # A text that is no move at all is known to need its repair.
            for move, cost in (
                fitting(node.standing, meaning, max(most - base, MISPRINT - 1))
                if self._budget or not base
                else ()
            ):
                cheapest[move] = min(cost + base, cheapest.get(move, cost + base))
        if counts and self._budget:
            self._budget.left -= len(cheapest) // 2
        for move, cost in cheapest.items():
            after = node.standing.after(move)
            child = found.setdefault((after.board.position_key(), after.homes), _Node(after))
            child.arcs.append((node, move, cost))
            child.cost = min(
                child.cost, node.cost + cost + _oddness(node.standing.board, move, after.board)
            )


def _oddness(before: Board, move: Move, after: Board) -> float:
    """Too small to outweigh anything printed: it only puts the likelier of equal readings first."""
    if not move:
        return 0
    mover, prize = (
        before.piece_type_at(move.from_square) or 0,
        before.piece_type_at(move.to_square) or 0,
    )
    takers = [
        _WORTH[after.piece_type_at(at) or 0] or 99
        for at in after.attackers(after.turn, move.to_square)
    ]
    if not takers:
        return 0
    loss = _WORTH[mover] - (min(takers) if after.is_attacked_by(before.turn, move.to_square) else 0)
    return max(0, loss - _WORTH[prize]) / 4096


def _arc_cost(node: _Node, arc: tuple[_Node, Move, int]) -> float:
    parent, move, cost = arc
    return parent.cost + cost + _oddness(parent.standing.board, move, node.standing.board)


def _best_path(layers: list[Layer]) -> tuple[list[tuple[_Node, Move, int]], list[int]]:
    """Its arcs, and the costs of its repairs."""
    node, path = layers[-1][0], []
    while node.arcs:
        path.append(min(node.arcs, key=partial(_arc_cost, node)))
        node = path[-1][0]
    return path[::-1], [cost for _, _, cost in path if cost >= MISPRINT]


def _steps(layers: list[Layer]) -> list[Step]:
    path, repairs = _best_path(layers)
    # The lack of a check mark settles a doubt only if the printer has marked every other check.
    is_careless = any(UNMARKED_CHECK <= cost < MISPRINT for _, _, cost in path)
    margin = 0.9 + (
        _NEAR_MISS if repairs else UNMARKED_CHECK + LOOSE_NAME if is_careless else LOOSE_NAME
    )
    for node in layers[-1]:
        node.slack = node.cost - layers[-1][0].cost
    steps = []
    for layer, (own, move, cost) in zip(layers[:0:-1], reversed(path), strict=False):
        others: dict[str, None] = {}
        branches: dict[Move, None] = {}
        for node in (node for node in layer if node.slack <= margin):
            for arc in node.arcs:
                parent, other, _ = arc
                slack = node.slack + _arc_cost(node, arc) - node.cost
                parent.slack = min(parent.slack, slack)
                if slack <= margin and other != move:
                    others[parent.standing.board.san(other)] = None
                    branches |= {other: None} if parent is own else {}
        others.pop(own.standing.board.san(move), None)
        steps.append(Step(move, cost, tuple(others), tuple(branches)))
    return steps[::-1]
