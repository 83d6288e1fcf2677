"""Entry lists as people save or type them."""

import pytest

from regence.tournament.entrants import Entrant
from regence.tournament.entries.reader import read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from tests.tournament.helpers import tournament_of

TAL = Entrant("Tal, Mikhail", 2705, "GM", "LAT")


def entrants(text):
    return [entrant for _, entrant in read_entries(text).entrants]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Rating,Title,Fed\n"Tal, Mikhail",2705,GM,LAT',
        "\ufeffsep=;\r\nSpring open\r\n\r\nNr.;Titel;Name;Elo;Land\r\n"
        "1;g;Tal, Mikhail;2.705;lat\r\n;;;;",
        "First name\tSURNAME\tFIDE rating (Dec)\tCountry\tTitle\rMikhail\t Tal \t2705.0\tLAT\tGM",
        'Name,Vorname,DWZ,Elo,Fed,Tit\nTal,Mikhail,1,"2,705",LAT,GM',
        "| Name | Rtg | FED | Title |\n|---|---|---|---|\n| Tal, Mikhail | 2705 | LAT | GM |",
        "Name Rating\n1. GM Tal, Mikhail (2705) LAT",
        "# entries\nTal, Mikhail, 2705, GM, LAT",
        "No.;;Name;FED;Rtg\n1;GM;Tal, Mikhail;LAT;2705",
        "1\tGM\tTal, Mikhail\tLAT\t2705",
    ],
)
def test_a_list_as_people_save_or_type_it(text):
    assert entrants(text) == [TAL]


def test_names_in_any_script_with_nothing_else():
    names = [
        "侯逸凡",
        "Михаил Таль",
        "Judit Polgár",
        "محمد",
        "O'Kelly",
        "Li",
        "Nan",
        "Pupil 12",
        "LEE",
    ]
    assert entrants("\n".join(names)) == list(map(Entrant, names))
    assert entrants("Name;Rating;Born\nA;unrated;03/04/2012\nB;0;3.4.2012") == [
        Entrant("A", born="2012"),
        Entrant("B", born="2012/04/03"),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "Name,Rating\nA,1500\n\nB,15OO\n,1400",
            "line 4: '15OO' is not a rating.*\nline 5: the name",
        ),
        ("Name,Rating\nTal, Mikhail,2705", "line 2: it has more cells"),
        ('Name,Rating\nA,1\n"B,2\nC,3', "line 3: a quotation mark"),
        ("A\nB 1500 1990", "column 3 .'1990'. may be years of birth or ratings"),
        ("A\nUnder 1200", "line 2: 'Under 1200' is not a name"),
        ("A, B, C", "column 3 .'C'. may be teams"),
        ("A 15OO", "line 1: '15OO' is not a rating"),
        ("Mikhail Tal\nB\nTal, Mikhail", "line 3: Tal, Mikhail is entered twice"),
        ("PK\3\4", "save it as CSV"),
        ("Name,Rating\n", "no players"),
    ],
)
def test_a_faulty_list_names_its_line(text, fault):
    with pytest.raises(TournamentError, match=fault):
        tournament_of(text)


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("Name\nA\nB\n\nName\nC", "A|B|C", ""),
        ("A,1500\nB,Student\nC,1200", "A|B, Student|C", ""),
        ("Class 5\nName,Grade\nA,5", "A", "left out: line 1. These columns are not used: 'Grade'"),
        ("Wei TAN\nRaj SEN 1300\nBo Li CHN", "Wei TAN|Raj SEN|Bo Li", ""),
        ("Time,Parent name,Child's name,ECF rating (if any)\n1,P,A,900", "A", "'Parent name'"),
        ("Name,DOB\nA,14-Mar-11\nB,3/4/12", "A|B", "kept as the year"),
        ("Anna Maria\tA\t1500\nBo\tB\t1400", "Anna Maria A|Bo B", ""),
    ],
)
def test_no_player_is_lost_in_silence(text, names, note):
    found = read_entries(text)
    assert "|".join(entrant.name for _, entrant in found.entrants) == names
    assert note in join_sentences(found.notes)
