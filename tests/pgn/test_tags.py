"""Dates as sites write them, and the order of tags in export format."""

import pytest

from regence import pgn
from regence.collection.filters import Matcher
from regence.study import Filter

SIXTH_OF_APRIL = [
    "Tue Apr 06 2021 09:12:44 GMT+0000 (Coordinated Universal Time)",
    "Tue Apr 06 2021 23:12:44 GMT-0700 (hora de verano del Pacífico)",
    "Tue Apr 06 2021",
    "Tue, 06 Apr 2021 09:12:44 GMT",
    "Tue Apr  6 09:12:44 2021",
    "Tue Apr 06 09:12:44 CEST 2021",
    "Tuesday, April 6, 2021 at 9:12 AM",
    "Apr 6, 2021, 9:12:44 AM",
    "2021-04-06T09:12:44.123+02:00",
    "2021-04-06 09:12:44 +0200",
    "2021-04-06_09:12",
    "20210406T091244Z",
    "1617700364",
    "1617700364000",
    "6th of April 2021",
    "Dienstag, 6. April 2021",
    "mar. 6 avr. 2021",
    "6 de abril de 2021",
    "6 апреля 2021 г.",
    "2021年4月6日",
    "2021년 4월 6일",
]


def dated(value):
    return next(pgn.read_text(f'[Date "{value}"]\n\n1. e4 *'))


@pytest.mark.parametrize("value", SIXTH_OF_APRIL)
def test_a_date_as_a_site_writes_it(value):
    game = dated(value)
    assert (game.headers["Date"], game.issues) == ("2021.04.06", [])
    assert Matcher(Filter(since="2021.04.06")).accepts_tags(game.headers)


@pytest.mark.parametrize(
    ("value", "date"),
    [("Mar 6 2021", "2021.03.06"), ("Mon Mar 2021", "2021.03.??"), ("1er août 1972", "1972.08.01")],
)
def test_a_month_is_not_taken_for_a_weekday(value, date):
    assert dated(value).headers["Date"] == date


@pytest.mark.parametrize("value", ["4/6/2021, 9:12:44 AM", "Tue Apr 31 2021", "6 jui 2021", "Tue"])
def test_a_doubtful_date_is_left_with_a_warning(value):
    game = dated(value)
    assert (game.headers["Date"], len(game.issues)) == (value, 1)


def test_other_tags_follow_the_roster_in_ascii_order():
    text = '[Zed "z"][abc "1"][White "A"][FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"][Annotator "x"] *'
    game = next(pgn.read_text(text))
    names = [line[1:].split()[0] for line in str(game).splitlines() if line.startswith("[")]
    assert names == "Event Site Date Round White Black Result Annotator FEN SetUp Zed abc".split()
