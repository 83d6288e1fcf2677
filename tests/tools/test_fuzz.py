from collections import Counter

from tools.fuzz.targets import try_seed


def test_damaged_texts_are_read_or_refused():
    accepted = Counter(name for seed in range(5000) for name in try_seed(seed))
    assert all(50 < accepted[name] < 4900 for name in ("FEN", "SAN", "PGN", "BPGN", "book"))
