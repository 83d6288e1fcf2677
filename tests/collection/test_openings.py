"""The names and classes of openings."""

import pytest

from regence import Board, pgn
from regence.study import opening_of
from tests.helpers import played


def test_an_opening_is_named_by_position():
    najdorf = opening_of(played("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"))
    assert najdorf == ("B90", "Sicilian Defense: Najdorf Variation")
    assert opening_of(played("Nf3 c5 d4 cxd4 Nxd4 a6 Nc3 d6 e4 Nf6 Rb1 Ra7")) == najdorf
    assert opening_of(Board()) is None


def test_codes_agree_with_those_of_lichess(data):
    games = [game for game in pgn.read(data / "pgn/bench/lichess_db_1000k.pgn") if game.variations]
    agreed = sum(opening_of(game).eco == game.headers["ECO"] for game in games)
    assert agreed > 0.95 * len(games) > 400


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("e4", ""),
        ("e4 e5 f4 exf4", "regular gambit"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "regular game"),
        ("e4 e5 Nf3 Nc6 Bc4 Nf6", "regular defence"),
        ("Nf3 Nc6 e4 e5 Bb5", "regular game"),
        ("e4 e5 Nf3 f5", "regular gambit"),
        ("e4 e6", "irregular defence"),
        ("d4 d5 c4", "irregular gambit"),
        ("c4", "irregular game"),
    ],
)
def test_openings_are_classed(moves, expected):
    assert opening_of(played(moves)).classification == expected
