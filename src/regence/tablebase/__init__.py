"""Endgame tablebases: positions of few pieces, solved exactly."""

from typing import TYPE_CHECKING

from regence.support.lazy import lazy_names

__all__ = [
    "BuildPlan", "BuildProgress", "DamagedTableError", "MissingTableError", "Probe", "Syzygy",
    "TableTotals", "Tablebase", "TablebaseError", "default_tablebase", "ending_of", "list_endings",
    "probe", "probe_moves",
]  # fmt: skip

if TYPE_CHECKING:
    from regence.tablebase.default import default_tablebase, probe, probe_moves
    from regence.tablebase.errors import DamagedTableError, MissingTableError, TablebaseError
    from regence.tablebase.generator.plan import BuildPlan
    from regence.tablebase.generator.scheduler import BuildProgress
    from regence.tablebase.generator.verify import TableTotals
    from regence.tablebase.result import Probe
    from regence.tablebase.syzygy.tables import Syzygy
    from regence.tablebase.tables import Tablebase, ending_of, list_endings
else:
    __getattr__, __dir__ = lazy_names(
        __name__,
        {
            "regence.tablebase.default": ["default_tablebase", "probe", "probe_moves"],
            "regence.tablebase.errors": [
                "DamagedTableError", "MissingTableError", "TablebaseError",
            ],
            "regence.tablebase.generator.plan": ["BuildPlan"],
            "regence.tablebase.generator.scheduler": ["BuildProgress"],
            "regence.tablebase.generator.verify": ["TableTotals"],
            "regence.tablebase.result": ["Probe"],
            "regence.tablebase.syzygy.tables": ["Syzygy"],
            "regence.tablebase.tables": ["Tablebase", "ending_of", "list_endings"],
        },
    )  # fmt: skip
