"""The unit of a build: one part of a table, in one metric."""

from typing import NamedTuple

from regence.tablebase.endings import METRICS, PAWN_RANKS, Ending


class Task(NamedTuple):
    ending: Ending
    metric: int
    part: int

    @property
    def blocks(self) -> range:
        first = (self.metric * self.ending.parts + self.part) * self.ending.blocks_per_part
        return range(first, first + self.ending.blocks_per_part)

    @property
    def previous(self) -> "Task | None":
        """The task that must be done first, in which the leading pawn is one step further on."""
        return self._replace(part=self.part - 1) if self.part % PAWN_RANKS else None


def tasks_of(ending: Ending) -> list[Task]:
    """All the files advance together, so that as many tasks as possible are ready to the end."""
    parts = sorted(range(ending.parts), key=lambda part: part % PAWN_RANKS)
    return [Task(ending, metric, part) for part in parts for metric in range(METRICS)]
