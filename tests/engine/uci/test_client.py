import shlex
import time
from contextlib import closing

import pytest

from regence import Board, Move
from regence.engine import Cp, Mate
from regence.engine.uci.client import client as module
from regence.engine.uci.client.client import Analyst, Effort, EngineChoice
from regence.engine.uci.client.process import EngineError
from tests.helpers import fake_engine, played

QUICK = Effort(seconds=0.05)


def analyst_of(command="", **options):
    return closing(Analyst(EngineChoice(tuple(shlex.split(command)), tuple(options.items()))))


@pytest.mark.parametrize("fault", ["dies", "hangs"])
def test_an_engine_that_fails_is_restarted(fault, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_SILENCE", 0.3)
    told = []
    with analyst_of(fake_engine(fault, tmp_path / "failed")) as analyst:
        found = analyst.analyse(Board(), QUICK, on_restart=told.append)
    assert found.lines[0].score == Cp(10)
    assert [error.reason for error in told] == [
        {"dies": "it has died", "hangs": "it has stopped answering"}[fault]
    ]


@pytest.mark.parametrize(("fault", "words"), [("dies", "died"), ("is-mute", "no score")])
def test_one_that_always_fails_is_given_up(fault, words):
    with analyst_of(fake_engine(fault)) as analyst, pytest.raises(EngineError, match=words):
        analyst.analyse(Board(), QUICK)


def test_only_legal_moves_and_exact_scores_are_believed():
    with analyst_of(fake_engine("babbles")) as analyst:
        (line,) = analyst.analyse(Board(), QUICK).lines
    assert (line.score, len(line.moves), line.depth) == (Cp(25), 1, 3)


def test_a_wrong_command_or_option_is_named():
    with analyst_of("/no/such/engine") as analyst, pytest.raises(EngineError, match="no such file"):
        analyst.start()
    with (
        analyst_of(fake_engine("none"), Hush="1") as analyst,
        pytest.raises(EngineError, match="no option 'Hush'; it has hash"),
    ):
        analyst.start()


def test_stockfish_analyses_chess_and_ours_what_it_cannot(stockfish):
    with analyst_of(stockfish, Hash="8") as analyst:
        found = analyst.analyse(played("f3 e5 g4"), Effort(depth=5), width=2)
        assert found.engine.startswith("Stockfish")
        assert (found.lines[0].score, len(found.lines)) == (Mate(1), 2)
        castles = Board("4rkr1/4p1p1/8/8/8/8/8/4K2R w K", variant="chess960")
        assert analyst.analyse(castles, Effort(depth=3)).lines[0].score == Mate(1)
        drop = Board("6rk/6pp/8/8/8/8/8/K7[N] w", variant="crazyhouse")
        found = analyst.analyse(drop, Effort(depth=3))
        assert (found.engine[:7], found.lines[0].moves) == ("Regence", [Move.from_uci("N@f7")])


def test_it_knows_of_repetitions_and_passes():
    board = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w")
    with analyst_of() as analyst:
        assert analyst.analyse(board, Effort(depth=4)).lines[0].score == Cp(0)
        board.push(Move.null())
        assert analyst.analyse(board, Effort(depth=4)).lines[0].score > Cp(300)


def test_an_endless_search_reports_until_it_is_not_wanted():
    heard, started = [], time.monotonic()
    with analyst_of() as analyst:
        found = analyst.analyse(
            Board(), Effort(), is_wanted=lambda: len(heard) < 2, on_findings=heard.append
        )
    assert found.lines[0].depth >= heard[-1].lines[0].depth > heard[0].lines[0].depth
    assert time.monotonic() - started < 30
