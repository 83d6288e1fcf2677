"""`regence games delete`."""

import pytest
from typer.testing import CliRunner

from regence.cli.app import app
from regence.study import Collection
from tests.collection.helpers import all_bytes, game
from tests.helpers import regence


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.setenv("REGENCE_COLLECTION", str(tmp_path / "a.sqlite"))
    with Collection(tmp_path / "a.sqlite") as collection:
        collection.import_games([game("Quennell, Anna"), game(), game("Bo", "A. Quennell")])
        yield collection


def test_it_says_what_it_will_delete_and_asks(games):
    done = regence("games", "delete", "--player", "Anna Quennell", given="y\n")
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["#", "1", "3"]
    assert "taken to be: A. Quennell; Quennell, Anna" in done.stderr
    assert f"Delete 2 games from {games.path} for good? [y/N] Deleted 2 games." in done.stderr
    assert (done.returncode, games.ids()) == (0, [2])
    assert b"quennell" not in all_bytes(games.path).lower()


@pytest.mark.parametrize("answer", ["n\n", "\n", "yesterday\n", ""])
def test_only_a_yes_deletes(games, answer):
    done = regence("games", "delete", 1, given=answer)
    assert (done.returncode, len(games), "--yes" in done.stderr) == (1, 3, not answer)
    assert done.stderr.endswith("No game was deleted.\n")


def test_a_script_is_not_asked(games):
    done = regence("games", "delete", 3, 1, 3, "--yes", "--quiet")
    assert (done.returncode, done.stdout, done.stderr, games.ids()) == (0, "", "", [2])
    done = regence("games", "delete", "--player", "Quennell", "--yes")
    assert (done.returncode, done.stderr) == (0, "No games were found, so none was deleted.\n")


def test_the_other_games_are_still_shown_by_their_ids(games):
    games.remove(1)
    gone, last = (regence("games", "show", id) for id in (1, 3))
    assert (gone.returncode, "there is no game 1" in gone.stderr) == (2, True)
    assert '[Black "A. Quennell"]' in last.stdout


def test_a_long_list_is_cut_short(games):
    games.import_games([game("Al", round=number) for number in range(25)])
    done = regence("games", "delete", "--white", "Al", "--yes")
    assert (len(done.stdout.splitlines()), len(games)) == (21, 3)
    assert "There are 5 more" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([], "or a filter such as --player"),
        ([1, "--player", "Bo"], "not both"),
        ([1, 4], "there is no game 4"),
        ([1, 10**30, "--quiet"], "there is no game 1000"),
        (["--moves", ""], "cannot be empty"),
        (["--fen", " "], "cannot be empty"),
        (["--player", ""], "cannot be empty"),
    ],
)
def test_wrong_usage_deletes_nothing(games, arguments, reason):
    done = CliRunner().invoke(app, ["games", "delete", "--yes", *map(str, arguments)])
    assert (done.exit_code, len(games)) == (2, 3)
    assert reason in " ".join(done.stderr.replace("│", " ").split())
