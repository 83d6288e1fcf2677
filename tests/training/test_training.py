import json
import math
import sys
from random import Random

import numpy as np
import pytest

from regence import Board, Move
from regence.engine.chances import to_centipawns
from regence.engine.evaluation.handcrafted import pack_sample
from regence.engine.evaluation.nnue_file import read_network
from tests.helpers import run
from training.chances import chances
from training.gradient import OUTPUT_CENTIPAWNS, Model, forward_backward
from training.samples import load
from training.shards import (
    LOGISTIC_SCALE,
    TAKE_BACK,
    Game,
    Ply,
    ShardError,
    list_shards,
    pack_games,
    read_shard,
)
from training.train import as_model, predict, random_model, train

EVALUATE = """
import sys
from regence import Board
from regence.engine.search.thread_pool import ThreadPool
searcher = ThreadPool().searchers[0]
for fen in sys.stdin:
    searcher.set_position(Board(fen))
    print(searcher.evaluate())
"""


def test_a_shard_round_trips_and_damage_is_noticed(tmp_path):
    path = tmp_path / "a.games"
    games = [Game([Ply(Move(12, 28), -31999, True), Ply(Move(8, 0, 5), 7, False)], -1), Game()]
    path.write_bytes(pack_games(games))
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


def generate(folder, stockfish, shards, games=60):
    options = ["--shards", shards, "--games", games, "--depth", 2, "--stockfish", stockfish]
    assert run(sys.executable, "-m", "training.generate", folder, *options).returncode == 0
    return [path.read_bytes() for path in list_shards(folder)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory, stockfish):
    folder = tmp_path_factory.mktemp("games")
    generate(folder, stockfish, 2)
    return folder


@pytest.mark.parametrize("games", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_generation_resumes_to_the_same_bytes(tmp_path, stockfish, games):
    first = generate(tmp_path, stockfish, 2, games)
    list_shards(tmp_path)[1].unlink()
    assert generate(tmp_path, stockfish, 2, games) == first


def test_labels_stay_with_their_positions_through_take_backs(folder):
    games = list(read_shard(list_shards(folder)[0]))
    assert sum(ply.move == TAKE_BACK for game in games for ply in game.plies) > 100
    assert not any(board.is_check() for game in games for board, _ in game.quiet_positions())
    samples = load(list_shards(folder))
    assert np.corrcoef(samples["label"], samples["handcrafted"])[0, 1] > 0.7
    assert np.median(abs(samples["label"])) < 250


def test_an_illegal_move_in_a_shard_is_named(tmp_path):
    (tmp_path / "a.games").write_bytes(pack_games([Game(), Game([Ply(Move(12, 36), 0, True)])]))
    with pytest.raises(ShardError, match=r"a\.games is damaged in game 2"):
        load(list_shards(tmp_path))


def test_the_tuner_learns(folder):
    weights = folder / "weights.json"
    done = run(sys.executable, "-m", "training.tune", folder, "--output", weights, "--epochs", 5)
    assert done.returncode == 0, done.stderr
    terms = json.loads(weights.read_text())
    assert terms["material"][4][0] > terms["material"][3][0] > terms["material"][0][0] > 0
    assert any(pair != [0, 0] for pair in terms["psqt"])


def test_the_gradient_is_the_slope_of_the_loss(folder):
    rng = np.random.default_rng(0)
    batch, model = load(list_shards(folder))[:400], random_model(64, rng)
    gradient = Model(*map(np.zeros_like, model))
    forward_backward(batch, model, gradient)
    for part, slopes in zip(model, gradient, strict=True):
        step = (1e-3 * np.sign(slopes) * rng.random(part.shape)).astype(np.float32)
        part += step
        above = predict(model, batch)[1]
        part -= 2 * step
        rise = (above - predict(model, batch)[1]) * len(batch)
        part += step
        assert rise / 2 == pytest.approx(
            (slopes * step).sum() * 2 * OUTPUT_CENTIPAWNS / LOGISTIC_SCALE, rel=0.02
        )


def test_training_is_seeded_and_the_engine_plays_by_what_was_learnt(folder):
    samples, paths = load(list_shards(folder)[1:]), [folder / "a.bin", folder / "b.bin"]
    for path in paths:
        train(folder, path, width=64, epochs=200)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    scores, loss = predict(as_model(read_network(str(paths[0]))), samples)
    assert loss < 0.5 * predict(random_model(64, np.random.default_rng(0)), samples)[1]

    games = read_shard(list_shards(folder)[1])
    fens = [
        board.fen() for game in games for board, _ in game.quiet_positions() if pack_sample(board)
    ]
    printed = run(
        sys.executable, "-c", EVALUATE, given="\n".join(fens), REGENCE_NETWORK=str(paths[0])
    )
    gaps = np.array(printed.stdout.split(), int)[: len(scores)] - scores
    assert max(abs(gaps[(samples["pieces"] != 0).sum(axis=1)[: len(scores)] > 8])) < 3


def test_the_curve_of_chances_is_recovered_from_games(tmp_path):
    rng, games = Random(0), []
    for _ in range(6000):
        score = rng.randrange(-400, 400)
        wins, losses = (1 / (1 + math.exp((150 - side * score) / 50)) for side in (1, -1))
        result = rng.choices(["1-0", "0-1", "1/2-1/2"], [wins, losses, 1 - wins - losses])[0]
        pawns = to_centipawns(Board(), score) / 100
        games.append(f'[Result "{result}"]\n\n1. e4 {{[%eval {pawns}]}} {result}\n\n')
    (tmp_path / "games.pgn").write_text("".join(games))
    chances([tmp_path / "games.pgn"], tmp_path / "curve.json")
    curve = json.loads((tmp_path / "curve.json").read_text())
    assert (curve["even"][0], curve["spread"][0]) == pytest.approx((150, 50), abs=7)


def test_a_missing_engine_is_a_plain_error(tmp_path):
    done = run(
        sys.executable, "-m", "training.generate", tmp_path, "--stockfish", tmp_path / "none"
    )
    assert done.returncode == 1
    assert done.stderr.startswith("error: ")
