"""`TablePolicy`: which tables the caller has asked for, and which of them a search then uses."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from regence.board.board import Board
from regence.board.errors import ChessError, type_name
from regence.board.variants import ORTHODOX
from regence.engine.limit import Limit

if TYPE_CHECKING:
    from regence.tablebase.syzygy.tables import Syzygy
    from regence.tablebase.tables import Tablebase

TablebaseChoice: TypeAlias = "Tablebase | Syzygy | bool | None"

SYZYGY_VARIABLE = "REGENCE_SYZYGY"
MAX_SYZYGY_PIECES = 7

_MAX_ROOT_PIECES = 20  # With more, hardly any line of a search reaches a table.


def _log_error(error: ChessError) -> None:
    import logging  # It would slow the start of every engine.

    logging.getLogger("regence.engine").warning("%s", error)


class TablePolicy(NamedTuple):
    """`own` names our tables. True is the default ones, and None lets the limit decide."""

    own: Tablebase | bool | None = None
    syzygy: Syzygy | None = None
    syzygy_depth: int = 1  # the least depth at which the largest Syzygy files are probed
    syzygy_pieces: int = MAX_SYZYGY_PIECES
    obeys_fifty_moves: bool = True
    is_urgent: bool = False  # No game is going on, so a build may take every core.
    on_build: Callable[[str], object] = lambda ending: None  # The search waits for this table.
    on_error: Callable[[ChessError], object] = _log_error  # A Syzygy file is damaged.

    def for_search(self, board: Board, limit: Limit) -> TablePolicy | None:
        """The policy with `own` settled, or None if this search uses no tables."""
        if board.variant not in ORTHODOX or board.occupied.bit_count() > _MAX_ROOT_PIECES:
            return None
        own = self.own
        if own is None:
            # Such a search is expected to repeat exactly, so the cache must not sway it.
            own = not (limit.nodes or limit.depth or limit.mate)
        is_urgent = bool(self.own) and (limit.white_clock, limit.black_clock) == (None, None)
        return self._replace(own=own, is_urgent=is_urgent) if own or self.syzygy else None


NO_TABLES = TablePolicy(own=False)


def as_table_policy(tablebase: TablebaseChoice) -> TablePolicy:
    """From the argument that `Engine` takes."""
    if tablebase is False:
        return NO_TABLES
    if tablebase is None or tablebase is True:
        return TablePolicy(tablebase, _shared_syzygy(os.environ.get(SYZYGY_VARIABLE, "")))

    from regence.tablebase.syzygy.tables import Syzygy
    from regence.tablebase.tables import Tablebase

    if isinstance(tablebase, Tablebase):
        return TablePolicy(tablebase, tablebase.syzygy)
    if isinstance(tablebase, Syzygy):
        return TablePolicy(False, tablebase)
    raise TypeError(f"expected a Tablebase, a Syzygy, a bool or None, not {type_name(tablebase)}")


def open_syzygy(path: str) -> Syzygy | None:
    if not path:
        return None
    from regence.tablebase.syzygy.tables import Syzygy

    return Syzygy(path)


_shared_syzygy = lru_cache(maxsize=1)(open_syzygy)
