"""The names of players and of openings."""

import pytest

from regence import Board, pgn
from regence.collection.player_names import may_be_the_same
from regence.study import opening_of
from tests.helpers import played


@pytest.mark.parametrize(
    "spellings",
    [
        ["Carlsen, Magnus", "Carlsen,M", "Magnus Carlsen", "CARLSEN M.", "GM Carlsen (NOR)"],
        ["Fischer, Robert James", "Fischer, R.J.", "Fischer, RJ", "Robert J Fischer", "Fischer"],
        ["Hübner, Robert", "Huebner,R", "Hubner, R."],
        ["Yusupov, Artur", "Jussupow, Artur", "Youssoupov, A", "Юсупов, Артур"],
        ["Alekhine, Alexander", "Aljechin, A", "Алехин, Александр"],
        ["O'Kelly de Galway, Alberic", "Alberic O'Kelly"],
        ["Vachier-Lagrave, Maxime", "Vachier Lagrave,M", "Maxime Vachier-Lagrave"],
        ["Ding, Liren", "Ding Liren", "Liren Ding"],
    ],
)
def test_one_person(spellings):
    assert [(a, b) for a in spellings for b in spellings if not may_be_the_same(a, b)] == []


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Polgar, Judit", "Polgar, Susan"),
        ("Tal", "Talbot, M"),
        ("Lasker, Emanuel", "Lasker, Edward"),
        ("hunter_2", "hunter_22"),
        ("Anna", "Ana"),
        ("Petrosian, Tigran V", "Petrosian, Tigran L"),
    ],
)
def test_two_people(name, other):
    assert not may_be_the_same(name, other)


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
    ("moves", "classed"),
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
def test_openings_are_classed(moves, classed):
    assert opening_of(played(moves))._classed == classed
