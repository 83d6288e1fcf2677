"""A forked child leaves the parent's engines alone, and starts its own."""

import shlex
from contextlib import closing

from regence import Board
from regence.engine.uci.client import pool as module
from regence.engine.uci.client.client import Analyst, Effort, EngineChoice
from regence.engine.uci.client.pool import Team, engaged
from tests.concurrency import held_by_another_thread, in_child
from tests.helpers import fake_engine

CHOICE = EngineChoice(tuple(shlex.split(fake_engine("none"))))


def process_that_answers(analyst):
    assert analyst.analyse(Board(), Effort(depth=1)).lines
    return analyst._program._process.pid


def answer_and_close(analyst):
    with closing(analyst):
        return process_that_answers(analyst)


def test_an_analyst():
    with closing(Analyst(CHOICE)) as analyst:
        parents = process_that_answers(analyst)
        with held_by_another_thread(analyst._lock):
            assert in_child(lambda: answer_and_close(analyst)) != parents
        assert process_that_answers(analyst) == parents


def test_a_team():
    def ask():
        return team.executor.submit(lambda: process_that_answers(team.analyst())).result()

    def ask_and_close():
        with closing(team):
            return ask()

    with closing(Team(CHOICE, 1)) as team:
        parents = ask()
        assert in_child(ask_and_close) != parents
        assert ask() == parents


def test_an_engine_that_is_kept_for_the_next_task():
    def task():
        with engaged(CHOICE) as analyst:
            return answer_and_close(analyst)

    with engaged(CHOICE) as kept:
        parents = process_that_answers(kept)
    with closing(kept), held_by_another_thread(module._lock):
        assert in_child(task) != parents
        assert process_that_answers(kept) == parents
