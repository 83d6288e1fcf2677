import gc
import itertools
import math
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from types import SimpleNamespace

import chess.engine
import pytest

from regence import BLACK, WHITE, Board, ChessError, IllegalMoveError, Move
from regence.engine import Cp, Engine, Limit, Mate
from regence.engine.search import driver
from regence.engine.search.time_manager import TimeManager, optimum_scale
from tests.helpers import KIWIPETE, ctrl_c_soon, played


def searches_end():
    threads = [thread for thread in threading.enumerate() if thread.name == "regence search"]
    for thread in threads:
        thread.join(30)
    return not any(thread.is_alive() for thread in threads)


def test_play_leaves_the_board_alone():
    board = played("e4 e5")
    result = Engine().play(board, Limit(time=0.05))
    assert board == played("e4 e5")
    board.push(result.move)
    assert result.ponder is None or result.ponder in board.legal_moves


def test_several_lines_come_best_first():
    lines = Engine().analyse(Board(KIWIPETE), Limit(depth=7), multipv=4)
    scores = [line["score"].relative for line in lines]
    assert scores == sorted(scores, reverse=True)
    assert [(line["multipv"], line["depth"]) for line in lines] == [(n, 7) for n in (1, 2, 3, 4)]
    assert len({line["pv"][0] for line in lines}) == 4
    assert len(Engine().analyse(Board(), Limit(depth=3), multipv=500)) == 20


def test_root_moves():
    moves = [Move.from_uci("a2a3"), Move.from_uci("h2h4")]
    assert Engine().play(Board(), Limit(depth=5), root_moves=moves).move in moves


def test_a_finished_game():
    mated = played("f3 e5 g4 Qh4")
    assert Engine().play(mated).move is None
    assert str(Engine().analyse(mated, Limit(depth=3))["score"].black()) == "#+0"


def test_a_mate_limit_ends_with_or_without_the_mate():
    assert (
        Engine().analyse(Board("kbK5/pp6/1P6/8/8/8/8/R7 w"), Limit(mate=2))["score"].white().mate()
        == 2
    )
    assert not Engine().analyse(Board("k7/p7/P7/8/8/8/8/K7 w"), Limit(mate=2))["score"].is_mate()


def test_new_game_makes_a_search_repeatable():
    engine = Engine()
    first = engine.analyse(Board(), Limit(depth=9))
    engine.new_game()
    assert engine.analyse(Board(), Limit(depth=9))["nodes"] == first["nodes"]


def test_an_endless_analysis_streams_until_it_is_stopped():
    with Engine().analysis(Board()) as analysis:
        depths = [info["depth"] for info, _ in zip(analysis, range(5), strict=False)]
    assert depths == [1, 2, 3, 4, 5]
    assert analysis.wait().move in Board().legal_moves


def test_an_analysis_ends_at_the_next_call_or_when_it_is_dropped():
    engine = Engine()
    analysis = engine.analysis(Board())
    engine.play(Board(), level=1)
    assert analysis.wait().move
    engine.analysis(Board())
    gc.collect()
    assert searches_end()


def test_ctrl_c_stops_the_search():
    engine = Engine()
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        engine.play(Board(), Limit(time=600))
    assert searches_end()
    assert engine.play(Board(), Limit(depth=2)).move


def test_threads_take_turns():
    engine = Engine()
    with ThreadPoolExecutor(4) as pool:
        infos = list(pool.map(lambda _: engine.analyse(Board(), Limit(depth=7)), range(12)))
    assert {info["depth"] for info in infos} == {7}


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Engine(hash_mb=0), ChessError),
        (lambda: Engine(threads=1.5), TypeError),
        (lambda: Engine().play(Board(), level=13), ChessError),
        (lambda: Engine().play(chess.Board()), TypeError),
        (lambda: Engine().play(Board(), 0.1), TypeError),
        (lambda: Engine().play(Board(), root_moves=[Move(0, 63)]), IllegalMoveError),
        (lambda: Engine().play(Board(), root_moves=[Move.null()]), IllegalMoveError),
        (lambda: Engine().analyse(Board(), Limit()), ChessError),
        (lambda: Limit(depth=0), ChessError),
        (lambda: Limit(depth=2.5), TypeError),
        (lambda: Limit(time=math.nan), ChessError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


def test_scores_mean_what_they_do_in_python_chess():
    pairs = [
        (Mate(-1), chess.engine.Mate(-1)),
        (Mate(-3), chess.engine.Mate(-3)),
        (Cp(-40), chess.engine.Cp(-40)),
        (Cp(250), chess.engine.Cp(250)),
        (Mate(2), chess.engine.Mate(2)),
        (Mate(1), chess.engine.Mate(1)),
    ]
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(pairs))
    for ours, theirs in [*pairs, *((-ours, -theirs) for ours, theirs in pairs)]:
        assert (str(ours), ours.mate(), ours.score()) == (
            str(theirs),
            theirs.mate(),
            theirs.score(),
        )
        assert ours.score(mate_score=9999) == theirs.score(mate_score=9999)


def test_wdl():
    def wdl(fen):
        return Engine().analyse(Board(fen), Limit(depth=4))["wdl"]

    assert wdl("8/8/8/8/8/4k3/8/4K3 w") == wdl("7k/5Q2/6K1/8/8/8/8/8 b") == (0, 1000, 0)
    assert wdl("k7/8/1K6/8/8/8/8/7R b") == (0, 0, 1000)
    assert wdl("r3k3/p7/8/8/8/8/P7/R3K3 w").draws > wdl(KIWIPETE).draws


def test_a_move_never_spends_the_whole_clock():
    rng = random.Random(0)
    for _ in range(2000):
        clock, overhead = 10 ** rng.uniform(-3, 4), rng.choice([0, 0.01, 0.1])
        limit = Limit(
            black_clock=clock,
            black_inc=rng.choice([None, 0.05, 60]),
            remaining_moves=rng.choice([None, 1, 2, 40]),
        )
        black, white = TimeManager(limit, BLACK, overhead), TimeManager(limit, WHITE, overhead)
        assert 0 <= black.optimum <= black.maximum <= 0.9 * max(0, clock - overhead)
        assert (white.optimum, white.maximum) == (black.optimum, black.maximum)


def test_no_iteration_starts_after_the_optimum_time(monkeypatch):
    ticks = itertools.count(1)
    monkeypatch.setattr(driver, "now", lambda: 10**12 + next(ticks))
    times = SimpleNamespace(optimum=8, maximum=math.inf)
    monkeypatch.setattr(driver, "TimeManager", lambda *_: times)
    assert 2 < Engine().play(Board(), Limit(depth=30)).info["depth"] < 15


def test_an_unclear_best_move_gets_more_time():
    assert (
        optimum_scale(0.3, 0, 80)
        > optimum_scale(0.3, 0, 0)
        > optimum_scale(0.3, 6, 0)
        > optimum_scale(0.95, 6, 0)
    )


def test_close_ends_a_search_that_another_thread_waits_for():
    engine = Engine()
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(engine.play, Board(), Limit(600))
        while not answer.done():
            engine.close()
    assert answer.result().move
