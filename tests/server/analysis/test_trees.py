"""Games go in and out of the analysis board as trees."""

import io

import chess.pgn
import pytest

from tests.helpers import played
from tests.server.analysis.helpers import ANNOTATED_GAME, draft_of


def test_a_tree_goes_out_as_it_came_in(server):
    tree = server.ask("POST", "/trees", text=ANNOTATED_GAME)
    text = server.ask("POST", "/trees/pgn", **draft_of(tree))["pgn"]
    assert str(chess.pgn.read_game(io.StringIO(text))) == str(
        chess.pgn.read_game(io.StringIO(ANNOTATED_GAME))
    )


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("1. P to K 4, P to K 4; 2. Kt to K B 3", played("e4 e5 Nf3").fen()),
        ("e4 e5 Nf3", played("e4 e5 Nf3").fen()),
        (" 4k3/8/8/8/8/8/8/R3K3 b \n", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"]', "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ('4k3/8/8/8/8/8/8/R3K3 b - - bm Kd7; id "x";', "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3[Nn] b - - 0 1", "4k3/8/8/8/8/8/8/R3K3[Nn] b - - 0 1"),
    ],
)
def test_what_can_be_pasted(server, text, fen):
    tree = server.ask("POST", "/trees", text=text)
    assert [tree, *tree["nodes"]][-1]["fen"] == fen


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "no game"), ("Dear sir", "no game"), ("4k3/8/8/8/8/8/R3K3 w", "Malformed FEN")],
)
def test_what_cannot_be_pasted_is_explained(server, text, words):
    assert words in server.call("POST", "/trees", text=text).json()["detail"]
