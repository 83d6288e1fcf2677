"""Entry lists as chess-results and FIDE write them, and the order of day and month in a list."""

import csv
import io
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from regence.tournament.entrants import Entrant
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences

LISTS = Path(__file__).parent / "lists"
FIDE = (LISTS / "fide-list.txt").read_text()
FIDE_STARTS = [
    0, 15, 76, 80, 84, 89, 94, 109, 113, 119, 123, 126, 132, 136, 139, 145, 149, 152, 158,
]  # fmt: skip
FIDE_ROWS = [
    [
        line[start:end].strip()
        for start, end in zip(FIDE_STARTS, [*FIDE_STARTS[1:], None], strict=True)
    ]
    for line in FIDE.splitlines()
]
IN_FIDES_LIST = [
    Entrant("Aas, Ola", 2510, "GM", "NOR", "99900011", "1985", "m", k=10),
    Entrant("Berg, Kari", 2210, "WIM", "NOR", "99900022", "1999", "w", k=20),
    Entrant("Dahl, Per", 1820, "", "SWE", "99900033", "2011", "m", k=40),
    Entrant("Eide, Liv", None, "", "DEN", "99900044", "2009", "w"),
]


def entrants(text):
    return [entrant for _, entrant in read_entries(text).entrants]


def saved(rows, delimiter=","):
    """As a spreadsheet saves them, all of one width."""
    file, width = io.StringIO(), max(map(len, rows))
    csv.writer(file, delimiter=delimiter).writerows(row + [""] * (width - len(row)) for row in rows)
    return file.getvalue()


def with_one_rating(heading):
    """FIDE's list of standard ratings alone."""
    text = "\n".join(line[:126] + line[152:] for line in FIDE.splitlines())
    return text.replace("SRtng SGm SK", f"{heading} Gms K ")


FIDE_FORMS = {
    "text": FIDE,
    "trimmed": "\r\n".join(map(str.rstrip, FIDE.splitlines())),
    "copied from a page": FIDE.replace(" ", "\u00a0"),
    "no headings": FIDE.partition("\n")[2],
    "one rating": with_one_rating("NOV26"),
    "one rating, no headings": with_one_rating("NOV26").partition("\n")[2],
    "csv": saved(FIDE_ROWS),
    "semicolons": saved(FIDE_ROWS, ";"),
    "month as a date": saved(FIDE_ROWS).replace("SRtng", "Nov-26"),
    "from xml": saved(
        ["fideid name country sex title w_title o_title foa_title rating games k birthday".split()]
        + [[*row[:11], row[17]] for row in FIDE_ROWS[1:]]
    ),
}


@pytest.mark.parametrize("form", FIDE_FORMS)
def test_fides_list(form):
    assert entrants(FIDE_FORMS[form]) == IN_FIDES_LIST


def test_zeros_in_fides_list_are_no_facts():
    line = f"{99900055:<15}{'Fox, Al':61}ENG M{'':32}" + "0     0   0  " * 3 + "0000  i"
    assert entrants(FIDE + line)[-1] == Entrant("Fox, Al", None, "", "ENG", "99900055", "", "m")


def test_a_schools_id_number_is_no_fide_id():
    assert entrants("ID Number,Name\n20140312,Al Roy") == [Entrant("Al Roy")]


def test_any_list_may_be_lined_up_under_its_headings():
    text = """Name          Elo  Club       Born
Al Roy       1100  Elm Row
Ed Green      900             2014"""
    assert entrants(text) == [
        Entrant("Al Roy", 1100, team="Elm Row"),
        Entrant("Ed Green", 900, born="2014"),
    ]


@pytest.mark.parametrize("delimiter", ["", "\t", ",", ";"])
def test_the_footer_of_chess_results_is_left_out_and_named(delimiter):
    text = (LISTS / "chess-results-footer.tsv").read_text()
    if delimiter:
        text = saved([line.split("\t") for line in text.splitlines()], delimiter)
    assert entrants(text) == [
        Entrant("Aas, Ola", 2510, "GM", "NOR", "99900011", team="Oslo SK"),
        Entrant("Berg, Kari", 2210, "WIM", "NOR", "99900022", sex="w", team="Bergen"),
        Entrant("Dahl, Per", 1820, "", "SWE", "99900033", team="Lund"),
        Entrant("Eide, Liv", None, "", "DEN", sex="w"),
    ]
    assert "below the table is left out: line 11 and 12" in join_sentences(read_entries(text).notes)


def test_a_name_typed_below_a_table_is_no_footer():
    with pytest.raises(TournamentError, match="line 3"):
        read_entries("No.\tName\tRtg\n1\tAl Roy\t1100\nEd Green")


@pytest.mark.parametrize("heading", ["", "Title"])
def test_national_categories_do_not_cost_the_titles(heading):
    text = (LISTS / "chess-results-titles.tsv").read_text().replace("\tName", f"{heading}\tName")
    assert [entrant.title for entrant in entrants(text)] == ["GM", "", ""]
    assert "is left out: line 3 and 4" in join_sentences(read_entries(text).notes)


def test_chess_results_in_german_and_as_standings():
    text = (
        "Rk.\tSNo\t\tName\tLand\tEloI\tVerein/Ort\tPts.\tK\trtg+/-\n"
        "1\t2\tFM\tRoy Al *)\tAUT\t2301\tWien\t6,5\t20\t12,4\n"
        "\t1\tMK\tGreen Ed\tAUT\t2100\t\t6,5\t20\t-3\n\n"
        "Anmerkung:\nWtg1: Buchholz\nDer Schachturnier-Ergebnisserver: Chess-Results"
    )
    assert entrants(text) == [
        Entrant("Roy Al", 2301, "FM", "AUT", team="Wien", k=20),
        Entrant("Green Ed", 2100, "", "AUT", k=20),
    ]


def test_the_teams_of_chess_results():
    headings = "Bo.\t\tName\tRtg\tPts.\tGames\n"
    text = (
        f"League\n  1. Oslo SK (RtgAvg:2400, Captain: Aas)\n{headings}1\tGM\tAas, Ola\t2510\t3\t5\n"
        f"  2. Lund (RtgAvg:1820)\n{headings}1\t\tDahl, Per\t1820\t1\t5\n"
    )
    assert entrants(text) == [
        Entrant("Aas, Ola", 2510, "GM", team="Oslo SK"),
        Entrant("Dahl, Per", 1820, team="Lund"),
    ]


@pytest.mark.parametrize(
    "form",
    ["%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m.%d.%Y", "%d %m %Y", "%m%d%Y", "%m/%d/%Y 0:00:00"],
)
def test_one_date_shows_the_order_of_all(form):
    random = Random(form)
    births = [date(1996, 11, 9), date(1990, 3, 25)]
    births += [date(1950, 1, 1) + timedelta(random.randrange(22_000)) for _ in range(40)]
    text = "Name\tBorn\n" + "\n".join(f"P{n}\t{day:{form}}" for n, day in enumerate(births))
    assert [entrant.born for entrant in entrants(text)] == [f"{day:%Y/%m/%d}" for day in births]


@pytest.mark.parametrize("others", [[], ["25/03/1990", "03/25/1990"], ["1990-03-25"]])
def test_without_one_order_only_the_year_is_kept_and_that_is_said(others):
    dates = ["09/11/1996", *others]
    found = read_entries("Name,Born\n" + "\n".join(f"P{n},{day}" for n, day in enumerate(dates)))
    assert found.entrants[0][1].born == "1996"
    assert "only the year is kept" in join_sentences(found.notes)
