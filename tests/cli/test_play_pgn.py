"""Terminal games to and from PGN."""

import pytest

from regence import pgn
from tests.helpers import regence
from tests.pgn.helpers import NEXT, TAGS, san


def play(*arguments, given=""):
    return regence("play", "--two-players", *arguments, given=given)


def test_a_game_is_saved_as_pgn(saved_games):
    done = play("--time", "5+3", given="f3 e5 g4\npgn\nQh4")
    (path,) = saved_games.glob("finished/*.pgn")
    (game,) = pgn.read(path, strict=True)
    assert (san(game), game.headers["Result"], game.issues) == ("f3 e5 g4 Qh4#", "0-1", [])
    assert 300 < game.end().clock() <= 306
    assert '[TimeControl "300+3"]' in done.stdout


def test_a_named_file_is_resumed_and_never_overwritten(tmp_path):
    path = tmp_path / "ours.pgn"
    play("--file", path, given="e4")
    regence("play", "--resume", "--file", path, given="c5")
    assert list(map(san, pgn.read(path))) == ["e4 c5"]
    path.with_suffix(".json").unlink()
    assert "use --pgn" in play("--file", path, given="d4").stderr


def test_a_game_goes_on_from_a_file_with_its_repetitions(tmp_path):
    (tmp_path / "a.pgn").write_text(f"{NEXT}{TAGS}1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. e4 *")
    saved = tmp_path / "b.pgn"
    play("--pgn", tmp_path / "a.pgn", "--game", 2, "--move", 4, "--file", saved, given="undo\nNg1")
    assert "threefold" in regence("play", "--resume", "--file", saved, given="Ng8\ndraw").stdout
    assert list(map(san, pgn.read(saved))) == ["Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"]


@pytest.mark.parametrize(
    ("text", "arguments", "reason"),
    [
        (NEXT * 2, [], "--game"),
        (NEXT, ["--game", 2], "last game is number 1"),
        (NEXT, ["--move", "9..."], "moves are 1 to 2"),
        ("", [], "no game"),
        ("1. e4 Ke7 *", [], "'Ke7'"),
        ("1. f3 e5 2. g4 Qh4# 0-1", [], "checkmate"),
    ],
)
def test_a_file_that_gives_no_position_to_play(tmp_path, text, arguments, reason):
    (tmp_path / "a.pgn").write_text(text)
    done = play("--pgn", tmp_path / "a.pgn", *arguments)
    assert done.returncode
    assert reason in done.stderr
