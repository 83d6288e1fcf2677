from collections import Counter

import pytest

from tools.fuzz.targets import TARGETS, try_seed


@pytest.mark.parametrize("seeds", [400, pytest.param(1000, marks=pytest.mark.slow)])
def test_damaged_texts_are_read_or_refused(seeds):
    accepted = Counter(name for seed in range(seeds) for name in try_seed(seed))
    assert [name for name in TARGETS if not 0 < accepted[name] < seeds / TARGETS[name].every] == []
