import numpy as np

from regence.engine.evaluation.endgame_features import count_inputs
from regence.engine.evaluation.endgame_file import DEFAULT_PATH, read_records
from regence.tablebase import Tablebase
from regence.tablebase.endings import parse_ending
from training import endgames


def test_the_shipped_networks_are_those_that_the_command_lists():
    listed = " ".join(endgames.ENDINGS_BY_WIDTH.values()).split()
    assert sorted(ending.name for ending in read_records(DEFAULT_PATH)) == sorted(listed)


def test_a_network_learns_an_ending_in_which_both_sides_have_the_same(small_tables, tmp_path):
    ending, random = parse_ending("KPvKP"), np.random.default_rng(0)
    samples = endgames.draw_samples(Tablebase(small_tables), ending, 150_000, random)
    assert samples[:, 3:].max() < count_inputs(ending)
    model = endgames.fit(ending, 32, samples[5000:], 4, random)
    assert endgames.accuracy(model, samples[:5000]) > 0.8

    path = tmp_path / "networks.bin"
    record = endgames.encode(ending, model)
    path.write_bytes(endgames.endgame_file.MAGIC + record)
    assert read_records(str(path)) == {ending: record}
