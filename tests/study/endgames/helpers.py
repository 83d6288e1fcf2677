"""What the tests of the drills share."""

import pytest

from regence import Board
from regence.study.endgames.attempt import judge_attempt
from regence.study.endgames.drills import drills

FIVE_PIECES = ("lucena", "philidor", "vancura")


def each_drill(*goals):
    """Those of five pieces are slow tests, because their table takes a minute to build."""
    cases = [
        pytest.param(drill, id=id, marks=[pytest.mark.slow] if id in FIVE_PIECES else [])
        for id, drill in drills().items()
        if not goals or drill.goal in goals
    ]
    return pytest.mark.parametrize("drill", cases)


def judge(tables, id, fen, line=""):
    board = Board(fen)
    moves = [board.push_san(san) for san in line.split()]
    return judge_attempt(drills()[id], Board(fen), moves, tables)


def play_out(drill, start, tables, choose=lambda attempt: attempt.hint):
    attempt = judge_attempt(drill, start, [], tables)
    while attempt.status == "open":
        attempt = judge_attempt(drill, start, [*attempt.board.move_stack, choose(attempt)], tables)
    return attempt
