import json
from datetime import date
from functools import partial

import pytest

from tests.cli.terminal import terminal
from tests.helpers import regence

run = partial(regence, "tournament")
YEAR = date.today().year - 12
PUPILS = f"Ed Green\t{YEAR}\tOakfield\ted@example.org\nAl Roy\t{YEAR - 1}\tElm Row\t\n"


@pytest.fixture
def tournament(tmp_path):
    assert run("new", tmp_path / "open.json", "--rounds", "2").returncode == 0
    (tmp_path / "pupils.txt").write_text(PUPILS)
    return tmp_path / "open.json"


def facts(tournament):
    players = json.loads(tournament.read_text())["tournament"]["players"]
    return [[value for value in player["entrant"].values() if value] for player in players]


def test_a_script_is_shown_the_columns_and_must_settle_a_doubt(tournament):
    done = run("enter", tournament, "-", given="Anna Smith\t14/03/2014\t900")
    assert ["2", "born", "private", "14/03/2014"] in map(str.split, done.stderr.splitlines())
    done = run("enter", tournament, "-", given=PUPILS)
    assert done.returncode == 1
    assert "set --columns to what each column holds, such as name,born,skip,skip" in done.stderr
    assert run("enter", tournament, "-", "--columns", "name,age", given=PUPILS).returncode == 2
    assert facts(tournament) == [["Anna Smith", 900, "2014/03/14"]]
    done = run("enter", tournament, "-", "--columns", "name, born, team, skip", given=PUPILS)
    assert (done.returncode, done.stdout) == (0, "")
    assert facts(tournament)[-1] == ["Ed Green", f"{YEAR}", "Oakfield"]


def test_a_roster_takes_columns_too(tournament):
    club, pupils = tournament.with_name("club.json"), tournament.with_name("pupils.txt")
    assert (run("roster", club, pupils).returncode, club.exists()) == (1, False)
    done = run("roster", club, pupils, "--columns", "name,born,skip,skip", "--to", "csv")
    assert f"2,Ed Green,1000,0,{YEAR}" in done.stdout.splitlines()


def test_at_a_terminal_the_organiser_answers_corrects_and_confirms(tournament):
    with terminal(
        "tournament", "enter", tournament, tournament.with_name("pupils.txt"), rows=80
    ) as screen:
        for question, answer in [
            ("What does it hold? (born, rating)", "age"),
            ("'age' is not a kind of column", "born"),
            ("What does it hold? (team, skip)", "team"),
            ("Type y to enter them", "3"),
            ("What does column 3 hold?", "skip"),
        ]:
            screen.wait_for(question)
            screen.answer(answer)
        screen.wait_for("Name      Born (private)")
        assert facts(tournament) == []
        screen.answer("y")
        screen.wait_for("Entered 2")
    assert facts(tournament) == [["Al Roy", f"{YEAR - 1}"], ["Ed Green", f"{YEAR}"]]


def test_at_a_terminal_no_enters_nobody(tournament):
    tournament.with_name("pupils.txt").write_text("Anna Smith 900")
    with terminal("tournament", "enter", tournament, tournament.with_name("pupils.txt")) as screen:
        screen.wait_for("Type y to enter them")
        screen.answer("n")
        screen.wait_for("nobody is entered")
    assert facts(tournament) == []
