"""The cheapest of the largest matchings of a dense graph, by Edmonds's blossom algorithm.

Pairing needs weights of a thousand bits, which compiled libraries do not take. networkx does, but
it scans every edge for each pair that it adds. Growing one tree at a time scans few.
"""

import heapq
from collections.abc import Iterable
from itertools import pairwise

Edge = tuple[int, int]


class _Blossom:
    """A vertex, or an odd cycle whose first child has the base. Edge i leaves child i."""

    def __init__(self, base: int, children: list["_Blossom"], edges: list[Edge]) -> None:
        self.base, self.children, self.edges = base, children, edges
        self.vertices: list[int] = [it for child in children for it in child.vertices] or [base]
        self.dual = 0
        self.parent: _Blossom | None = None
        self.entry: Edge | None = None  # in the tree: from its parent there, and into it
        for child in children:
            child.parent = self


def cheapest_matching(edges: Iterable[tuple[int, int, int]]) -> set[Edge]:
    """Each edge is two names and a weight."""
    weights = {(a, b): weight for a, b, weight in edges}
    if not weights:
        return set()
    names = list(dict.fromkeys(name for pair in weights for name in pair))
    place, size = {name: at for at, name in enumerate(names)}, len(names) + len(names) % 2
    least = min(weights.values())
    # A missing edge costs more than all the others, so there is always a perfect matching.
    missing = 2 * (max(weights.values()) - least + 1) * size
    costs = [[missing] * size for _ in range(size)]
    for (a, b), weight in weights.items():
        costs[place[a]][place[b]] = costs[place[b]][place[a]] = 2 * (weight - least)
    mates = _Matching(costs).complete()
    return {(names[a], names[b]) for a, b in enumerate(mates) if a < b and costs[a][b] < missing}


class _Matching:
    """Costs are even, which keeps every dual whole."""

    def __init__(self, costs: list[list[int]]) -> None:
        self.costs, self.mates = costs, [-1] * len(costs)
        self.leaves = [_Blossom(vertex, [], []) for vertex in range(len(costs))]
        self.top = self.leaves.copy()
        self.duals = [min(row) // 2 for row in costs]  # each with those of the blossoms around it

    def complete(self) -> list[int]:
        for root in range(len(self.costs)):
            if self.mates[root] < 0:
                self._augment(*_Tree(self, root).grow())
        return self.mates

    def place_in(self, blossom: _Blossom, vertex: int) -> int:
        child = self.leaves[vertex]
        while child.parent is not blossom:
            assert child.parent is not None
            child = child.parent
        return blossom.children.index(child)

    def _augment(self, near: int, far: int) -> None:
        """Along the path from the root to `near`, and on to the unmatched `far`."""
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
                at, count = self.place_in(blossom, base), len(children)
                moved.append((children[at], base))
                for step in range(at + 1, count, 2) if at % 2 else range(0, at, 2):
                    a, b = blossom.edges[step]
                    pairs.append((a, b))
                    moved += [(children[step], a), (children[(step + 1) % count], b)]
                blossom.children = children[at:] + children[:at]
                blossom.edges = blossom.edges[at:] + blossom.edges[:at]
        for a, b in pairs:
            self.mates[a], self.mates[b] = b, a


class _Tree:
    """An alternating tree. As `time` passes, outer duals rise and inner ones fall."""

    def __init__(self, matching: _Matching, root: int) -> None:
        self.matching, self.top, self.duals = matching, matching.top, matching.duals
        self.time, size = 0, len(matching.costs)
        self.outer: list[int] = []
        self.not_outer, self.outside = set(range(size)), set(range(size))
        self.signs: dict[_Blossom, int] = {}  # of the blossoms at the top: 1 outer, and -1 inner
        # For each vertex that is not outer: its slack to the nearest that is, plus dual and time.
        self.nearest: list[tuple[int, int]] = []
        self.closings: list[tuple[int, int, int]] = []  # when outer vertices will be joined
        self._label(self.top[root], 1, None)

    def grow(self) -> Edge:
        """Until it reaches an unmatched vertex. Return the edge to that."""
        top, mates, duals, nearest = self.top, self.matching.mates, self.duals, self.nearest
        while True:
            when, _, far = min((nearest[it][0] - duals[it], mates[it], it) for it in self.outside)
            while self.closings and top[self.closings[0][1]] is top[self.closings[0][2]]:
                self._await_closing(heapq.heappop(self.closings)[1])
            inner = (it for it, sign in self.signs.items() if sign < 0 and it.children)
            spent = min(inner, key=lambda it: it.dual, default=None)
            closing = self.closings[0][0] if self.closings else when
            self._wait_until(min(when, closing, self.time + spent.dual if spent else when))
            if self.time == when and mates[far] < 0:
                return nearest[far][1], far
            if self.time == when:
                self._label(top[far], -1, (nearest[far][1], far))
                base = top[far].base
                self._label(top[mates[base]], 1, (base, mates[base]))
            elif self.time == closing:
                self._shrink(*self.closings[0][1:])
            elif spent:
                self._expand(spent)

    def _wait_until(self, time: int) -> None:
        step, self.time = time - self.time, time
        for blossom, sign in self.signs.items() if step else ():
            blossom.dual += (change := sign * step)
            for vertex in blossom.vertices:
                self.duals[vertex] += change

    def _label(self, blossom: _Blossom, sign: int, entry: Edge | None) -> None:
        self.signs[blossom], blossom.entry = sign, entry
        self.outside.difference_update(blossom.vertices)
        if sign > 0:
            self._scan([it for it in blossom.vertices if it in self.not_outer])

    def _scan(self, vertices: list[int]) -> None:
        """They have become outer."""
        self.not_outer.difference_update(vertices)
        nearest = self.nearest
        for vertex in vertices:
            row, start = self.matching.costs[vertex], self.duals[vertex] - self.time
            if not nearest:
                nearest += [(cost - start, vertex) for cost in row]
            for other in self.not_outer:
                if (slack := row[other] - start) < nearest[other][0]:
                    nearest[other] = slack, vertex
            self._await_closing(vertex)
        self.outer += vertices

    def _await_closing(self, vertex: int) -> None:
        row, duals, top = self.matching.costs[vertex], self.duals, self.top
        own = top[vertex]
        if others := [(row[it] - duals[it], it) for it in self.outer if top[it] is not own]:
            slack, other = min(others)
            heapq.heappush(self.closings, (self.time + (slack - duals[vertex]) // 2, vertex, other))

    def _shrink(self, a: int, b: int) -> None:
        paths = [[self.top[a]], [self.top[b]]]
        for path in paths:
            while entry := path[-1].entry:
                path.append(self.top[entry[0]])
        down, up = paths
        while down and up and down[-1] is up[-1]:
            stem, _ = down.pop(), up.pop()
        down.reverse()
        edges = [it.entry for it in down if it.entry] + [(a, b)]
        edges += [(it.entry[1], it.entry[0]) for it in up if it.entry]
        blossom = _Blossom(stem.base, [stem, *down, *up], edges)
        for child in blossom.children:
            del self.signs[child]
        for vertex in blossom.vertices:
            self.top[vertex] = blossom
        self._label(blossom, 1, stem.entry)

    def _expand(self, blossom: _Blossom) -> None:
        """The even way round from its entry to its base stays in the tree."""
        assert blossom.entry is not None
        children, edges = blossom.children, blossom.edges
        at, count = self.matching.place_in(blossom, blossom.entry[1]), len(children)
        del self.signs[blossom]
        self.outside.update(blossom.vertices)
        for child in children:
            child.parent = None
            for vertex in child.vertices:
                self.top[vertex] = child
        self._label(children[at], -1, blossom.entry)
        way = range(at, count + 1) if at % 2 else range(at, -1, -1)
        for steps, (here, there) in enumerate(pairwise(way)):
            entry = edges[here] if there > here else (edges[there][1], edges[there][0])
            self._label(children[there % count], -1 if steps % 2 else 1, entry)
