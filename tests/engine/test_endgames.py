from collections import Counter
from contextlib import suppress
from itertools import permutations
from operator import eq

import pytest

from benchmarks.endgame_verdicts import quiet_positions
from regence import Board, ChessError, Piece, Setup
from regence.engine import Engine, Limit
from regence.engine.evaluation.endgame_file import DEFAULT_PATH, read_records
from regence.tablebase import Tablebase
from training.fortresses import FORTRESSES


def play_out(fen, nodes):
    engine, board = Engine(), Board(fen)
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        board.push(engine.play(board, Limit(nodes=nodes)).move)
    return board


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/8/4k3/8/8/8/3QK3 w",
        "8/8/8/4k3/8/8/8/3RK3 w",
        "8/8/8/4k3/8/8/8/2BBK3 w",
        pytest.param("8/8/8/4k3/8/8/8/2BNK3 w", marks=pytest.mark.slow),
        "K7/8/8/8/8/8/8/2bnk3 w",  # from the wrong corner
        "4k3/8/8/8/8/8/4P3/4K3 w",
        "1K1k4/1P6/8/8/8/8/r7/2R5 w",  # Lucena
    ],
)
@pytest.mark.parametrize("nodes", [20_000, pytest.param(150_000, marks=pytest.mark.slow)])
def test_a_won_ending_ends_in_mate(fen, nodes):
    assert play_out(fen, nodes).is_checkmate()


def test_king_and_pawn_agrees_with_the_published_totals(evaluate):
    pieces, legal, won = [*map(Piece.from_symbol, "PKk")], Counter(), Counter()
    setup = Setup()
    for squares in permutations(range(64), 3):
        if 8 <= squares[0] < 56 and squares[0] & 4:  # the other wing is its mirror image
            setup.pieces = dict(zip(squares, pieces, strict=True))
            for setup.turn in (True, False):
                with suppress(ChessError):
                    won[setup.turn] += 2 * (evaluate(setup.board()) != 0)
                    legal[setup.turn] += 2
    assert (won[True], legal[True]) == (124_960, 163_328)
    assert (won[False], legal[False]) == (97_604, 168_024)


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/4k3/8/4K3/4P3/8/8 w",  # Black has the opposition
        "7k/8/5K2/7P/8/8/8/8 w",  # a rook's pawn
        "7k/8/5K2/7P/7P/3B4/8/8 w",  # the wrong bishop
        "8/8/8/4k3/8/8/8/2NNK3 w",
        "8/8/8/4k3/8/2b5/8/3R1K2 w",  # rook against bishop
        "8/8/4n3/4k3/8/8/8/3R1K2 w",
        "8/2r5/8/4k3/8/8/4B3/3R1K2 w",  # rook and bishop against rook
        "8/8/8/4k3/4p3/8/4B3/5K2 w",  # a minor piece cannot win
        "1K6/6Q1/8/8/8/8/2p5/1k6 w",  # a bishop's pawn against the queen
        "4k3/R7/1r6/3KP3/8/8/8/8 w",  # Philidor
        "8/3k4/4b3/2P5/3K4/4B3/8/8 w",  # bishops of opposite colours
        "8/Pk6/8/1N6/8/8/8/4K3 w",  # a knight, and a rook's pawn too far on
        "4k3/8/8/8/6n1/8/6Kp/8 b",
        "k7/1p6/1P6/8/8/4B3/8/4K3 w",
        "7K/8/k1P5/7p/8/8/8/8 w",  # Réti
    ],
)
def test_a_drawn_ending_is_known_for_one(fen):
    info = Engine().analyse(Board(fen), Limit(nodes=100_000))
    assert abs(info["score"].relative.score()) <= 70


@pytest.mark.parametrize("name", FORTRESSES)
def test_a_classic_fortress_is_a_draw_with_no_tables(name):
    info = Engine().analyse(Board(FORTRESSES[name]), Limit(nodes=100_000))
    assert abs(info["score"].relative.score()) <= 30


def test_the_networks_agree_with_the_tables_on_quiet_positions(evaluate, small_tables):
    tables = Tablebase(small_tables)
    for name in read_records(DEFAULT_PATH):
        if name.pieces == 4:
            boards = quiet_positions(name.name, 200, seed=1)
            results = [tables.probe(board).result for board in boards]
            verdicts = [(score > 200) - (score < -200) for score in map(evaluate, boards)]
            assert sum(map(eq, results, verdicts)) >= 185, name


def test_the_networks_judge_both_colours_alike(evaluate):
    networks = read_records(DEFAULT_PATH)
    assert len(networks) == 37
    for ending in networks:
        for board in quiet_positions(ending.name, 10, seed=2):
            assert evaluate(board) == evaluate(board.mirror()), board.fen()


@pytest.mark.parametrize(
    "fen",
    [
        "8/8/3bb3/7k/8/8/8/2Q1K3 w",
        "8/8/3bn3/4k3/8/8/8/3QK3 w",
        "8/3r4/3b4/4k3/8/8/8/R3K2R w",
        "n7/8/8/4k3/8/8/8/2B1KB2 w",
        "5k2/8/7P/8/8/1B6/8/K7 b",  # the wrong bishop, but the king is cut off
        "5k2/8/6KP/7P/8/8/8/8 w",
        "8/1k6/P7/2N5/8/8/8/4K3 b",
    ],
)
def test_a_win_that_looks_like_one_of_them_keeps_its_score(fen):
    info = Engine().analyse(Board(fen), Limit(nodes=20_000))
    assert info["score"].white().score(mate_score=10_000) > 70
