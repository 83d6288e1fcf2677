"""Date filters, on dates that have two readings or none."""

import io
import sqlite3
from contextlib import closing

import pytest

from regence import pgn
from regence.study import Collection, Filter, convert

DATES = ["2019.01.01", "6/4/2021", "06-Apr-21", "2021.05.01", "06.04.21"]
GAMES = "".join(
    f'[Date "{date}"]\n[White "Player{"abcde"[place]}"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
    for place, date in enumerate(DATES)
).encode()
BOTH = ["6/4/2021", "2021.05.01"]
CASES = [
    (Filter(since="2020"), BOTH, [2, 3, 5]),
    (Filter(since="2021.04.06", until="2021.06.04"), BOTH, [2, 3, 5]),
    (Filter(since="2021.05"), ["2021.05.01"], [2, 3, 5]),
    (Filter(until="2021.03"), ["2019.01.01"], [3, 5]),
    (Filter(since="2020", white="Playerc"), [], [3]),
]


@pytest.mark.parametrize(("wanted", "taken", "warned"), CASES)
def test_a_file_keeps_what_is_surely_in_range_and_warns_of_what_may_be(wanted, taken, warned):
    tally = convert(GAMES, written := io.BytesIO(), wanted, workers=1)
    assert [game.headers["Date"] for game in pgn.read(written.getvalue())] == taken
    assert [(issue.game, issue.line) for issue in tally.issues] == [(n, 6 * n - 5) for n in warned]


@pytest.mark.parametrize("has_year", [True, False], ids=["new", "as first released"])
def test_a_collection_finds_the_same_games(tmp_path, has_year):
    with Collection(path := tmp_path / "games.db") as collection:
        collection.import_games(GAMES, workers=1)
    if not has_year:
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE games SET date = NULL WHERE id = 2")
    with Collection(path) as collection:
        for wanted, taken, _ in CASES:
            assert [found.game.headers["Date"] for found in collection.find(wanted)] == taken
