"""Which spellings are taken for one player."""

import pytest

from regence.collection.player_names import may_be_same_player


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
    assert [(a, b) for a in spellings for b in spellings if not may_be_same_player(a, b)] == []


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
    assert not may_be_same_player(name, other)
