"""Finds a minimum-weight maximum matching of a dense graph, by Edmonds's blossom algorithm.

Swiss pairing needs weights of a thousand bits, which compiled libraries do not take. networkx does,
but it scans every edge for each pair that it adds. Growing one tree at a time scans few.
"""

import heapq
from collections.abc import Iterable
from itertools import pairwise

Edge = tuple[int, int]

_OUTER, _INNER = 1, -1  # the labels in a tree, and the direction in which a blossom's dual moves


class _Blossom:
    """A vertex, or an odd cycle whose first child has the base. Edge i leaves child i."""

    def __init__(self, base: int, children: list["_Blossom"], edges: list[Edge]) -> None:
        self.base = base
        self.children = children
        self.edges = edges
        self.vertices: list[int] = [vertex for child in children for vertex in child.vertices] or [
            base
        ]
        self.dual = 0
        self.parent: _Blossom | None = None
        self.entry: Edge | None = None  # the edge by which the tree reaches this blossom
        for child in children:
            child.parent = self


def min_weight_matching(edges: Iterable[tuple[int, int, int]]) -> set[Edge]:
    """The lightest of the largest matchings. Each edge is two vertices and a weight."""
    weights = {(a, b): weight for a, b, weight in edges}
    if not weights:
        return set()
    names = list(dict.fromkeys(name for pair in weights for name in pair))
    place = {name: index for index, name in enumerate(names)}
    size = len(names) + len(names) % 2
    least = min(weights.values())
    # A missing edge costs more than all the others, so there is always a perfect matching.
    missing = 2 * (max(weights.values()) - least + 1) * size
    costs = [[missing] * size for _ in range(size)]
    for (a, b), weight in weights.items():
        costs[place[a]][place[b]] = costs[place[b]][place[a]] = 2 * (weight - least)
    mates = _Matching(costs).complete()
    return {(names[a], names[b]) for a, b in enumerate(mates) if a < b and costs[a][b] < missing}


class _Matching:
    """A perfect matching under construction. Costs are even, which keeps every dual whole."""

    def __init__(self, costs: list[list[int]]) -> None:
        self.costs = costs
        self.mates = [-1] * len(costs)
        self.leaves = [_Blossom(vertex, [], []) for vertex in range(len(costs))]
        self.top = self.leaves.copy()  # the outermost blossom around each vertex
        # Each vertex's dual includes those of the blossoms around it.
        self.duals = [min(row) // 2 for row in costs]

    def complete(self) -> list[int]:
        for root in range(len(self.costs)):
            if self.mates[root] < 0:
                self._augment(*_Tree(self, root).grow())
        return self.mates

    def child_index(self, blossom: _Blossom, vertex: int) -> int:
        """The index of the blossom's child that contains the vertex."""
        child = self.leaves[vertex]
        while child.parent is not blossom:
            assert child.parent is not None
            child = child.parent
        return blossom.children.index(child)

    def _augment(self, near: int, far: int) -> None:
        """Flip the path that leads from the root to `near`, and on to the unmatched `far`."""
        while True:
            outer = self.top[near]
            self._join([(near, far)], [(outer, near), (self.top[far], far)])
            if outer.entry is None:
                return
            entry = self.top[outer.entry[0]].entry
            assert entry is not None
            near, far = entry

    def _join(self, pairs: list[Edge], moved: list[tuple[_Blossom, int]]) -> None:
        """Match the pairs, and make each of those vertices the base of its blossom."""
        while moved:
            blossom, base = moved.pop()
            blossom.base = base
            if children := blossom.children:
                index = self.child_index(blossom, base)
                count = len(children)
                moved.append((children[index], base))
                steps = range(index + 1, count, 2) if index % 2 else range(0, index, 2)
                for step in steps:
                    a, b = blossom.edges[step]
                    pairs.append((a, b))
                    moved += [(children[step], a), (children[(step + 1) % count], b)]
                blossom.children = children[index:] + children[:index]
                blossom.edges = blossom.edges[index:] + blossom.edges[:index]
        for a, b in pairs:
            self.mates[a], self.mates[b] = b, a


class _Tree:
    """An alternating tree. As `time` passes, outer duals rise and inner ones fall."""

    def __init__(self, matching: _Matching, root: int) -> None:
        self.matching = matching
        self.top = matching.top
        self.duals = matching.duals
        self.time = 0
        size = len(matching.costs)
        self.outer: list[int] = []
        self.not_outer = set(range(size))
        self.outside = set(range(size))  # the vertices that are not in the tree
        self.signs: dict[_Blossom, int] = {}  # the label of each outermost blossom in the tree
        # For each vertex that is not outer: its slack to the nearest that is, plus dual and time.
        self.nearest: list[tuple[int, int]] = []
        self.closings: list[tuple[int, int, int]] = []  # when outer vertices will be joined
        self._label(self.top[root], _OUTER, None)

    def grow(self) -> Edge:
        """Grow the tree until it reaches an unmatched vertex. Return the edge to that vertex."""
        top, mates, duals, nearest = self.top, self.matching.mates, self.duals, self.nearest
        while True:
            when, _, far = min(
                (nearest[vertex][0] - duals[vertex], mates[vertex], vertex)
                for vertex in self.outside
            )
            while self.closings and top[self.closings[0][1]] is top[self.closings[0][2]]:
                self._await_closing(heapq.heappop(self.closings)[1])
            inner = (
                blossom
                for blossom, sign in self.signs.items()
                if sign == _INNER and blossom.children
            )
            spent = min(inner, key=lambda blossom: blossom.dual, default=None)
            closing = self.closings[0][0] if self.closings else when
            self._wait_until(min(when, closing, self.time + spent.dual if spent else when))
            if self.time == when and mates[far] < 0:
                return nearest[far][1], far
            if self.time == when:
                self._label(top[far], _INNER, (nearest[far][1], far))
                base = top[far].base
                self._label(top[mates[base]], _OUTER, (base, mates[base]))
            elif self.time == closing:
                self._shrink(*self.closings[0][1:])
            elif spent:
                self._expand(spent)

    def _wait_until(self, time: int) -> None:
        step = time - self.time
        if not step:
            return
        self.time = time
        for blossom, sign in self.signs.items():
            change = sign * step
            blossom.dual += change
            for vertex in blossom.vertices:
                self.duals[vertex] += change

    def _label(self, blossom: _Blossom, sign: int, entry: Edge | None) -> None:
        self.signs[blossom], blossom.entry = sign, entry
        self.outside.difference_update(blossom.vertices)
        if sign == _OUTER:
            self._scan([vertex for vertex in blossom.vertices if vertex in self.not_outer])

    def _scan(self, vertices: list[int]) -> None:
        """Scan the edges of vertices that have just become outer."""
        self.not_outer.difference_update(vertices)
        nearest = self.nearest
        for vertex in vertices:
            row, start = self.matching.costs[vertex], self.duals[vertex] - self.time
            if not nearest:
                nearest += [(cost - start, vertex) for cost in row]
            for other in self.not_outer:
                slack = row[other] - start
                if slack < nearest[other][0]:
                    nearest[other] = slack, vertex
            self._await_closing(vertex)
        self.outer += vertices

    def _await_closing(self, vertex: int) -> None:
        row, duals, top = self.matching.costs[vertex], self.duals, self.top
        own = top[vertex]
        if others := [
            (row[other] - duals[other], other) for other in self.outer if top[other] is not own
        ]:
            slack, other = min(others)
            heapq.heappush(self.closings, (self.time + (slack - duals[vertex]) // 2, vertex, other))

    def _shrink(self, a: int, b: int) -> None:
        paths = [[self.top[a]], [self.top[b]]]
        for path in paths:
            while entry := path[-1].entry:
                path.append(self.top[entry[0]])
        down, up = paths
        while down and up and down[-1] is up[-1]:
            stem = down.pop()
            up.pop()
        down.reverse()
        edges = [child.entry for child in down if child.entry] + [(a, b)]
        edges += [(child.entry[1], child.entry[0]) for child in up if child.entry]
        blossom = _Blossom(stem.base, [stem, *down, *up], edges)
        for child in blossom.children:
            del self.signs[child]
        for vertex in blossom.vertices:
            self.top[vertex] = blossom
        self._label(blossom, _OUTER, stem.entry)

    def _expand(self, blossom: _Blossom) -> None:
        """Dissolve an inner blossom. The even path from its entry to its base stays in the tree."""
        assert blossom.entry is not None
        children, edges = blossom.children, blossom.edges
        index, count = self.matching.child_index(blossom, blossom.entry[1]), len(children)
        del self.signs[blossom]
        self.outside.update(blossom.vertices)
        for child in children:
            child.parent = None
            for vertex in child.vertices:
                self.top[vertex] = child
        self._label(children[index], _INNER, blossom.entry)
        way = range(index, count + 1) if index % 2 else range(index, -1, -1)
        for steps, (here, there) in enumerate(pairwise(way)):
            entry = edges[here] if there > here else (edges[there][1], edges[there][0])
            self._label(children[there % count], _INNER if steps % 2 else _OUTER, entry)
