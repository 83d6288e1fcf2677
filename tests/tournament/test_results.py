"""Results, as they are typed and shown."""

import pytest

from regence.tournament.errors import TournamentError
from regence.tournament.results import format_points, parse_result


def test_results_as_they_are_typed():
    for result, texts in {
        "1-0": "1-0|1:0|10|1 – 0", "1/2-1/2": "½-½|1/2|0.5-0.5|0,5:0,5|=|Draw",
        "+-": "+-|+/-|1F-0F", "-+": "-+|-:+|0f-1f", "--": "--|-/-|0F–0F", "0-1/2": "0-½",
    }.items():  # fmt: skip
        assert set(map(parse_result, texts.split("|"))) == {result}
    with pytest.raises(TournamentError, match="'1-1' is not a result"):
        parse_result("1-1")


def test_points_are_shown_in_halves():
    shown = [format_points(points) for points in (0, 0.5, 2, 10.5, 2.3)]
    assert shown == ["0", "½", "2", "10½", "2.3"]
