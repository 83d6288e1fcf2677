"""Counts a continued build on from where it stopped, so that its progress never goes back."""

from regence.server.tablebases.build_locks import new_build
from regence.server.tablebases.schemas import TableBuild
from regence.tablebase import BuildProgress, Tablebase
from regence.tablebase.endings import parse_ending
from regence.tablebase.generator.plan import cost_of
from regence.tablebase.generator.tasks import tasks_of


def starting_point(ending: str, last: TableBuild) -> TableBuild:
    if last["ending"] == ending and last["state"] != "done":
        return {**last, "state": "running", "problem": None}
    return new_build(ending)


class ContinuedProgress:
    """The work that is left fills the part of the bar that is left.

    The library's own figures start afresh: they leave out the finished tables, and the parts that
    were being solved are done again.
    """

    def __init__(self, tables: Tablebase, ending: str, start: TableBuild) -> None:
        left = tables.plan(ending).endings
        were_deleted = len(left) > start["tables"] - start["tables_done"]
        self._start = new_build(ending) if were_deleted else start
        self._fraction = self._start["fraction"]
        self._saved = _saved_share(tables, left)

    def describe(self, progress: BuildProgress) -> TableBuild:
        new_work = (progress.fraction - self._saved) / (1 - self._saved) if self._saved < 1 else 0
        before = self._start["fraction"] or self._saved
        self._fraction = max(self._fraction, round(before + (1 - before) * max(0, new_work), 4))
        tables = max(self._start["tables"], progress.tables)
        done = tables - (progress.tables - progress.tables_done)
        return {**self._start, "fraction": self._fraction, "tables": tables, "tables_done": done}


def _saved_share(tables: Tablebase, names: tuple[str, ...]) -> float:
    """The share of the work on these tables that only has to be read from checkpoints."""
    tasks = [task for name in names for task in tasks_of(parse_ending(name))]
    saved = [task for task in tasks if tables.store.has_checkpoint(task.ending, task.blocks)]
    if not saved:
        return 0
    return sum(cost_of(task.ending) for task in saved) / sum(cost_of(task.ending) for task in tasks)
