"""The files that hold the only copy of something: databases, tournaments and clubs."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.cli.outputs.helpers import assert_refused, contents, mode_of


def test_the_files_beside_a_database_are_its_own(regence):
    for suffix in ("-wal", "-shm", "-journal", ".lock"):
        assert_refused(regence, f"convert games.pgn -o server{suffix}", "belongs to the database")
    assert_refused(regence, "games export -c collection -o collection-wal --force", "being read")
    assert_refused(regence, "tournament new server-wal", "belongs to the database")
    assert_refused(regence, "backup server-wal --force --database server", "being read")


def test_a_database_in_use_is_never_written_over(regence):
    shutil.copyfile("server", "other")
    with closing(sqlite3.connect("server")) as connection:
        connection.execute("SELECT * FROM games").fetchall()
        for name in ("server", "server-wal"):
            assert_refused(regence, f"convert games.pgn -o {name} --force", "is in use")
            assert_refused(regence, f"backup {name} --force --database other", "is in use")


def test_a_backup_is_private_and_is_what_its_name_says(regence):
    os.link("server", "hard")
    assert_refused(regence, "backup hard --force --database server", "being read")
    assert_refused(regence, "backup copy.sqlite.gz --database server", "is not compressed")
    assert_refused(regence, "backup copy.sql --database server", "end the name with .sqlite")
    before = contents()
    assert regence("backup notes --force --database server").status == 0
    assert (mode_of("notes"), contents().keys()) == (0o600, before.keys())


def test_a_tournament_and_its_club_are_private(regence):
    Path("list").write_text("Name,Born\nAnn Smith,2014\n")
    assert regence("tournament new open.json --club members.json").status == 0
    assert regence("tournament roster others.json list").status == 0
    assert {mode_of(f"{name}.json") for name in ("open", "members", "others")} == {0o600}
    for name in ("open.json", "members.json"):
        os.chmod(name, 0o644)  # as an earlier release made them
    assert regence("tournament enter open.json list").status == 0
    assert (mode_of("open.json"), mode_of("members.json")) == (0o600, 0o600)


@pytest.mark.parametrize("name", ["open.json", "members.json"])
def test_a_write_protected_tournament_or_club_is_not_changed(name, regence):
    regence("tournament new open.json --club members.json")
    os.chmod(name, 0o444)
    assert_refused(regence, "tournament enter open.json -p Ann", "write-protected")


def test_a_refused_roster_changes_no_club(regence):
    Path("list").write_text("Name\nAnn Smith\n")
    assert_refused(regence, "tournament roster club.json list -o list --force", "being read")
    assert_refused(regence, "tournament roster members.csv list", "end the name with .json")
    os.chmod("club.json", 0o444)
    assert_refused(regence, "tournament roster club.json list", "write-protected")


@pytest.mark.parametrize(
    "line",
    ["tournament new a.pgn", "tournament new a.json --club b.csv", "play --file a.pgn.gz"],
)
def test_a_data_file_needs_a_suitable_name(line, regence):
    assert_refused(regence, line, "cannot write")


def test_our_own_folder_is_private_and_a_chosen_one_is_not(regence, saved_games, monkeypatch):
    saved_games.parent.mkdir()  # as an earlier release made it
    assert regence("games import games.pgn").status == 0
    assert mode_of(saved_games.parent) == 0o700
    monkeypatch.setenv("REGENCE_COLLECTION", "shared.sqlite")
    assert regence("games import games.pgn").status == 0
    assert mode_of(".") == 0o755
