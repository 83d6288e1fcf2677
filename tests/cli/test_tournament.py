from functools import partial

import pytest

from tests.helpers import regence

run = partial(regence, "tournament")


@pytest.fixture
def event(tmp_path):
    path, entries = tmp_path / "open.json", tmp_path / "entries.csv"
    entries.write_bytes(
        "Name;Elo\r\nRéti;2600\r\nТаль;2700\r\nEuwe;\r\nLasker;2650".encode("utf-16")
    )
    assert run("new", path, "--rounds", "2", "--club", tmp_path / "club.json").returncode == 0
    assert "Entered 4: Réti, Таль, Euwe and Lasker." in run("enter", path, entries).stderr
    return path


def test_a_swiss_from_the_list_to_the_ratings(event):
    assert "Таль" in run("pair", event).stdout.splitlines()[4]
    assert run("result", event, "1", "1-0", "2", "0F-1F").returncode == 0
    assert run("withdraw", event, "euw").returncode == 0
    assert "Réti: bye." in run("pair", event).stdout
    assert run("result", event, given="1 ½-½\n").returncode == 0
    assert "Final standings" in run("finish", event).stdout
    assert run("standings", event, "--to", "csv").stdout.splitlines()[1].startswith("1,")
    assert "1,Таль,2703,2" in run("roster", event.with_name("club.json"), "--to", "csv").stdout
    report = run("export", event).stdout
    assert run("crosstable", "-", given=report).stdout.count("½") == 5


def test_a_refusal_changes_nothing(event):
    before = event.read_bytes(), event.with_name("club.json").read_bytes()
    done = run("enter", event, "-", given="Name,Rating\nAlekhine,2690\nLasker,1\n")
    assert (done.returncode, "standard input: line 3: Lasker is entered" in done.stderr) == (
        1,
        True,
    )
    assert run("new", event).returncode == 1
    assert run("players", event, "-o", event.with_name("club.json")).returncode == 2
    assert run("change", event, "--tiebreaks", "luck").returncode == 2
    assert "'e' fits" in run("withdraw", event, "e").stderr
    assert (event.read_bytes(), event.with_name("club.json").read_bytes()) == before


def test_namesakes_dates_and_the_whole_table_of_a_round_robin(tmp_path):
    event, club, table = (tmp_path / it for it in ("league.json", "club.json", "table.csv"))
    run("roster", club, "-", given="Name,Born\nSam Lee,1950\nSam Lee,1990\nAnn Roy,1980")
    run("new", event, "--system", "round-robin", "--club", club)
    assert "M1 and M2 are all called" in run("enter", event, "-m", "Sam Lee").stderr
    assert run("enter", event, "-m", "M1", "-m", "M2", "-m", "ann roy").returncode == 0
    assert run("member", club, "M2", "name=Sami Lee", "rating=1400").returncode == 0
    assert run("date", event, "1", "2026-03-01", "2", "2026-03-08").returncode == 0
    for _ in range(2):  # it may replace its own table
        assert run("schedule", event, "-o", table).returncode == 0
    assert table.read_text("utf-8-sig").splitlines()[:3] == [
        "Round,Date,Board,No.,White,Result,No.,Black",
        "1,2026-03-01,1,2,Ann Roy,,3,Sam Lee",
        "1,2026-03-01,,1,Sami Lee,,,(free)",
    ]


def test_a_substitute_is_put_in_and_a_renaming_names_that_way(event):
    run("pair", event)
    assert "tournament substitute" in run("edit", event, "Euwe", "name=Menchik").stderr
    said = run("substitute", event, "Lasker", "-p", "FM Zoe Quist 2250").stderr
    assert "Zoe Quist takes the place of Lasker." in said
    assert "Lasker takes the place" in run("substitute", event, "Réti", "-m", "Lasker").stderr
    assert run("players", event, "--to", "csv").stdout.splitlines()[2:4] == [
        "2,FM,Zoe Quist,2250",
        "3,,Lasker,2650",
    ]
