import math
from concurrent.futures import ThreadPoolExecutor

from regence import Board
from regence.engine import Engine, Limit
from regence.engine.search.driver import MATE_SCORE, RootMove, Search, _pick_best_thread
from regence.engine.search.thread_pool import ThreadPool
from tests.concurrency import run_in_threads


def test_a_ponderhit_does_not_undo_the_stop_at_the_end_of_a_search():
    search = Search(Board(), Limit(depth=2), pondering=True)
    search.run(ThreadPool(1, 2))
    search.ponderhit()
    assert search._deadline == -math.inf


def test_a_helper_does_not_take_back_a_proven_mate():
    mated, worse, hopeful = (
        RootMove(10 - MATE_SCORE, [], 20),
        RootMove(-950, [], 20),
        RootMove(-900, [], 21),
    )
    assert (_pick_best_thread(mated, [hopeful], 99), _pick_best_thread(worse, [hopeful], 99)) == (
        mated,
        hopeful,
    )


def test_all_who_wait_for_a_failed_search_hear_why(monkeypatch):
    def fail(*_):
        raise MemoryError

    engine = Engine()
    with monkeypatch.context() as patch:
        patch.setattr("regence.engine.search.driver.Search.run", fail)
        analysis = engine.analysis(Board())
        with ThreadPoolExecutor(3) as pool:
            waits = [pool.submit(analysis.wait) for _ in range(3)]
    assert [type(wait.exception()) for wait in waits] == [MemoryError] * 3
    assert engine.play(Board(), Limit(depth=2)).move


def test_threads_that_iterate_an_analysis_share_its_lines():
    engine = Engine()
    for _ in range(100):
        analysis = engine.analysis(Board(), Limit(depth=1), multipv=3)
        analysis.wait()
        portions = run_in_threads(lambda: [line["multipv"] for line in analysis])  # noqa: B023
        assert sorted(rank for portion in portions for rank in portion) == [1, 2, 3]
