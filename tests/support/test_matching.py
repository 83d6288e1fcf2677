from itertools import combinations
from random import Random

import networkx
import pytest

from regence.support.matching import min_weight_matching


@pytest.mark.parametrize("largest", [1, 4, 100, 10**200], ids=["ties", "few", "many", "huge"])
def test_it_costs_what_networkx_finds(largest):
    for seed in range(150):
        chance = Random(seed)
        size, density = chance.randrange(26), chance.choice([0.1, 0.3, 1])
        # Points on a line make nested blossoms far more often than random weights do.
        places = [chance.randint(0, largest) * (seed % 2) for _ in range(size)]
        edges = [
            (a, b, 5 * abs(places[a] - places[b]) + chance.randint(-largest, largest))
            for a, b in combinations(range(size), 2)
            if chance.random() < density
        ]
        graph = networkx.Graph()
        graph.add_weighted_edges_from(edges)
        found = min_weight_matching(edges), networkx.min_weight_matching(graph)
        assert networkx.is_matching(graph, found[0])
        ours, theirs = (
            (len(matching), sum(graph.edges[edge]["weight"] for edge in matching))
            for matching in found
        )
        assert ours == theirs, seed
