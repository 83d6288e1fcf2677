"""The files in which `regence play` saves a game."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.cli.outputs.helpers import GAMES, contents, mode_of, shell
from tests.helpers import program


def test_saved_games_and_their_folders_are_private(saved_games):
    saved_games.mkdir(parents=True)  # as an earlier release made it
    assert shell("echo e4 | regence play --two-players").status == 0
    assert shell("echo f3 e5 g4 Qh4 | regence play --two-players").status == 0
    found = [saved_games.parent, *saved_games.parent.rglob("*")]
    assert len(found) == 7
    assert {(path.is_dir(), mode_of(path)) for path in found} == {(True, 0o700), (False, 0o600)}


def test_an_earlier_releases_saved_game_becomes_private(folder):
    assert shell("regence play --resume --file saved.json").status == 0
    assert [mode_of(path) for path in ("saved.json", "saved.pgn", folder)] == [0o600, 0o600, 0o755]


@pytest.mark.parametrize("text", [GAMES, "Dear diary", '[Event "Casual game"]\n1. e4 *\n' * 30])
def test_resuming_does_not_write_over_other_games(text):
    Path("saved.pgn").write_text(text)
    before = contents()
    done = shell("regence play --resume --file saved.json")
    assert (done.status, "not in the saved game" in done.stderr, contents()) == (1, True, before)


@pytest.mark.parametrize("options", ["", "--time 5+3", "--boards 2", "--variant bughouse"])
def test_notes_in_the_file_of_a_saved_game_are_kept(options):
    resume = "regence play --resume --file mine.json < /dev/null"
    assert shell(f"echo e4 | regence play --level 1 --file mine.json {options}").status == 0
    assert (shell(resume).status, list(Path().glob("mine-*"))) == (0, [])
    (games,) = Path().glob("mine.*pgn")
    for number in (1, 2):
        edited = games.read_text().replace("[Date", f'[Note "{number}"]\n[Date', 1)
        games.write_text(edited)
        assert shell(resume).status == 0
        assert games.with_stem(f"mine-edited-{number}").read_text() == edited
        assert "Note" not in games.read_text()


def test_a_write_protected_game_is_not_resumed():
    os.chmod("saved.json", 0o444)
    before = contents()
    done = shell("regence play --resume --file saved.json")
    assert (done.status, "write-protected" in done.stderr, contents()) == (1, True, before)


def test_a_new_game_does_not_take_a_name_that_was_taken_meanwhile():
    command = [program("regence"), "play", "--two-players", "--file", "new.pgn"]
    pipe, environment = subprocess.PIPE, os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as game:
        game.stdin.write(b"help\n")
        game.stdin.flush()
        game.stdout.readline()
        Path("new.pgn").write_text(GAMES)
        output = b"".join(game.communicate(b"e4\n", timeout=60))
    assert (b"cannot be saved" in output, Path("new.pgn").read_text()) == (True, GAMES)
