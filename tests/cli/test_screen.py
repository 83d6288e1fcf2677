"""`regence play` on a terminal."""

import signal

import pytest

from tests.cli.terminal import terminal


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (50, 16)])
def test_the_coloured_board_stays_in_place_and_marks_check(columns, rows):
    with terminal("play", "--two-players", columns=columns, rows=rows) as player:
        player.wait_for("White to move")
        player.type("e4 f6 Qh5")
        player.wait_for("Black to move")
        assert player.text.count("♚") == 1
        assert "2. Qh5+" in player.text
        assert player.background_of("♚") == {"ff5f5f"}
        assert not player.background_of("♕") & player.background_of("♖")
        player.type("help")
        player.wait_for("resign")
        assert "♔" in player.text


@pytest.mark.parametrize(
    "environment", [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"PYTHONIOENCODING": "ascii"}]
)
def test_a_plain_terminal(environment):
    with terminal("play", **environment) as player:
        player.wait_for("White to move")
        assert player.background_of("K") == {"default"}


def test_ctrl_c_leaves_cleanly():
    with terminal("play", "--level", "12") as player:
        player.wait_for("White to move")
        player.type("e4")
        player.wait_for("Thinking")
        player.process.send_signal(signal.SIGINT)
        player.wait_for("unfinished")
        assert player.process.wait(30) == 130
        assert "Traceback" not in player.text
