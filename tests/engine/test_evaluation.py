import json
from array import array
from pathlib import Path

import chess
import pytest

from regence import Board
from regence.engine.evaluation.handcrafted import features, sample
from regence.engine.evaluation.weights import WEIGHTS_PATH, layout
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
    assert list(terms) == list(layout())
    weights = [pair for pairs in terms.values() for pair in pairs]
    for board in BOARDS:
        if found := features(board):
            places, counts, middle_share, *end_shares = found
            counted = list(zip(array("h", places), array("h", counts), strict=True))
            middle, end = (sum(weights[at][half] * n for at, n in counted) for half in (0, 1))
            expected = middle * middle_share + end * end_shares[end > 0]
            by_hand = array("h", sample(board))[-1]
            assert by_hand == pytest.approx(expected if board.turn else -expected, abs=2)
