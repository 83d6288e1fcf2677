"""The sample holds public objects other than boards and PGN games, from the first release."""

import pickle
import sys

import pytest

from regence import Board, IllegalMoveError, pgn
from regence.engine import Limit
from regence.study import CollectionError, Estimate, Filter, Opening, Output, Reading
from tests.helpers import FORMATS, run

SAMPLE = FORMATS / "objects-1.pickle"


@pytest.fixture(scope="module")
def stored():
    return pickle.loads(SAMPLE.read_bytes())


def test_it_opens_in_a_program_that_has_imported_nothing():
    code = "import pickle, sys; print(pickle.load(open(sys.argv[1], 'rb'))['opening'])"
    assert run(sys.executable, "-c", code, SAMPLE).stdout == "B27 Sicilian Defense\n"


def test_plain_values_equal_new_ones(stored):
    assert stored["opening"] == Opening("B27", "Sicilian Defense")
    assert stored["estimate"] == Estimate(2, 4096)
    assert stored["output"] == Output(to="csv")
    assert stored["reading"] == Reading()
    assert stored["limit"] == Limit(depth=3)


def test_the_results_of_a_collection(stored):
    assert (stored["tally"].written, stored["tally"].corrected) == (2, 0)
    assert (stored["found"].id, stored["found"].game.headers["White"]) == (1, "Tal, M")
    assert (stored["continuation"].san, stored["continuation"].black) == ("Nf3", 1)


def test_a_filter_still_filters(stored):
    old = stored["filter"]
    assert old == Filter(
        player="Max Euwe", eco="B20-B99", min_plies=2, opening="Sicilian", position=Board()
    )
    games = list(pgn.read(b'[White "Euwe, M"] 1. e4 c5 * [White "Euwe, M"] 1. e4 e5 *'))
    for filter in (old, pickle.loads(pickle.dumps(old))):
        assert [filter.accepts(game) for game in games] == [True, False]


def test_errors_keep_their_words_and_get_a_code(stored):
    illegal, *_, damaged = errors = stored["errors"]
    assert isinstance(illegal, IllegalMoveError)
    assert isinstance(damaged, CollectionError)
    assert str(illegal) == "illegal move 'Ke2': your own pawn on e2 is in the way"
    assert errors[1].faults == ("White has no king", "Black has no king")
    assert all(error.code and error.params for error in errors)


def test_a_game_under_the_laws(stored):
    assert stored["game"].result() == stored["ending"].result() == "0-1"
    assert stored["view"].events[-1].text == stored["game"].events[-1].text


def test_a_book_and_a_skipped_passage(stored):
    (game,) = stored["book"].games
    assert [move.uci() for move in game.mainline_moves()][-1] == "f1b5"
    assert stored["book"].entries == [[]]
    assert stored["passage"][:4] == (3, 4, "1. R to Kt 5", "no position")
    assert stored["passage"].code == "text"
