"""Checks a finished table, and gives its totals."""

from collections.abc import Callable
from dataclasses import dataclass

from regence.support.messages import Message
from regence.tablebase.endings import Ending
from regence.tablebase.errors import DamagedTableError
from regence.tablebase.generator.checker import Checker
from regence.tablebase.store import TableStore
from regence.tablebase.syzygy.tables import Syzygy

_SAMPLE_ROWS = 10_000
_ROWS_AT_ONCE = 4096  # between looks at Ctrl-C


@dataclass(frozen=True)
class TableTotals:
    """How many positions have each `wdl`, with the side that is named first as White.

    As in the published totals of the Syzygy tables, positions that are reflections of each other
    count once, and exchanging two like pieces gives another position.

    Attributes:
        white_to_move: The number of positions for each `wdl`, with White to move.
        black_to_move: The same with Black to move.
        longest_mate: The most plies that a mate takes, with the winner to move.
        compared: The number of positions that were compared with Syzygy files.
    """

    white_to_move: dict[int, int]
    black_to_move: dict[int, int]
    longest_mate: int
    compared: int


def verify_table(
    store: TableStore,
    syzygy: Syzygy | None,
    ending: Ending,
    is_complete: bool,
    progress: Callable[[float], object] | None,
) -> TableTotals:
    rows = ending.parts * ending.rows
    one_in = 1 if is_complete else max(1, rows // _SAMPLE_ROWS)
    checker = Checker(ending, store.read_block, one_in, syzygy)
    for first in range(0, rows, _ROWS_AT_ONCE):
        if fen := checker.check(first, min(first + _ROWS_AT_ONCE, rows)):
            reason = Message(
                "table_inconsistent", "the value of {fen} does not follow from its moves", fen=fen
            )
            if checker.differs_from_syzygy:
                reason = Message(
                    "table_differs", "it differs from the Syzygy files in {fen}", fen=fen
                )
            raise DamagedTableError(str(store.path_of(ending)), reason)
        if progress:
            progress(min(1.0, (first + _ROWS_AT_ONCE) / rows))
    return TableTotals(
        white_to_move={wdl: checker.count(True, wdl) for wdl in range(2, -3, -1)},
        black_to_move={wdl: checker.count(False, wdl) for wdl in range(2, -3, -1)},
        longest_mate=checker.longest_mate,
        compared=checker.compared,
    )
