from random import Random

import pytest

from benchmarks.endings import moves_to_mate, won_position
from benchmarks.levels import Contestant, Result, fit_ratings, play
from benchmarks.novice import novice_move
from regence import Board, tablebase
from regence.engine import Engine, Limit
from regence.engine.levels import LEVELS, level_for_rating
from tests.helpers import KIWIPETE, played


def choices(board, level, count=40):
    engine = Engine(seed=0)
    return [board.san(engine.play(board, level=level).move) for _ in range(count)]


@pytest.mark.parametrize("level", range(1, 12))
def test_a_level_depends_only_on_its_seed_and_keeps_to_its_nodes(level):
    board, used = Board(KIWIPETE), Engine(seed=7, threads=2)
    used.analyse(board, Limit(depth=8))
    first, second = Engine(seed=7).play(board, level=level), used.play(board, level=level)
    assert (first.move, first.info["nodes"]) == (second.move, second.info["nodes"])
    assert first.info["nodes"] <= LEVELS[level].nodes


@pytest.mark.parametrize("level", range(2, 10))
def test_mate_in_one_and_a_plain_recapture_are_not_missed(level):
    assert set(choices(played("f3 e5 g4"), level, 10)) == {"Qh4#"}
    assert set(choices(played("d4 d5 Qd3 Qd6 Qg3 Qxg3"), level, 20)) <= {"hxg3", "fxg3"}


def test_errors_come_from_short_sight():
    guarded_pawn = played("e4 e5 Qh5 Nc6")
    assert {"Qxe5+", "Qxf7+", "Qxh7"} & set(choices(guarded_pawn, 1))
    assert not {"Qxe5+", "Qxf7+", "Qxh7"} & set(choices(guarded_pawn, 2))

    def leaves_the_queen(level):
        return sum(move[0] != "Q" for move in choices(played("e4 e5 Qh5 Nf6"), level))

    assert leaves_the_queen(2) > leaves_the_queen(4) > leaves_the_queen(8) == 0


def test_the_openings_vary():
    assert len(set(choices(Board(), 7))) > 2


@pytest.mark.parametrize(("weak", "strong"), [(1, 3), (3, 5), (5, 7)])
@pytest.mark.parametrize("games", [4, pytest.param(12, marks=pytest.mark.slow)])
def test_a_higher_level_wins(weak, strong, games):
    engine, points = Engine(seed=1), 0
    for game in range(games):
        board, strong_side = Board(), game % 2 == 0
        while not (outcome := board.outcome(claim_draw=True)):
            board.push(engine.play(board, level=strong if board.turn == strong_side else weak).move)
        points += 0.5 if outcome.winner is None else outcome.winner == strong_side
    assert points >= 0.75 * games


@pytest.mark.parametrize("games", [6, pytest.param(30, marks=pytest.mark.slow)])
def test_level_one_loses_to_a_novice(games):
    engine, rng = Engine(seed=0), Random(0)
    weakest = Contestant("1", lambda board: engine.play(board, level=1).move)
    novice = Contestant("novice", lambda board: novice_move(board, rng))
    assert sum(play(weakest, novice, games, rng).points) < 0.4 * games


def test_a_rating_gives_its_level_or_a_blend_of_two():
    rng = Random(0)
    for number, level in LEVELS.items():
        assert {level_for_rating(level.rating, rng) for _ in range(50)} == {number}
    near_five = (3 * LEVELS[5].rating + LEVELS[6].rating) // 4
    assert sum(level_for_rating(near_five, rng) for _ in range(1000)) == pytest.approx(5250, abs=50)


def test_ratings_are_fitted_along_a_chain():
    three_to_one = [1, 1, 1, 0] * 500
    results = [Result("a", "anchor", three_to_one), Result("b", "a", three_to_one)]
    assert fit_ratings(results, {"anchor": 1000}) == pytest.approx({"a": 1191, "b": 1382}, abs=2)


@pytest.mark.parametrize("level", [3, 5, 7])
@pytest.mark.parametrize("games", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_the_last_rook_is_not_given_to_a_bare_king(level, games):
    engine = Engine(seed=0)
    for _ in range(games):
        board = Board("8/8/8/4k3/8/8/8/3RK3 w")
        while not board.is_game_over() and board.ply() < 80:
            board.push(
                engine.play(board, Limit(nodes=3000), level=level if board.turn else 12).move
            )
        assert "R" in board.fen()


@pytest.mark.parametrize(("ending", "most_moves"), [("KQvK", 20), ("KRvK", 32), ("KPvK", 40)])
@pytest.mark.parametrize("level", [6, 8])
@pytest.mark.parametrize("games", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_the_basic_mates_are_sure_against_perfect_defence(ending, most_moves, level, games):
    rng = Random(0)
    for seed in range(games):
        assert moves_to_mate(won_position(ending, rng), level, seed) in range(most_moves + 1)


def test_only_a_high_level_mates_with_bishop_and_knight():
    start = Board("8/8/8/4k3/8/8/8/2B1K1N1 w")
    assert moves_to_mate(start, 6, seed=0) is None
    assert moves_to_mate(start, 10, seed=0)


@pytest.mark.parametrize("limit", [None, Limit(time=10**5)])
def test_a_seeded_ending_does_not_depend_on_the_cache(limit):
    def game():
        engine, board = Engine(seed=3), Board("8/8/8/4k3/8/8/8/3RK3 w")
        while board.ply() < 10:
            board.push(engine.play(board, limit, level=6).move)
        return board.move_stack

    first = game()
    assert set(tablebase.default_tablebase().built()) == {"KRvK"}
    assert game() == first
