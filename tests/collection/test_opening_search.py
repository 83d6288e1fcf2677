import pytest

from regence import pgn
from regence.collection.opening_search import find_opening_names
from regence.collection.openings import format_opening, full_names
from regence.study import opening_of

NAMES = {name for name, _ in full_names()}


def game_of(moves):
    return next(iter(pgn.read(f"{moves} *".encode())))


@pytest.mark.parametrize(
    ("typed", "found", "not_found"),
    [
        ("King's Gambit", "e4 e5 f4 exf4 Nf3", "e4 e5 Nf3 Nc6 d4 exd4 Bc4 Nf6 e5 Ng4"),
        ("kings gam", "e4 e5 f4", "e4 e5 Nf3 Bc5"),
        ("Queen’s Gambit", "d4 d5 c4 e6", "d4 d5 e4"),
        ("French", "e4 e6", "e4 c5 Nf3 e6"),
        ("English", "c4", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3"),
        ("Scotch Gambit", "e4 e5 Nf3 Nc6 d4 exd4 Bc4", "e4 e5 Nf3 Nc6 d4 exd4 c3"),
        ("Vienna Gambit", "e4 e5 Nc3 Nf6 f4", "e4 e5 Nc3 Nf6"),
        ("London", "d4 d5 Bf4", "d4 d5"),
        ("Slav defence", "d4 d5 c4 c6", "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"),
        ("najdorf sicil", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "e4 c5"),
        ("Spanish Berlin", "e4 e5 Nf3 Nc6 Bb5 Nf6", "e4 e5 Bc4 Nf6"),
        ("Petroff", "e4 e5 Nf3 Nf6", "e4 e5 Nf3 Nc6"),
    ],
)
def test_a_name_finds_that_opening(typed, found, not_found):
    assert opening_of(game_of(found)).name in find_opening_names(typed)
    assert opening_of(game_of(not_found)).name not in find_opening_names(typed)


@pytest.mark.parametrize("step", [4, pytest.param(1, marks=pytest.mark.slow)])
def test_the_name_of_a_family_finds_all_of_it_and_only_what_bears_that_name(step):
    for family in sorted({name.partition(":")[0] for name in NAMES if ":" in name})[::step]:
        found = find_opening_names(family)
        assert {name for name in NAMES if name.startswith(f"{family}:")} <= found
        assert [name for name in found if ":" in name and family not in name] == []


def test_whole_names_find_themselves():
    for name in sorted(NAMES)[::100]:
        assert name in find_opening_names(name)


def test_the_old_class_is_not_printed_beside_a_name():
    opening = opening_of(game_of("d4 Nf6 Nf3 e6 Bf4"))
    assert format_opening(opening) == "A46 Indian Defense: London System"
