"""The UCI client reads fields in any order, and lets an engine end by itself."""

import sys
from itertools import permutations

import pytest

from regence import Board
from regence.board.score import Cp
from regence.engine.uci.client.client import Analyst, EngineChoice
from regence.engine.uci.client.info_parser import Reports
from regence.engine.uci.client.pool import Team

ENGINE = """
import pathlib, sys, time
for line in sys.stdin:
    if line.strip() == "quit":
        pathlib.Path(sys.argv[1]).write_text("saved")
        time.sleep(float(sys.argv[2]))
        break
    print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
"""


def heard(*infos):
    reports = Reports(Board(), 2)
    for info in infos:
        reports.hear(info)
    return [(it.score, [move.uci() for move in it.moves], it.depth) for it in reports.lines()]


def test_fields_in_any_order():
    fields = ("depth 7", "score cp -25", "pv e2e4 e7e5", "multipv 2", "refutation g1f3 b8c6")
    for order in permutations(fields):
        assert heard(f"info {' '.join(order)}") == [(Cp(-25), ["e2e4", "e7e5"], 7)]


def test_a_bound_after_the_line_does_not_replace_a_score():
    infos = ("info pv e2e4 score cp 10 depth 1", "info pv d2d4 score cp 90 lowerbound depth 2")
    assert heard(*infos) == [(Cp(10), ["e2e4"], 1)]


def test_a_score_and_its_line_in_two_infos():
    infos = ("info depth 1 score cp 5 pv a2a3", "info depth 2 score cp 9", "info pv d2d4 d7d5")
    assert heard(*infos) == [(Cp(9), ["d2d4", "d7d5"], 2)]


@pytest.mark.parametrize("lingers", ["0", "600"])
def test_an_engine_is_told_to_quit(tmp_path, lingers):
    marker = tmp_path / "marker"
    choice = EngineChoice((sys.executable, "-c", ENGINE, str(marker), lingers))
    analyst = Analyst(choice)
    analyst.start()
    analyst.close()
    assert marker.read_text() == "saved"
    marker.unlink()
    team = Team(choice, 1)
    team.check()
    team.close()
    assert marker.read_text() == "saved"
