"""Solves problems on every core, prints them in order, and sums up."""

import json
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice, takewhile
from typing import NamedTuple

import typer

from regence import ChessError
from regence.cli.common.progress import Reporter, reporting, say, say_nothing_written
from regence.problems import Problem, Solution
from regence.problems.formats.export import as_json
from regence.problems.formats.solution_text import Printer, verdict_on
from regence.problems.problem import positions_of
from regence.problems.solution import Task
from regence.problems.solver.solve import FEWEST_MEGABYTES, Detail, Limits, solve_task
from regence.support.executor import Workers, count_workers, is_wanted, map_in_order
from regence.support.files import kinds
from regence.support.files.destination import Destination
from regence.support.signals import stopping_on_ctrl_c
from regence.support.text import counted, encode, printable

KINDS = {
    "text": kinds.TEXT_SOLUTIONS,
    "pgn": kinds.PGN,
    "json": kinds.JSON_SOLUTIONS,
    "jsonl": kinds.JSON_SOLUTIONS,
}

_LISTED = 4  # keys on a line
_WORDS = {
    "sound": "sound", "several": "with several solutions", "cooked": "cooked",
    "short": "with a short solution", "too few": "with too few solutions",
    "no solution": "with no solution", "incomplete": "incomplete", "refused": "refused",
}  # fmt: skip


class Wishes(NamedTuple):
    to: str  # a format, or "list"
    detail: Detail
    notation: str | None
    refutations: int
    seconds: float | None
    megabytes: int


class _Job(NamedTuple):
    number: int  # of its problem
    place: str
    task: Task | ChessError


class _Answer(NamedTuple):
    job: _Job
    verdict: str  # empty for one that was not begun
    text: str = ""


class Checker:
    """Here threads do the work, since a search needs no GIL. So Ctrl-C leaves each its result."""

    def __init__(self, wishes: Wishes, workers: Workers) -> None:
        self._wishes, self._workers, self._stopped = wishes, workers, threading.Event()
        self._verdicts, self._begun = Counter[str](), set[int]()

    def run(
        self, problems: list[tuple[str, Problem]], destination: Destination, quiet: bool
    ) -> None:
        jobs, wishes = _jobs(problems), self._wishes
        first = list(islice(jobs, count_workers(self._workers) + 1))
        total = len(problems) * (are_many := len(first) > 1)
        texts: list[bytes] = []  # for a file, in case the run is stopped and cannot replace it
        with ExitStack() as stack:
            report = stack.enter_context(reporting(quiet, ""))
            file = stack.enter_context(destination.open(has_result=self._has_result))
            if isinstance(executor := self._workers, Executor):
                work = partial(_answer, wishes, Limits(is_wanted=is_wanted))
            else:
                most = min(len(first), wishes.megabytes // FEWEST_MEGABYTES)
                count = min(count_workers(executor), most)
                executor = stack.enter_context(ThreadPoolExecutor(count))
                stack.callback(lambda: self._stopped.set() if sys.exc_info()[0] else None)
                stack.enter_context(stopping_on_ctrl_c(self._stopped))
                work = partial(self._answer_here, report, total, count)
            wanted = takewhile(lambda _: not self._stopped.is_set(), chain(first, jobs))
            for answer in map_in_order(work, wanted, executor, depth=50):
                if answer.verdict:
                    with report.making_way():
                        file.write(text := encode(self._joined(answer, are_many)))
                        file.flush()
                    if destination.path:
                        texts.append(text)
                    self._begun.add(answer.job.number)
                    self._verdicts[answer.verdict] += 1
                    report.show(f"Problem {answer.job.number}", len(self._begun), total or None)
            if wishes.to == "json" and are_many:
                texts.append(b"\n]\n" if self._verdicts else b"[]\n")
                file.write(texts[-1])
        if destination.was_kept and self._stopped.is_set():
            sys.stdout.buffer.writelines(texts)
            sys.stdout.buffer.flush()
            say(f"Stopped. The work so far is printed, and {destination.path} is left as it was.")
        elif destination.was_kept:
            say_nothing_written(destination.path)
        if len(problems) > 1 and not quiet:
            self._sum_up(len(problems))
        if self._stopped.is_set() or self._verdicts["refused"]:
            raise typer.Exit(130 if self._stopped.is_set() else 1)

    def _has_result(self) -> bool:
        solved = self._verdicts.total() - self._verdicts["refused"]
        return solved > 0 and not self._stopped.is_set()

    def _answer_here(self, report: Reporter, total: int, sharers: int, job: _Job) -> _Answer:
        def show(stage: str) -> None:
            if not total:
                report.show(f"In {stage}")
            else:
                report.show(f"Problem {job.number}", len(self._begun), total)

        limits = Limits(
            is_wanted=lambda: not self._stopped.is_set(), on_progress=show, sharers=sharers
        )
        return _answer(self._wishes, limits, job)

    def _joined(self, answer: _Answer, is_one_of_many: bool) -> str:
        """With what parts it from the last."""
        to, is_first = self._wishes.to, not self._verdicts
        if answer.verdict == "refused":
            say(f"{answer.job.place}{answer.job.task}")
        if to == "json" and is_one_of_many:
            return f"{'[' if is_first else ','}\n{answer.text.rstrip()}"
        return "\n" * bool(to == "text" and answer.text and not is_first) + answer.text

    def _sum_up(self, problems: int) -> None:
        parts = [
            f"{self._verdicts[name]:,} {words}"
            for name, words in _WORDS.items()
            if self._verdicts[name]
        ]
        left, positions = problems - len(self._begun), self._verdicts.total()
        parts += [f"{left:,} not begun"] * bool(left)
        twins = f", {counted(positions, 'position')} with their twins" * (
            positions > problems and not left
        )
        say(f"{counted(problems, 'problem')}{twins}: {', '.join(parts)}.")


def _answer(wishes: Wishes, limits: Limits, job: _Job) -> _Answer:
    to, notation, task = wishes.to, wishes.notation, job.task
    if isinstance(task, ChessError):
        fields = {"problem": job.number, "verdict": "refused", "notes": [str(task)]}
        return _Answer(job, "refused", f"{json.dumps(fields)}\n" * to.startswith("json"))
    if not limits.is_wanted():
        return _Answer(job, "")
    task = task._replace(refutations=max(task.refutations, wishes.refutations))
    limits = limits._replace(seconds=wishes.seconds, megabytes=wishes.megabytes)
    found = solve_task(task, wishes.detail, limits)
    if to == "text":
        text = found.text(notation)
    elif to == "pgn":
        text = f"{found.game()}\n"
    elif to == "list":
        text = "\n".join(map(printable, _lines(job.number, found, notation)))
    else:
        text = json.dumps({"problem": job.number, **as_json(found)})
    return _Answer(job, found.verdict, f"{text}\n")


def _jobs(problems: list[tuple[str, Problem]]) -> Iterator[_Job]:
    for number, (name, problem) in enumerate(problems, 1):
        place = f"{name}:{problem.line}: " if name else ""
        yield from (_Job(number, place, found) for found in positions_of(problem))


def _lines(number: int, solution: Solution, notation: str | None) -> list[str]:
    task, printer = solution._task, Printer(solution, notation)
    keys = [f"1.{'..' * task.stipulation.half}{printer.move(key)}" for key in solution.keys]
    shown = " ".join(keys[:_LISTED] + ["…"] * (len(keys) > _LISTED))
    line = (
        f"{number:>4}  {task.stipulation!s:<6} {verdict_on(solution):<20} {shown:<10}  {task.name}"
    )
    return [line.rstrip(), *[f"{'':13}{' '.join(solution.notes)}"] * bool(solution.notes)]
