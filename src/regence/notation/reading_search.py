"""Searches for the legal readings of a whole game, and for the smallest repairs if it has none.

This is a beam search. Each layer holds the positions that the printed moves so far allow, cheapest
first. When a layer comes out empty, each earlier move in turn is assumed to be misprinted, and the
layers are built again from there.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeAlias

from regence.board.board import Board
from regence.board.move import Move
from regence.notation.move_matcher import (
    LOOSE_NAME,
    MISPRINT,
    UNMARKED_CHECK,
    WORST_MISPRINT,
    matching_moves,
)
from regence.notation.move_pattern import MovePattern
from regence.notation.tracked_position import TrackedPosition

# These are the patterns that one printed move may stand for, each with the cost of assuming so.
Candidates: TypeAlias = Sequence[tuple[MovePattern, int]]

ILLEGIBLE: Candidates = ((MovePattern(), 18),)  # It matches any move at all.

_BEAM_WIDTH = 400
_NARROW_BEAM_WIDTH = 4  # This applies once the book has used up its budget.
_REPAIR_WIDTH = 4  # A misprint is tried only from this many of a layer's best positions.
# Each pass says how many half-moves it looks back, and what the misprints may cost in all.
_REPAIR_PASSES = ((200, WORST_MISPRINT), (12, 2 * WORST_MISPRINT - 6))
_CONFIRMING_PLIES = 3  # A repair must carry the game on so far, unless the game ends first.
_REPAIR_MARGIN = 5  # A repaired reading that costs this much more than the best is listed too.
_PIECE_VALUES = (0, 1, 3, 3, 5, 9, 0)


class Budget:
    """The number of positions that may still be examined. It bounds the work on any text."""

    def __init__(self, positions: int) -> None:
        self.left = positions


class Step(NamedTuple):
    """One move of the best reading."""

    move: Move
    cost: int
    alternatives: tuple[str, ...]  # What the move is in the other readings, in SAN.
    branches: tuple[Move, ...] = ()  # The alternatives that start from this same position.

    @property
    def is_repaired(self) -> bool:
        return self.cost >= MISPRINT


class Reading(NamedTuple):
    """The best reading of a game, as far as there is one."""

    steps: list[Step]
    pruned: bool = False  # There were too many readings to follow them all.

    @property
    def repairs(self) -> int:
        return sum(step.is_repaired for step in self.steps)


@dataclass(eq=False, slots=True)
class _Node:
    position: TrackedPosition
    cost: float = math.inf  # The cost of the cheapest way here.
    arcs: list["_Arc"] = field(default_factory=list)
    slack: float = math.inf  # How much more than the best the cheapest reading through it costs.


# An arc is a way into a node: the parent, the move, and the cost of that move.
_Arc: TypeAlias = tuple[_Node, Move, int]
_Layer: TypeAlias = list[_Node]
_NodeKey: TypeAlias = tuple[int, bytes]


def find_reading(
    start: Board, printed: Sequence[Candidates], beam_budget: Budget, repair_budget: Budget | None
) -> Reading:
    """The best reading of the printed moves. With no `repair_budget`, nothing is repaired."""
    search = _Search(printed, beam_budget, repair_budget)
    layers = search.extend([[_Node(TrackedPosition.from_board(start), 0)]])
    confirmed = layers
    while len(layers) <= len(printed) and repair_budget and repair_budget.left > 0:
        failed_ply = len(layers) - 1
        repaired = search.repair(layers)
        if repaired is None or _has_too_many_repairs(repaired):
            break
        layers = repaired
        if len(layers) > min(len(printed), failed_ply + _CONFIRMING_PLIES):
            confirmed = layers
    return Reading(_steps(confirmed), search.pruned)


class _Search:
    def __init__(
        self, printed: Sequence[Candidates], beam_budget: Budget, repair_budget: Budget | None
    ) -> None:
        self._printed = printed
        self._beam_budget = beam_budget
        self._repair_budget = repair_budget
        self.pruned = False

    def repair(self, layers: list[_Layer]) -> list[_Layer] | None:
        """Layers that go further, with one more misprint or, failing that, two."""
        failed_ply = len(layers) - 1
        for lookback, allowance in _REPAIR_PASSES:
            first = max(0, failed_ply - lookback)
            suspects = range(first, failed_ply + 1)
            repaired = self.extend(layers[: first + 1], suspects, allowance, layers)
            if len(repaired) > len(layers):
                return repaired
        return None

    def extend(
        self,
        layers: list[_Layer],
        suspects: range = range(0),
        allowance: int = 0,
        old: Sequence[_Layer] = (),
    ) -> list[_Layer]:
        """Add a layer for each further printed move, until one comes out empty.

        In a repair, a half-move in `suspects` may bring the cost up to `allowance` more than the
        best of the `old` layers.
        """
        layers = list(layers)
        budget = self._repair_budget if old else None
        repair_width = _REPAIR_WIDTH if allowance <= WORST_MISPRINT else 10 * _REPAIR_WIDTH
        for ply in range(len(layers) - 1, len(self._printed)):
            ceiling = old[min(ply + 1, len(old) - 1)][0].cost + allowance if ply in suspects else 0
            # A misprint that has already been needed stays allowed.
            usual_limit = MISPRINT - 1
            if ply + 1 < len(old):
                usual_limit = max(usual_limit, *(cost for _, _, cost in old[ply + 1][0].arcs))
            children: dict[_NodeKey, _Node] = {}
            for index, node in enumerate(layers[ply]):
                spare = min(2 * WORST_MISPRINT, ceiling - node.cost) if index < repair_width else 0
                self._expand(node, ply, int(max(usual_limit, spare)), children, budget)
            if not children or (budget and budget.left <= 0):
                break
            layer = sorted(children.values(), key=lambda node: node.cost)
            if not old:
                self._beam_budget.left -= len(layer)
            layers.append(self._prune(layer))
        return layers

    def _prune(self, layer: _Layer) -> _Layer:
        width = _BEAM_WIDTH if self._beam_budget.left > 0 else _NARROW_BEAM_WIDTH
        if len(layer) > width and layer[width].cost < layer[0].cost + MISPRINT:
            self.pruned = True
        return layer[:width]

    def _expand(
        self,
        node: _Node,
        ply: int,
        max_cost: int,
        children: dict[_NodeKey, _Node],
        budget: Budget | None,
    ) -> None:
        """Add the positions after each matching move to `children`, and charge `budget`."""
        costs: dict[Move, int] = {}
        for pattern, base_cost in self._printed[ply]:
            if base_cost and not self._repair_budget:
                continue
            # A text that is no move at all is known to need its repair, whatever that costs.
            limit = max(max_cost - base_cost, MISPRINT - 1)
            for move, cost in matching_moves(node.position, pattern, limit):
                total = base_cost + cost
                costs[move] = min(total, costs.get(move, total))
        if budget:
            budget.left -= (1 if max_cost < MISPRINT else 5) + len(costs) // 2
        for move, cost in costs.items():
            after = node.position.after(move)
            child = children.setdefault(
                (after.board.position_key(), after.home_files), _Node(after)
            )
            child.arcs.append((node, move, cost))
            penalty = _blunder_penalty(node.position.board, move, after.board)
            child.cost = min(child.cost, node.cost + cost + penalty)


def _blunder_penalty(before: Board, move: Move, after: Board) -> float:
    """A tiny cost for giving material away. It only puts the likelier of equal readings first."""
    if not move:
        return 0
    attacker_values = [
        _PIECE_VALUES[after.piece_type_at(square) or 0] or 99
        for square in after.attackers(after.turn, move.to_square)
    ]
    if not attacker_values:
        return 0
    loss = _PIECE_VALUES[before.piece_type_at(move.from_square) or 0]
    loss -= _PIECE_VALUES[before.piece_type_at(move.to_square) or 0]
    if after.is_attacked_by(before.turn, move.to_square):
        loss -= min(attacker_values)
    return max(0, loss) / 4096


def _cost_through(node: _Node, arc: _Arc) -> float:
    parent, move, cost = arc
    return parent.cost + cost + _blunder_penalty(parent.position.board, move, node.position.board)


def _best_path(layers: list[_Layer]) -> list[_Arc]:
    node = layers[-1][0]
    path = []
    while node.arcs:
        arc = min(node.arcs, key=partial(_cost_through, node))
        path.append(arc)
        node = arc[0]
    return path[::-1]


def _has_too_many_repairs(layers: list[_Layer]) -> bool:
    repairs = sum(cost >= MISPRINT for _, _, cost in _best_path(layers))
    return repairs > 3 + len(layers) // 8


def _listing_margin(path: list[_Arc]) -> float:
    """How much more than the best a reading may cost, and still be listed."""
    costs = [cost for _, _, cost in path]
    if any(cost >= MISPRINT for cost in costs):
        margin = _REPAIR_MARGIN
    elif any(cost >= UNMARKED_CHECK for cost in costs):
        # A missing check mark settles a doubt only if the printer has marked every other check.
        margin = UNMARKED_CHECK + LOOSE_NAME
    else:
        margin = LOOSE_NAME
    return 0.9 + margin  # The fraction covers the blunder penalties.


def _steps(layers: list[_Layer]) -> list[Step]:
    """Walk back along the best path, and collect the alternatives to each of its moves."""
    path = _best_path(layers)
    margin = _listing_margin(path)
    for node in layers[-1]:
        node.slack = node.cost - layers[-1][0].cost
    steps = []
    for layer, (best_parent, move, cost) in zip(layers[:0:-1], reversed(path), strict=False):
        # These dicts are ordered sets.
        alternatives: dict[str, None] = {}
        branches: dict[Move, None] = {}
        for node in (node for node in layer if node.slack <= margin):
            for arc in node.arcs:
                parent, other_move, _ = arc
                slack = node.slack + _cost_through(node, arc) - node.cost
                parent.slack = min(parent.slack, slack)
                if slack <= margin and other_move != move:
                    alternatives[parent.position.board.san(other_move)] = None
                    if parent is best_parent:
                        branches[other_move] = None
        alternatives.pop(best_parent.position.board.san(move), None)
        steps.append(Step(move, cost, tuple(alternatives), tuple(branches)))
    return steps[::-1]
