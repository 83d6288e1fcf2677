"""The tables that the whole program shares: those in the user's cache folder."""

import os
from functools import lru_cache
from pathlib import Path

from regence.board.board import Board
from regence.board.move import Move
from regence.tablebase.endings import SMALL_PIECES
from regence.tablebase.result import Probe
from regence.tablebase.tables import Tablebase, default_folder

_latest: Tablebase | None = None


def default_tablebase() -> Tablebase:
    """The `Tablebase` that `probe`, the engine and reviews use.

    It has the tables in the cache folder, and any Syzygy files that REGENCE_SYZYGY names.
    """
    global _latest
    syzygy = os.environ.get("REGENCE_SYZYGY")
    _latest = _open_with_syzygy(default_folder(), syzygy) if syzygy else default_own_tables()
    return _latest


def default_own_tables() -> Tablebase:
    """The same without Syzygy files, for the engine, which has its own settings for those."""
    return _open(default_folder())


def probe(board: Board) -> Probe | None:
    """The outcome of a position with perfect play, or None if no table has it.

    A table of up to four pieces is built when it is first needed, which takes a few seconds.
    """
    # Reading the environment takes far longer than a probe, so it is done only when this fails.
    found = _latest.probe(board, build=False) if _latest else None
    if found and (found.dtm is not None or board.occupied.bit_count() > SMALL_PIECES):
        return found
    return default_tablebase().probe(board)


def probe_moves(board: Board) -> dict[Move, Probe] | None:
    """Every legal move with its outcome for the mover, best first. None if a table is missing."""
    return default_tablebase().probe_moves(board)


@lru_cache(maxsize=1)
def _open(folder: Path) -> Tablebase:
    return Tablebase(folder)


@lru_cache(maxsize=1)
def _open_with_syzygy(folder: Path, syzygy: str) -> Tablebase:
    return Tablebase(folder, syzygy=syzygy)
