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
def event(tmp_path):
    assert run("new", tmp_path / "open.json", "--rounds", "2").returncode == 0
    (tmp_path / "pupils.txt").write_text(PUPILS)
    return tmp_path / "open.json"


def facts(event):
    players = json.loads(event.read_text())["tournament"]["players"]
    return [[value for value in it["entrant"].values() if value] for it in players]


def test_a_script_is_shown_the_columns_and_must_settle_a_doubt(event):
    done = run("enter", event, "-", given="Anna Smith\t14/03/2014\t900")
    assert ["2", "born", "private", "14/03/2014"] in map(str.split, done.stderr.splitlines())
    done = run("enter", event, "-", given=PUPILS)
    assert done.returncode == 1
    assert "set --columns to what each column holds, such as name,born,skip,skip" in done.stderr
    assert run("enter", event, "-", "--columns", "name,age", given=PUPILS).returncode == 2
    assert facts(event) == [["Anna Smith", 900, "2014/03/14"]]
    done = run("enter", event, "-", "--columns", "name, born, team, skip", given=PUPILS)
    assert (done.returncode, done.stdout) == (0, "")
    assert facts(event)[-1] == ["Ed Green", f"{YEAR}", "Oakfield"]


def test_a_roster_takes_columns_too(event):
    club, pupils = event.with_name("club.json"), event.with_name("pupils.txt")
    assert (run("roster", club, pupils).returncode, club.exists()) == (1, False)
    done = run("roster", club, pupils, "--columns", "name,born,skip,skip", "--to", "csv")
    assert f"2,Ed Green,1000,0,{YEAR}" in done.stdout.splitlines()


def test_at_a_terminal_the_organiser_answers_corrects_and_confirms(event):
    with terminal("tournament", "enter", event, event.with_name("pupils.txt"), rows=80) as it:
        for question, answer in [
            ("What does it hold? (born, rating)", "age"),
            ("'age' is no kind of column", "born"),
            ("What does it hold? (team, skip)", "team"),
            ("Type y to enter them", "3"),
            ("What does column 3 hold?", "skip"),
        ]:
            it.wait_for(question)
            it.type(answer)
        it.wait_for("Name      Born (private)")
        assert facts(event) == []
        it.type("y")
        it.wait_for("Entered 2")
    assert facts(event) == [["Al Roy", f"{YEAR - 1}"], ["Ed Green", f"{YEAR}"]]


def test_at_a_terminal_no_enters_nobody(event):
    event.with_name("pupils.txt").write_text("Anna Smith 900")
    with terminal("tournament", "enter", event, event.with_name("pupils.txt")) as it:
        it.wait_for("Type y to enter them")
        it.type("n")
        it.wait_for("nobody is entered")
    assert facts(event) == []
