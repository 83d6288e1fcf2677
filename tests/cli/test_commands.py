import pytest

from tests.helpers import KIWIPETE, regence


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        (["0"], "1"),
        (["3", "--fen", KIWIPETE], "97862"),
        (
            [
                "2",
                "--variant",
                "chess960",
                "--fen",
                "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE",
            ],
            "479",
        ),
    ],
)
def test_perft_ends_with_the_count(arguments, count):
    assert regence("perft", *arguments).stdout.splitlines()[-1] == count


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["perft", "2", "--fen", "8/8/8/8/8/8/8/8 w"], 1, "White has no king; Black has no king"),
        (["play", "--fen", "[bold]"], 1, "malformed FEN '[bold]'"),
        (["perft", "many"], 2, "depth"),
        (["perft", "2", "--variant", "checkers"], 2, "checkers"),
        (["play", "--level", "13"], 2, "--level"),
        (["play", "--color", "green"], 2, "green"),
        (["dance"], 2, "dance"),
    ],
)
def test_exit_statuses(arguments, status, message):
    done = regence(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr
