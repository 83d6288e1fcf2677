"""Nothing private in an entry list becomes public, and no column is guessed where that could."""

import csv
import io
import re
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from regence.tournament import files, player_actions
from regence.tournament.club.roster import Club
from regence.tournament.entrants import Entrant
from regence.tournament.entries.birth_dates import read_birth
from regence.tournament.entries.reader import layout_of, read_entries
from regence.tournament.errors import TournamentError
from regence.tournament.messages import join_sentences
from tests.tournament.helpers import tournament_of

YEAR = date.today().year - 12  # in which a pupil was born
SEPARATORS = ["\t", ",", ", ", ";", " | ", " ", "   ", " - "]

# Each is the 14th of March 2014.
WHOLE_DATES = [
    "14/03/2014", "3/14/2014", "2014-03-14", "2014/3/14", "14.03.2014", "14. 3. 2014", "14-3-2014",
    "2014. 03. 14.", "14 03 2014", "14 March 2014", "14th of March, 2014", "14-Mar-2014",
    "14MAR2014", "March 14, 2014", "Mar. 14th 2014", "2014-Mar-14",
    "14. März 2014", "14 de marzo de 2014", "14 марта 2014 г.", "2014年3月14日",
    "１４／０３／２０１４",
    "14/03/2014 00:00", "3/14/2014 12:00:00 AM", "3/14/2014, 9:30 pm", "2014-03-14T00:00:00.000Z",
    "2014-03-14 00:00:00+01:00", "born 14/03/2014", "(14/03/2014)", "14/\u200e03/\u200e2014",
]  # fmt: skip
YEARS_ALONE = [
    "12/03/2014", "12.3.14", "14/03/14", "14-Mar-14", "Mar 14, 14", "14 03 14", "03/2014",
    "31/02/2014", "14.III.2014", "b. 2014",
]  # fmt: skip
CONTACTS = [
    "anna.smith+chess@example.org", "<anna@example.org>", "anna(at)example.org", "07700 900123",
    "+44 20 7946 0958", "+49 (0)171 2345678", "0171/2345678", "06 12 34 56 78", "06.12.34.56.78",
    "(555) 123-4567", "555-123-4567", "5551234567", "612 345 678", "tel: 91234567", "age 11",
]  # fmt: skip


def entrants(text, columns=None):
    found = read_entries(text, columns and columns.split(","))
    return [entrant for _, entrant in found.entrants]


@pytest.mark.parametrize("written", WHOLE_DATES + YEARS_ALONE)
def test_a_date_is_a_birth_wherever_it_stands(written):
    anna = Entrant("Anna May", 900, born="2014/03/14" if written in WHOLE_DATES else "2014")
    for cells in (["Anna May", written, "900"], ["Anna May", "900", written]):
        for separator in SEPARATORS:
            assert entrants(separator.join(cells)) == [anna], separator
    assert entrants(f"{written}\tAnna May\t900") == [anna]
    assert entrants(f"Name,Born,Rating\nAnna May,{written},900") == [anna]


@pytest.mark.parametrize("written", CONTACTS)
def test_a_contact_is_left_out_and_not_quoted(written):
    for separator in SEPARATORS:
        found = read_entries(separator.join(["Anna Smith", written, "900"]))
        assert found.entrants == [(1, Entrant("Anna Smith", 900))], separator
        (note,) = found.notes
        assert re.fullmatch(r"Column 2 holds [a-z ]+, and is left out\.", str(note))


@pytest.mark.parametrize("written", WHOLE_DATES + YEARS_ALONE + CONTACTS)
def test_no_heading_column_or_edit_makes_a_private_detail_public(written):
    tournament = tournament_of("Anna Smith")
    ways = [
        lambda: entrants(f"Name;Team\nAnna;{written}"),
        lambda: entrants(f"Name;Rating\nAnna {written};900"),
        lambda: entrants(f"First name;Surname\nAnna;{written}"),
        lambda: entrants(f"Anna\t{written}", "name,team"),
        lambda: entrants(f"Anna\t{written}", "name,name"),
        lambda: player_actions.enter(tournament, read_entries("Bo"), None, team=written),
        lambda: player_actions.edit(tournament, tournament.players[0], {"team": written}, None),
        lambda: player_actions.edit(
            tournament, tournament.players[0], {"name": f"Anna {written}"}, None
        ),
    ]
    for way in ways:
        with pytest.raises(TournamentError, match=r"looks like .*, and everybody can see a"):
            way()


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        ("name", f"Ed Green {YEAR}"), ("name", f"Ed ({YEAR})"), ("name", "Ed Green 12 March"),
        ("team", f"{YEAR}"), ("team", "March 2014"), ("team", "20140314"),
        ("name", "Ed 90012/03/2014"),
    ],
)  # fmt: skip
def test_a_part_of_a_birth_is_refused_too(fact, text):
    tournament = tournament_of("Ed")
    with pytest.raises(TournamentError, match="looks like a date of birth"):
        player_actions.edit(tournament, tournament.players[0], {fact: text}, None)


def test_an_age_in_brackets_is_refused_and_a_namesakes_number_is_not():
    tournament = tournament_of("Ed")
    with pytest.raises(TournamentError, match="looks like an age"):
        player_actions.edit(tournament, tournament.players[0], {"name": "Ed Green (11)"}, None)
    assert entrants("Name\nEd Green (2)") == [Entrant("Ed Green (2)")]


@pytest.mark.parametrize(
    "team",
    ["SK Baden 1922", "1. FC 08", "Year 5/6", "5/6", "U10/12/14", "SF 1974/75", "Juniors 2011-12",
     "Club 25 de Mayo", "64", "Chess @ Home", "PS 234", "Under 11 yrs"],
)  # fmt: skip
def test_a_team_may_have_numbers(team):
    assert entrants(f"Name\tTeam\nAnna\t{team}") == [Entrant("Anna", team=team)]
    assert entrants(f"Anna Smith\t{team}\t900", "name,team,rating")[0].team == team


@pytest.mark.parametrize(
    ("text", "doubt", "columns", "last"),
    [
        (f"Ed Green\t{YEAR}", "years of birth or", "name,born", {"born": f"{YEAR}"}),
        (f"Ed Green\t{YEAR}", "years of birth or", "name,rating", {"rating": YEAR}),
        (f"Al 1961\nEd Green {YEAR}", "years of birth or", "name,born", {"born": f"{YEAR}"}),
        (f"{YEAR};Ed Green", "years of birth or", "born,name", {"born": f"{YEAR}"}),
        (f"Al 900\nEd Green {YEAR}", "among low ratings", "name,rating", {"rating": YEAR}),
        (f"Al 900\nCy 1450\nEd Green {YEAR}", "among low", "name,rating", {"rating": YEAR}),
        (f"Al 14/02/2014 900\nEd Green {YEAR}", "years of birth or", "name,born,born,rating",
         {"born": f"{YEAR}"}),
        (f"Al {YEAR} 900\nEd Green 850", "years of birth or", "name,born,rating", {"rating": 850}),
        ("Ed Green\tOakfield", "may be teams", "name,team", {"team": "Oakfield"}),
        ("Ed Green, Oakfield", "may be teams", "name,team", {"team": "Oakfield"}),
        ("Ed Green 900 asthma", "may be teams", "name,rating,skip", {"rating": 900}),
        ("Ed Green   asthma   900", "may be teams", "name,skip,rating", {"rating": 900}),
        ("Al\tOak Primary\nEd Green\t", "may be teams", "name,team", {}),
        ("Al\t\nEd Green\tSEN", "special educational", "name,skip", {}),
        ("Ed Green\t20140314", "FIDE IDs", "name,born", {"born": "2014/03/14"}),
        ("Ed Green\t41712", "shows as numbers", "name,born", {"born": "2014/03/14"}),
        ("Ed Green\t91234567", "FIDE IDs", "name,fide_id", {"fide_id": "91234567"}),
        ("Ed Green\t900\t1100", "an earlier column", "name,skip,rating", {"rating": 1100}),
    ],
)  # fmt: skip
def test_the_organiser_settles_what_is_in_doubt(text, doubt, columns, last):
    with pytest.raises(TournamentError, match=f"column .*{doubt}.*: put headings") as refusal:
        entrants(text)
    assert entrants(text, columns)[-1] == Entrant("Ed Green", **last)
    first_example = refusal.value.params["examples"][0]
    assert entrants(text, first_example)[-1].name == "Ed Green"


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (f"A 1850\nB 2210\nC {YEAR}", Entrant("C", YEAR)),
        (f"A 1990\nB 1800\nC {YEAR}", Entrant("C", YEAR)),
        ("1. Jan 1950\n2. Timman, Jan 2600", Entrant("Timman, Jan", 2600)),
        ("Van Wely, Loek 2650", Entrant("Van Wely, Loek", 2650)),
        ("GM Vachier Lagrave, Maxime 2750", Entrant("Vachier Lagrave, Maxime", 2750, "GM")),
        ("Tal\t2705\tLAT\t1503014", Entrant("Tal", 2705, federation="LAT", fide_id="1503014")),
        ("GM Tal, Mikhail 2705\nAl Roy 14/02/2014 900", Entrant("Al Roy", 900, born="2014/02/14")),
        ("Anna\tSmith\t900", Entrant("Anna Smith", 900)),
        ("Smith, M 900", Entrant("Smith, M", 900)),
        ("Anna Smith\tF\t11\t900", Entrant("Anna Smith", 900, sex="w")),
        ("Anna Smith\tMother: 07700 900123", Entrant("Anna Smith")),
        (f"Anna\t14/02/2014\t900\nEd\t{YEAR}", Entrant("Ed", born=f"{YEAR}")),
        (f"{date.today():%d/%m/%Y} 9:30\tAnna\t14/02/2014", Entrant("Anna", born="2014/02/14")),
        (f"Name Born\nEd {YEAR}", Entrant("Ed", born=f"{YEAR}")),
        (f"Name Rating\nEd {YEAR}", Entrant("Ed", YEAR)),
        (f"Name,Rating\nEd,{YEAR}", Entrant("Ed", YEAR)),
        ("Anna, Friday, March 14, 2014", Entrant("Anna", born="2014/03/14")),
        ("Anna Friday, 14 March 2014", Entrant("Anna Friday", born="2014/03/14")),
        ("Name,Born\nEd,41712", Entrant("Ed", born="2014/03/14")),
    ],
)
def test_a_plain_list_needs_no_answer(text, last):
    assert entrants(text)[-1] == last


def test_a_title_that_becomes_a_player_is_pointed_out():
    (note,) = read_entries("Spring open\nAl\t900\nEd\t800").notes
    assert str(note).endswith("is read as a player too: line 1.")


def test_columns_correct_a_guess_or_a_heading():
    assert entrants("Name,School\nAnna,Oakfield", "name,skip") == [Entrant("Anna")]
    assert entrants("Name,Class\nAnna,5b", "name,team") == [Entrant("Anna", team="5b")]
    assert entrants("Ed,Green,900", "given,family,rating") == [Entrant("Green, Ed", 900)]
    assert entrants("Green, Ed 900", "name,rating") == [Entrant("Green, Ed", 900)]
    assert entrants("Ed\t\t900\t", "name,born,rating") == [Entrant("Ed", 900)]


@pytest.mark.parametrize(
    ("text", "columns", "fault"),
    [
        ("Ed\t900", "name", "has 2 columns, not 1: line 1 is read as 'Ed' and '900'"),
        ("Ed Green 900", "given,family,rating", "has 2 columns, not 3"),
        ("Ed\t900", "team,rating", "no column holds the players' names"),
        ("Ed\t900\t800", "name,rating,rating", "line 1: both '900' and '800' are read as 'Rating'"),
        ("Al\t1/2/2014\nEd\t12th Marhc", None, "line 2: '12th Marhc' is not a date of birth"),
        ("Al,900\nEd,800\nTotal,1700", None, "line 3: 'Total' is not a player"),
        ("Al\t900\nEd\t800\nTotal: 2", None, "line 3: 'Total.*' is not a player"),
        ("Ed 12/03", None, "line 1: '12/03' looks like a date of birth"),
        ("Ed" + "\t1" * 200, None, "line 1: a list has at most 200 columns"),
    ],
)
def test_a_refusal_names_its_cause(text, columns, fault):
    with pytest.raises(TournamentError, match=fault):
        entrants(text, columns)


@pytest.mark.parametrize(
    ("dates", "born", "note"),
    [
        (["03/04/2012", "14/04/2012"], ["2012/04/03", "2012/04/14"], "with the day first"),
        (["3.4.2012"], ["2012/04/03"], "with the day first"),
        (["3.4.2012", "3.14.2012"], ["2012/03/04", "2012/03/14"], "with the month first"),
        (["14/03/12"], ["2012"], "the last number is kept as the year"),
    ],
)
def test_the_order_of_day_and_month_is_never_guessed_in_silence(dates, born, note):
    found = read_entries("\n".join(f"P{n}\t{day}" for n, day in enumerate(dates)))
    assert [entrant.born for _, entrant in found.entrants] == born
    assert note in join_sentences(found.notes)
    assert list(map(read_birth, born)) == born


def test_a_date_that_was_stored_as_a_team_opens_and_spreads_no_further():
    club = Club()
    tournament = tournament_of("Anna Smith", club)
    anna = replace(tournament.players[0].entrant, team="12/03/2014")
    tournament.players[0].entrant = club.members[0].entrant = anna
    assert tournament_of("Anna Smith", club).players[0].entrant.team == ""
    tournament = files.read_own_format(tournament.to_json())
    player_actions.edit(tournament, tournament.players[0], {"rating": "900"}, club)
    player_actions.edit(tournament, tournament.players[0], {"team": "", "born": "14/03/2014"}, club)
    assert tournament.players[0].entrant == Entrant("Anna Smith", 900, born="2014/03/14")


def random_list(chance):
    """Its text, what each column holds, and the pupils."""
    form = chance.choice(
        ["%d/%m/%Y", "%m/%d/%y", "%Y-%m-%d", "%d.%m.%y", "%d %B %Y", "%B %d, %Y", "%d-%b-%y", "%Y",
         "%Y%m%d", "%m/%d/%Y %I:%M:%S %p"]
    )  # fmt: skip
    others = chance.sample(["born", "rating", "team", "skip"], chance.randint(2, 4))
    kinds, rows, pupils = ["name", *others], [], []
    for given in chance.sample(["Anna", "May", "Jan", "Émile", "Wei"], chance.randint(1, 5)):
        born = date(YEAR, 1, 1) + timedelta(chance.randrange(-1500, 1500))
        cells = {
            "name": f"{given} {chance.choice(['Smith', 'March', 'O’Neil'])}",
            "born": f"{born:{form}}",
            "rating": str(chance.randrange(400, 1700)),
            "team": chance.choice(["Oakfield", "St Mary’s, Leeds", "Class 5b"]),
            "skip": chance.choice([*CONTACTS, "asthma", "no photographs"]),
        }
        gaps = [kind for kind in others if rows and chance.random() < 0.2]
        cells = {kind: "" if kind in gaps else cells[kind] for kind in kinds}
        rows.append(list(cells.values()))
        rating, year = cells.get("rating"), str(born.year) if cells.get("born") else ""
        pupils.append((cells["name"], int(rating) if rating else None, cells.get("team", ""), year))
    csv.writer(text := io.StringIO(), delimiter=chance.choice("\t;,")).writerows(rows)
    return text.getvalue(), kinds, pupils


def test_random_lists_are_read_rightly_or_asked_about():
    chance, unasked = Random(4), 0
    for _ in range(400):
        text, kinds, pupils = random_list(chance)
        found = entrants(text, ",".join(kinds))
        assert [
            (entrant.name, entrant.rating, entrant.team, entrant.born[:4]) for entrant in found
        ] == pupils, text
        if not layout_of(text).doubts:
            unasked += 1
            public = [
                (entrant.name, entrant.rating, entrant.team, entrant.fide_id)
                for entrant in entrants(text)
            ]
            assert public == [(name, rating, "", "") for name, rating, _, _ in pupils], text
    assert unasked > 50
