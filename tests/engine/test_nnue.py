import os
import sys
from array import array
from pathlib import Path

import chess
import numpy as np
import pytest

from regence import Board
from regence.engine.evaluation.handcrafted import pack_sample
from regence.engine.evaluation.nnue_file import DEFAULT_PATH, MAGIC, NetworkError, read_network
from regence.engine.search.searcher import INFINITE_SCORE, QSEARCH_NOTHING, Searcher
from regence.engine.search.transposition_table import TranspositionTable
from tests.helpers import KIWIPETE, MELEE, composed_positions, program, random_game, run

WEIGHTS = read_network(DEFAULT_PATH)
BOARDS = [*(random_game(seed, seed) for seed in range(150)), *composed_positions(6, 100)]


def from_the_file(board):
    """The format's description, in wide integers and with python-chess's view of the board."""
    seen = chess.Board(board.fen(shredder=True), chess960=True)
    inputs = np.array(WEIGHTS.inputs, np.int64).reshape(769, -1)
    layers = []
    for perspective in (seen.turn, not seen.turn):
        own = seen if perspective else seen.mirror()
        if chess.square_file(own.king(chess.WHITE)) > 3:
            own = own.transform(chess.flip_horizontal)
        rows = [
            384 * (not piece.color) + 64 * (piece.piece_type - 1) + square
            for square, piece in own.piece_map().items()
        ]
        layers.append(np.clip(inputs[[*rows, 768]].sum(axis=0), 0, 255) ** 2)
    stage = min(7, (len(rows) - 1) // 4)
    pawns = np.concatenate(layers) @ np.reshape(WEIGHTS.outputs, (8, -1))[stage] / 255**2 / 16
    handcrafted = array("h", pack_sample(board))[-1]
    return 100 * pawns + WEIGHTS.biases[stage] + handcrafted * WEIGHTS.trust[stage] / 256


def test_the_engine_computes_what_the_file_describes(evaluate):
    boards = [board for board in BOARDS if board.occupied.bit_count() > 8 and pack_sample(board)]
    assert len(boards) > 150
    for board in boards:
        expected = np.clip(from_the_file(board), -20_000, 20_000)
        assert evaluate(board) == pytest.approx(expected, abs=2), board


def test_updating_after_any_move_is_the_same_as_starting_afresh(evaluate):
    special = [
        Board(KIWIPETE),
        Board(MELEE),
        Board("rn2k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1"),
        Board("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w GAgb - 0 1", variant="chess960"),
    ]
    searcher, compared = Searcher(TranspositionTable(1)), 0
    for board in (*special, *BOARDS[:150:3]):
        searcher.set_position(board)
        for move in board.legal_moves:
            score = searcher.search(
                [move], 1, -INFINITE_SCORE, INFINITE_SCORE, QSEARCH_NOTHING, False
            )[0]
            board.push(move)
            if not board.is_game_over() and not board.is_repetition() and pack_sample(board):
                faded = int(evaluate(board) * (220 - board.halfmove_clock) / 220)
                assert -score == faded, board
                compared += 1
            board.pop()
    assert compared > 1000


def test_updates_carry_on_through_a_check(evaluate):
    searcher, checks = Searcher(TranspositionTable(1)), 0
    for board in BOARDS[20:150:2]:
        for move in filter(board.gives_check, board.legal_moves):
            searcher.clear()  # or it would correct the evaluation by what it has learnt
            searcher.set_position(board)
            score, line = searcher.search(
                [move], 2, -INFINITE_SCORE, INFINITE_SCORE, QSEARCH_NOTHING, False
            )
            end = board.copy()
            for played in line:
                end.push(played)
            if not end.is_game_over() and not end.is_repetition() and pack_sample(end):
                assert score == int(evaluate(end) * (220 - end.halfmove_clock) / 220), end
                checks += 1
    assert checks > 30


def test_the_shipped_file_is_small_and_round_trips():
    assert os.path.getsize(DEFAULT_PATH) < 2_000_000
    assert WEIGHTS.to_bytes() == Path(DEFAULT_PATH).read_bytes()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda whole: b"", "not a Regence network"),
        (lambda whole: whole[:-1], "does not fit"),
        (lambda whole: whole + b"\0\0", "does not fit"),
        (lambda whole: whole.replace(MAGIC + b"\1", MAGIC + b"\2"), "version 2"),
        (lambda whole: whole[:-34] + b"\x80\0" + whole[-32:], "beyond 127"),
        (lambda whole: whole[:-1056] + b"\x46\0" * 512 + whole[-32:], "could overflow"),
    ],
)
def test_damage_is_noticed(tmp_path, damage, cause):
    path = tmp_path / "damaged.bin"
    path.write_bytes(damage(WEIGHTS.to_bytes()))
    with pytest.raises(NetworkError, match=cause):
        read_network(str(path))


def test_another_network_can_be_named(tmp_path):
    path = tmp_path / "other.bin"
    done = run(program("regence-uci"), REGENCE_NETWORK=str(path))
    assert (done.returncode, done.stderr[:25]) == (1, "regence: unusable network")

    constant = WEIGHTS._replace(
        outputs=array("h", [0]) * len(WEIGHTS.outputs),
        biases=array("h", [77] * 8),
        trust=array("h", [0] * 8),
    )
    path.write_bytes(constant.to_bytes())
    script = (
        "from regence.engine.search.thread_pool import ThreadPool;"
        " print(ThreadPool().searchers[0].evaluate())"
    )
    assert run(sys.executable, "-c", script, REGENCE_NETWORK=str(path)).stdout == "77\n"
