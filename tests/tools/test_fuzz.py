from collections import Counter

from tools.fuzz.targets import TARGETS, try_seed

SEEDS = 1000


def test_damaged_texts_are_read_or_refused():
    accepted = Counter(name for seed in range(SEEDS) for name in try_seed(seed))
    assert [it for it in TARGETS if not 0 < accepted[it] < SEEDS / TARGETS[it].every] == []
