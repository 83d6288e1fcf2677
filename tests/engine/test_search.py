import sys

import chess
import pytest

from regence import Board
from regence.engine import Engine, Limit
from regence.engine.bench import bench_searches, run_bench
from tests.helpers import KIWIPETE, MELEE, QUEENS, composed_positions, played, random_game, run

# Changes with every change to the search or the weights, and with nothing else.
SIGNATURE = 881896


def best(board, **limit):
    info = Engine(hash_mb=4).analyse(board, Limit(**limit))
    return board.san(info["pv"][0]), str(info["score"].relative)


def assert_sound_line(board, info):
    """Legal, not running past the end of the game, and as long as any mate that it claims."""
    judge = chess.Board(board.fen(shredder=True), chess960=board.variant == "chess960")
    for ply, move in enumerate(info["pv"]):
        assert not ply or not (
            judge.is_game_over() or judge.is_repetition() or judge.is_fifty_moves()
        )
        judge.push_uci(move.uci())
    mate = info["score"].relative.mate()
    if mate is not None and not info.get("lowerbound"):
        assert judge.is_checkmate()
        assert len(info["pv"]) == (2 * mate - 1 if mate > 0 else -2 * mate)


def test_the_signature():
    assert sum(info["nodes"] for info in run_bench(bench_searches())) == SIGNATURE


def test_the_portable_path_has_the_same_signature():
    done = run(sys.executable, "-m", "regence", "uci", given="bench 7\n", REGENCE_PORTABLE="1")
    assert done.stdout.splitlines()[-1].split()[0] == str(
        sum(info["nodes"] for info in run_bench(bench_searches(7)))
    )


@pytest.mark.parametrize(
    ("fen", "move", "score"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "#+1"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", "#+2"),  # Morphy's zugzwang
        ("r6k/6pp/7N/8/8/1Q6/8/6K1 w", "Qg8+", "#+2"),  # Philidor's legacy
        ("6nr/5Ppk/6pp/8/8/8/B7/K7 w", "f8=N#", "#+1"),
        ("k7/8/1K6/8/8/8/8/7R b", "Kb8", "#-1"),
        ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8#", "#+1"),  # mate outranks the fifty moves
    ],
)
def test_mates(fen, move, score):
    assert best(Board(fen), depth=12) == (move, score)


def test_a_win_that_needs_the_table():
    assert best(Board("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w"), nodes=400_000)[0] == "Kb1"


def test_draws_are_seen():
    assert best(Board("6k1/6p1/8/7Q/8/8/qrr5/7K w"), depth=10) == ("Qe8+", "+0")  # perpetual check
    assert best(Board("8/8/8/3k4/8/8/8/QK6 w - - 99 80"), depth=8)[1] == "+0"
    assert best(Board("7k/7P/6K1/8/8/3B4/8/8 w"), depth=8)[1] == "+0"  # the wrong bishop


def test_the_moves_of_the_game_count_for_repetition():
    board = played("Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1", "7k/8/8/8/8/8/8/KQ6 w")
    assert best(board, depth=6) == ("Kh8", "+0")
    assert int(best(board.copy(stack=False), depth=6)[1]) < -1000


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_every_line_is_sound(threads, step):
    engine = Engine(hash_mb=1, threads=threads)
    boards = [
        *(random_game(seed, 20 + 2 * seed) for seed in range(0, 100, step)),
        *composed_positions(4, 150 // step),
    ]
    mates = 0
    for number, board in enumerate(boards):
        for info in engine.analysis(board, Limit(nodes=12_000), multipv=1 + number % 3):
            assert_sound_line(board, info)
            mates += info["score"].is_mate()
    assert mates > 200 / step


@pytest.mark.parametrize("fen", [KIWIPETE, QUEENS, MELEE])
@pytest.mark.parametrize("nodes", [1, 300, 20_000])
def test_a_node_limit_holds_in_any_position(fen, nodes):
    board = Board(fen)
    result = Engine().play(board, Limit(nodes=nodes))
    assert result.move in board.legal_moves
    # If not even the first iteration ends, each move is still given a glance.
    assert result.info["nodes"] <= nodes + (
        0 if result.info["depth"] > 1 else 40 * len(board.legal_moves)
    )


def test_one_ply_ends_on_a_board_full_of_queens():
    board = Board("1k6/qqqqqqqq/qqqqqqqq/8/8/QQQQQQQQ/QQQQQQQQ/1K6 w")
    assert Engine().analyse(board, Limit(depth=1, nodes=10**6))["nodes"] < 10**6


@pytest.mark.parametrize("count", [30, pytest.param(300, marks=pytest.mark.slow)])
def test_no_mate_is_claimed_sooner_than_it_exists(data, count):
    engine, found = Engine(), 0
    for line in (data / "engine/mates2000.epd").read_text().splitlines()[:count]:
        board, operations = Board.from_epd(line)
        truth = int(operations["bm"][1:])
        info = engine.analyse(board, Limit(nodes=30_000))
        assert_sound_line(board, info)
        if mate := info["score"].relative.mate():
            found += 1
            assert mate / truth >= 1, line
    assert found > count / 3


def test_no_mate_in_two_is_missed(data):
    records = map(Board.from_epd, (data / "engine/matetrack.epd").read_text().splitlines())
    twos = [board for board, operations in records if operations["bm"] == "#2"]
    assert len(twos) > 10
    assert [board for board in twos if best(board, depth=9)[1] != "#+2"] == []


@pytest.mark.parametrize("count", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_win_at_chess(data, count):
    engine, solved = Engine(), 0
    for line in (data / "engine/wac.epd").read_text().splitlines()[:count]:
        board, operations = Board.from_epd(line)
        solved += engine.play(board, Limit(nodes=100_000)).move in operations["bm"]
    assert solved >= 0.88 * count
