import json
import sys

import pytest

from regence import Move
from tests.helpers import run
from training.shards import Game, Ply, ShardError, read_shard, shards_in, write_shard


def test_a_shard_round_trips_and_damage_is_noticed(tmp_path):
    path = tmp_path / "a.games"
    games = [Game([Ply(Move(12, 28), -31999, True), Ply(Move(8, 0, 5), 7, False)], -1), Game()]
    write_shard(path, games)
    assert list(read_shard(path)) == games
    whole = path.read_bytes()
    for damaged, cause in [
        (whole[:-1], "cut short"),
        (whole[:-5], "cut short"),
        (b"", "not a file"),
        (whole.replace(b"\n\1", b"\n\2"), "version 2"),
    ]:
        path.write_bytes(damaged)
        with pytest.raises(ShardError, match=cause):
            list(read_shard(path))


def test_generation_resumes_to_the_same_bytes_and_the_tuner_learns_from_it(tmp_path, stockfish):
    def generate(shards):
        options = ["--shards", shards, "--games", 25, "--depth", 2, "--stockfish", stockfish]
        assert run(sys.executable, "-m", "training.generate", tmp_path, *options).returncode == 0
        return [path.read_bytes() for path in shards_in(tmp_path)]

    first = generate(2)
    shards_in(tmp_path)[1].unlink()
    assert generate(2) == first
    quiet = [
        board.is_check()
        for game in read_shard(shards_in(tmp_path)[0])
        for board, _ in game.quiet_positions()
    ]
    assert len(quiet) > 500
    assert not any(quiet)

    weights = tmp_path / "weights.json"
    done = run(sys.executable, "-m", "training.tune", tmp_path, "--output", weights, "--epochs", 5)
    assert done.returncode == 0, done.stderr
    terms = json.loads(weights.read_text())["terms"]
    assert terms["material"][4][0] > terms["material"][3][0] > terms["material"][0][0] > 0
    assert any(pair != [0, 0] for pair in terms["placement"])


def test_a_missing_engine_is_a_plain_error(tmp_path):
    done = run(
        sys.executable, "-m", "training.generate", tmp_path, "--stockfish", tmp_path / "none"
    )
    assert done.returncode == 1
    assert done.stderr.startswith("error: ")
