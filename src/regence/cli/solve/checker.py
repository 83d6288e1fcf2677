"""Solves problems on every core, prints the solutions in order, and ends with a summary."""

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
from regence.cli.common.progress import (
    Reporter,
    open_reporter,
    print_stderr,
    report_nothing_written,
)
from regence.problems import Problem, Solution
from regence.problems.formats.export import as_json
from regence.problems.formats.solution_text import PlayWriter, verdict_text
from regence.problems.problem import iter_tasks
from regence.problems.solver.solve import MIN_MEGABYTES, Detail, Limits, solve_task
from regence.problems.task import Task
from regence.support.executor import Workers, count_workers, is_task_wanted, map_in_order
from regence.support.files import kinds
from regence.support.files.destination import Destination
from regence.support.messages import Message
from regence.support.signals import stop_on_ctrl_c
from regence.support.text import encode, make_printable, pluralize

KINDS = {
    "text": kinds.TEXT_SOLUTIONS,
    "pgn": kinds.PGN,
    "json": kinds.JSON_SOLUTIONS,
    "jsonl": kinds.JSON_SOLUTIONS,
}

_KEYS_PER_LINE = 4  # keys on a line
_SUMMARY_WORDS = {
    "sound": "sound", "several": "with several solutions", "cooked": "cooked",
    "short": "with a short solution", "too few": "with too few solutions",
    "no solution": "with no solution", "incomplete": "incomplete", "refused": "refused",
}  # fmt: skip


class CheckOptions(NamedTuple):
    """What the command line asked for."""

    output_format: str  # a key of KINDS, or "list" for one line to each position
    detail: Detail
    notation: str | None
    refutations: int
    seconds: float | None
    megabytes: int


class _Job(NamedTuple):
    number: int  # of its problem
    location: str  # the file and line, as the prefix of an error
    task: Task | ChessError


class _Outcome(NamedTuple):
    job: _Job
    verdict: str  # empty for a job that was not begun
    text: str = ""


class Checker:
    """Runs one `regence solve`.

    Unless an executor is given, threads do the work, since a search does not need the GIL. They
    can also hand back what they have proved when Ctrl-C stops them.
    """

    def __init__(self, options: CheckOptions, workers: Workers) -> None:
        self._options = options
        self._workers = workers
        self._stopped = threading.Event()
        self._verdicts = Counter[str]()
        self._begun: set[int] = set()  # the numbers of the problems that have an outcome

    def run(
        self, problems: list[tuple[str, Problem]], destination: Destination, quiet: bool
    ) -> None:
        options = self._options
        jobs = _make_jobs(problems)
        first = list(islice(jobs, count_workers(self._workers) + 1))
        are_many = len(first) > 1
        total = len(problems) if are_many else 0
        texts: list[bytes] = []  # printed instead, if the run is stopped and the file is kept
        with ExitStack() as stack:
            report = stack.enter_context(open_reporter(quiet, ""))
            file = stack.enter_context(destination.open(has_result=self._has_result))
            if isinstance(executor := self._workers, Executor):
                work = partial(_solve_job, options, Limits(is_wanted=is_task_wanted))
            else:
                most = min(len(first), options.megabytes // MIN_MEGABYTES)
                count = min(count_workers(executor), most)
                executor = stack.enter_context(ThreadPoolExecutor(count))
                stack.push(self._stop_on_error)
                stack.enter_context(stop_on_ctrl_c(self._stopped))
                work = partial(self._solve_in_thread, report, total, count)
            wanted = takewhile(lambda _: not self._stopped.is_set(), chain(first, jobs))
            for outcome in map_in_order(work, wanted, executor, depth=50):
                if outcome.verdict:
                    text = encode(self._with_separator(outcome, are_many))
                    with report.hide_bar():
                        if outcome.verdict == "refused":
                            print_stderr(f"{outcome.job.location}{outcome.job.task}")
                        file.write(text)
                        file.flush()
                    if destination.path:
                        texts.append(text)
                    self._begun.add(outcome.job.number)
                    self._verdicts[outcome.verdict] += 1
                    report.show(f"Problem {outcome.job.number}", len(self._begun), total or None)
            if options.output_format == "json" and are_many:
                texts.append(b"\n]\n" if self._verdicts else b"[]\n")
                file.write(texts[-1])
        if destination.was_kept and self._stopped.is_set():
            sys.stdout.buffer.writelines(texts)
            sys.stdout.buffer.flush()
            print_stderr(
                f"Stopped. The work so far is printed, and {destination.path} is left as it was."
            )
        elif destination.was_kept:
            report_nothing_written(destination.path)
        if len(problems) > 1 and not quiet:
            self._print_summary(len(problems))
        if self._stopped.is_set() or self._verdicts["refused"]:
            raise typer.Exit(130 if self._stopped.is_set() else 1)

    def _stop_on_error(self, error_type: type[BaseException] | None, *_: object) -> None:
        """Stop the threads, or the pool would finish their proofs before the error is shown."""
        if error_type is not None:
            self._stopped.set()

    def _has_result(self) -> bool:
        solved = self._verdicts.total() - self._verdicts["refused"]
        return solved > 0 and not self._stopped.is_set()

    def _solve_in_thread(
        self, report: Reporter, total: int, concurrent_proofs: int, job: _Job
    ) -> _Outcome:
        def show(stage: Message) -> None:
            if not total:
                report.show(f"In {stage}")
            else:
                report.show(f"Problem {job.number}", len(self._begun), total)

        limits = Limits(
            is_wanted=lambda: not self._stopped.is_set(),
            on_progress=show,
            concurrent_proofs=concurrent_proofs,
        )
        return _solve_job(self._options, limits, job)

    def _with_separator(self, outcome: _Outcome, is_one_of_many: bool) -> str:
        """The text of an outcome, after whatever separates it from the one before."""
        output_format = self._options.output_format
        is_first = not self._verdicts
        if output_format == "json" and is_one_of_many:
            return f"{'[' if is_first else ','}\n{outcome.text.rstrip()}"
        if output_format == "text" and outcome.text and not is_first:
            return f"\n{outcome.text}"
        return outcome.text

    def _print_summary(self, problems: int) -> None:
        parts = [
            f"{self._verdicts[name]:,} {words}"
            for name, words in _SUMMARY_WORDS.items()
            if self._verdicts[name]
        ]
        not_begun = problems - len(self._begun)
        positions = self._verdicts.total()
        heading = pluralize(problems, "problem")
        if not_begun:
            parts.append(f"{not_begun:,} not begun")
        elif positions > problems:
            heading += f", {pluralize(positions, 'position')} with their twins"
        print_stderr(f"{heading}: {', '.join(parts)}.")


def _solve_job(options: CheckOptions, limits: Limits, job: _Job) -> _Outcome:
    output_format, notation, task = options.output_format, options.notation, job.task
    if isinstance(task, ChessError):
        if output_format not in ("json", "jsonl"):
            return _Outcome(job, "refused")
        fields = {"problem": job.number, "verdict": "refused", "notes": [str(task)]}
        return _Outcome(job, "refused", f"{json.dumps(fields)}\n")
    if not limits.is_wanted():
        return _Outcome(job, "")
    task = task._replace(refutations=max(task.refutations, options.refutations))
    limits = limits._replace(seconds=options.seconds, megabytes=options.megabytes)
    solution = solve_task(task, options.detail, limits)
    if output_format == "text":
        text = solution.text(notation)
    elif output_format == "pgn":
        text = f"{solution.game()}\n"
    elif output_format == "list":
        text = "\n".join(map(make_printable, _list_lines(job.number, solution, notation)))
    else:
        text = json.dumps({"problem": job.number, **as_json(solution)})
    return _Outcome(job, solution.verdict, f"{text}\n")


def _make_jobs(problems: list[tuple[str, Problem]]) -> Iterator[_Job]:
    for number, (name, problem) in enumerate(problems, 1):
        location = f"{name}:{problem.line}: " if name else ""
        yield from (_Job(number, location, found) for found in iter_tasks(problem))


def _list_lines(number: int, solution: Solution, notation: str | None) -> list[str]:
    """A position's line in the list of a collection, and a line for any notes."""
    task = solution.task
    writer = PlayWriter(solution, notation)
    prefix = "1..." if task.stipulation.half else "1."
    keys = [prefix + writer.move_text(key) for key in solution.keys[:_KEYS_PER_LINE]]
    if len(solution.keys) > _KEYS_PER_LINE:
        keys.append("…")
    verdict = verdict_text(solution)
    line = f"{number:>4}  {task.stipulation!s:<6} {verdict:<20} {' '.join(keys):<10}  {task.name}"
    lines = [line.rstrip()]
    if solution.notes:
        lines.append(" " * 13 + " ".join(solution.notes))
    return lines
