import json
from array import array
from pathlib import Path

import chess
import pytest

from regence import Board
from regence.engine.evaluation.handcrafted import pack_sample, trace_features
from regence.engine.evaluation.weights import WEIGHTS_PATH, term_ranges
from tests.helpers import composed_positions, random_game

BOARDS = [*(random_game(2 * seed, seed) for seed in range(200)), *composed_positions(5, 200)]


def test_colours_and_wings_are_treated_alike(evaluate):
    for board in BOARDS:
        same = chess.Board(board.fen())
        assert evaluate(Board(same.mirror().fen())) == evaluate(board), board
        if not board.castling_rights:
            assert evaluate(Board(same.transform(chess.flip_horizontal).fen())) == evaluate(board)


def test_the_tuner_sees_what_the_search_sees():
    terms = json.loads(Path(WEIGHTS_PATH).read_text())
    assert list(terms) == list(term_ranges())
    weights = [pair for pairs in terms.values() for pair in pairs]
    for board in BOARDS:
        if found := trace_features(board):
            indices, counts, middle_share, *end_shares = found
            counted = list(zip(array("h", indices), array("h", counts), strict=True))
            middle, end = (sum(weights[index][half] * n for index, n in counted) for half in (0, 1))
            expected = middle * middle_share + end * end_shares[end > 0]
            handcrafted = array("h", pack_sample(board))[-1]
            assert handcrafted == pytest.approx(expected if board.turn else -expected, abs=2)
