"""`regence play` on a terminal."""

import signal

import pytest

from tests.cli.terminal import terminal
from tests.helpers import regence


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
        assert ("♔" in player.text) == (columns == 80)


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


def test_the_clock_runs_and_the_flag_falls_while_nobody_types():
    with terminal("play", "--two-players", "--time", "2s") as player:
        player.wait_for("White to move")
        player.type("e4")
        player.wait_for("0:00.")
        player.wait_for("White wins: Black ran out of time.")


def test_a_mate_can_be_undone_and_a_rematch_swaps_colours():
    with terminal("play", "--fen", "r5k1/8/8/8/8/8/5PPP/1R4K1 w") as player:
        player.wait_for("White to move")
        player.type("Rb8")
        player.wait_for("Rxb8")
        player.wait_for("White to move")
        player.type("Kh1")
        player.wait_for("again, undo or quit")
        player.type("undo")
        player.wait_for("White to move")
        player.type("resign")
        player.wait_for("resigned")
        player.type("undo")
        player.wait_for("from move 2")
        player.type("resign")
        player.wait_for("resigned")
        player.type("again")
        player.wait_for("You 0, Regence 1")
        player.wait_for("Black: you")


def test_a_killed_game_resumes_but_not_in_two_terminals():
    with terminal("play", "--two-players", "--time", "90+30") as player:
        player.wait_for("White to move")
        player.type("e4 c5 Nf3")
        player.wait_for("2. Nf3")
        assert "open in another terminal" in regence("play", "--resume").stderr
    with terminal("play", "--resume") as player:
        player.wait_for("Black to move")
        assert "2. Nf3" in player.text
        assert "1:30:" in player.text or "1:31:" in player.text


def test_a_move_typed_as_the_flag_falls_does_not_land_on_the_next_board():
    with terminal(
        "play", "--boards", "2", "--time", "1s", "--their-time", "9", "--color", "black"
    ) as player:
        player.wait_for("Press Enter")
        player.type("e5")
        player.wait_for("Board 2: Black to move")
        assert "e5" not in player.text
